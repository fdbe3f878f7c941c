"""The command line in a process of its own, for tests that also drive the browser."""

import json
import os
import subprocess
import sys

from rollwork.site.sources import PACKAGE


def checked(folder, problem, name):
    command = [sys.executable, "-m", "rollwork", "check", "--json", "--problem", problem, name]
    environment = {**os.environ, "PYTHONPATH": str(PACKAGE.parent)}
    done = subprocess.run(command, capture_output=True, cwd=folder, env=environment)
    return json.loads(done.stdout)
