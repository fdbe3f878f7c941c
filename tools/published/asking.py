"""What the checker says of one file."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from rollwork.site.sources import PACKAGE

Said = dict[str, Any]
"""Keys of `rollwork check --json`, or `error` alone if the check broke down."""


def whole_check(file: Path, problem: str) -> Said:
    command = sys.executable, "-m", "rollwork", "check", "--problem", problem, "--json"
    done = subprocess.run(
        [*command, str(file.resolve())], capture_output=True, encoding="utf-8", cwd=PACKAGE.parent
    )
    if not done.stdout:
        return {"error": done.stderr}
    said: Said = json.loads(done.stdout)
    return said
