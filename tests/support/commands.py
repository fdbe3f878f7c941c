"""A learner's project, and commands that run its solution. Each worked in an earlier release."""

import json
import os
import sys

from tests.support import programs

PYTHON = sys.executable
RIGHT = programs.correct("nptel-snakes-1")

# The folder that it is run from, and the command.
IN_THE_USERS_FOLDER = {
    "a script that names a subfolder": (".", ["sh", "run.sh"]),
    "an executable script in a pipe": (".", ["sh", "-c", "./run.sh | cat"]),
    "make": (".", ["make", "-s", "run"]),
    "npm": (".", ["npm", "start", "-s"]),
    "npm, from a subfolder": ("src", ["npm", "start", "-s"]),
    "a data file": (".", [PYTHON, "reads_data.py"]),
    "a script that looks upward": ("tools", ["sh", "run.sh"]),
}
IN_A_CLEAN_FOLDER = {
    "a neighbouring module": (".", [PYTHON, "main.py"]),
    "a module by name": (".", [PYTHON, "-m", "src.main"]),
    "a file above": ("tools", [PYTHON, "../src/main.py"]),
    "a file that must be new in each test": (".", [PYTHON, "litters.py"]),
}


def write_project(folder):
    writes = "open('output.txt', 'w').write('spoiled')\n"
    files = {
        "src/main.py": writes + RIGHT,
        "helper.py": writes + RIGHT,
        "main.py": "import helper",
        "litters.py": "open('new.txt', 'x')\n" + RIGHT,
        "reads_data.py": "exec(open('data/solution.txt').read())",
        "data/solution.txt": RIGHT,
        "run.sh": f"#!/bin/sh\n'{PYTHON}' src/main.py\n",
        "tools/run.sh": "cd .. && sh run.sh",
        "Makefile": "run:\n\tsh run.sh\n",
        "package.json": json.dumps({"scripts": {"start": "sh run.sh"}}),
        ".npmrc": "update-notifier=false\n",
        "output.txt": "mine",
    }
    write_files(folder, files)
    (folder / "run.sh").chmod(0o755)


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def contents(folder):
    """All that a command could spoil."""

    def held(path):
        return os.readlink(path) if path.is_symlink() else path.is_file() and path.read_bytes()  # noqa: PTH115

    return {path: (held(path), path.lstat().st_mtime_ns) for path in folder.rglob("*")}
