"""Measure the checker on published programs: see `tools/published/main.py`, or pass --help."""

import sys

from environment import prepare, run

run(prepare("test", browser=False), "-m", "tools.published.main", *sys.argv[1:])
