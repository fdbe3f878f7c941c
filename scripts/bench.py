"""Measure every target, or some sections: start, page, checker, core, command-line, typos."""

import sys

from environment import prepare, run

run(prepare("test"), "-m", "tests.bench.main", *sys.argv[1:])
