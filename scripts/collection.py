"""Measure the checker on testcase.ac's problems: see `tools/collection.py`, or pass --help."""

import sys

from environment import prepare, run

run(prepare("test", browser=False), "-m", "tools.collection", *sys.argv[1:])
