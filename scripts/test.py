"""Set everything up, then run ruff, mypy and pytest. Further arguments go to pytest."""

import sys

from environment import prepare, run

python = prepare("test")
run(python, "-m", "ruff", "check")
run(python, "-m", "ruff", "format", "--check", "--quiet")
run(python, "-m", "mypy")
run(python, "-m", "pytest", *sys.argv[1:])
