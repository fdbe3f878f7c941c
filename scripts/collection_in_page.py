"""Check testcase.ac's problems in the page: see `tools/collection_in_page.py`, or pass --help."""

import sys

from environment import prepare, run

run(prepare("test"), "-m", "tools.collection_in_page", *sys.argv[1:])
