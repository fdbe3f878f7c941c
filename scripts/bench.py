"""Measure every speed and size target, or some sections: start, page, checker, core, typos."""

import sys

from environment import prepare, run

run(prepare("test"), "-m", "tests.bench.main", *sys.argv[1:])
