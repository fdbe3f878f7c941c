"""Build the site and serve it on this machine. Takes the flags of `rollwork serve`."""

import sys

from environment import ROOT, import_dependencies

sys.path.insert(0, str(ROOT / "py"))
try:
    import_dependencies()
except SystemExit as failure:
    # The form without a build needs nothing, and `serve` falls back to it.
    print(f"Rollwork's dependencies were not installed: {failure}", file=sys.stderr)

from rollwork.cli.main import main

sys.exit(main(["serve", *sys.argv[1:]]))
