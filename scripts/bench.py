"""Measure every target, or only the sections that are named: see `tests/bench/main.py`."""

import sys

from environment import prepare, run

run(prepare("test"), "-m", "tests.bench.main", *sys.argv[1:])
