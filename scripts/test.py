"""Set everything up, then run ruff, mypy and pytest. Further arguments go to pytest."""

import shutil
import sys

from environment import install_from_debian, prepare, run

COMPILERS = {"cc": "gcc", "c++": "g++", "javac": "default-jdk-headless"}

missing = [package for name, package in COMPILERS.items() if not shutil.which(name)]
if missing and not install_from_debian(*missing):
    print('A compiler is missing. To leave out the tests that need one: -m "not compilers"')

python = prepare("test")
run(python, "-m", "ruff", "check")
run(python, "-m", "ruff", "format", "--check", "--quiet")
run(python, "-m", "mypy")
run(python, "-m", "pytest", "--numprocesses=2", "--dist=loadfile", *sys.argv[1:])
