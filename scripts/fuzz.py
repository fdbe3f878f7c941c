"""Fuzz with atheris (Linux and macOS). Usage: fuzz.py [SECONDS_EACH [TARGET...]]"""

import sys

from environment import prepare, run

run(prepare("fuzz", browser=False), "-m", "tools.fuzz", *sys.argv[1:])
