"""Build the site and serve it on this machine. Takes the flags of `rollwork serve`."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Rollwork needs Python 3.11 or later.")

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))

from rollwork.cli.main import main

sys.exit(main(["serve", *sys.argv[1:]]))
