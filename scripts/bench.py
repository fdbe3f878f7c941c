"""Measure every target, or only the sections that are named: see `tools/bench/main.py`."""

import sys

from environment import prepare, run

run(prepare("test"), "-m", "tools.bench.main", *sys.argv[1:])
