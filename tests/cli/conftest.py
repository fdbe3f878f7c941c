import os
import subprocess
import sys

import pytest

from rollwork.site.sources import PACKAGE


@pytest.fixture
def start(tmp_path):
    """Start `rollwork` as a user would, in an empty folder."""

    def start(*arguments, env=None):
        return subprocess.Popen(
            [sys.executable, "-m", "rollwork", *map(str, arguments)],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(PACKAGE.parent), **(env or {})},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    return start


@pytest.fixture
def rollwork(start):
    """Run it to the end: gives the status, standard output and standard error."""

    def run(*arguments, stdin=b"", env=None):
        with start(*arguments, env=env) as process:
            stdout, stderr = process.communicate(stdin)
        assert b"rollwork/cli" not in stderr, stderr.decode()
        return process.returncode, stdout.decode(), stderr.decode().replace("\r\n", "\n")

    return run
