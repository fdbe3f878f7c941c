"""What the checker says of one file."""

import asyncio
import json
import subprocess
import sys
import traceback
from contextlib import aclosing
from pathlib import Path
from typing import Any

from rollwork.checking.progress import Budget
from rollwork.checking.result import Result
from rollwork.cli.folders import read_solution
from rollwork.cli.host import local_host
from rollwork.cli.reporting import as_json
from rollwork.languages.checks import check_solution
from rollwork.problems.catalogue import PROBLEMS
from rollwork.site.sources import PACKAGE
from rollwork.tasks.built_in import built_in

Said = dict[str, Any]
"""Keys of `rollwork check --json`, or `error` alone if the check broke down."""


def whole_check(file: Path, problem_id: str) -> Said:
    command = sys.executable, "-m", "rollwork", "check", "--problem", problem_id, "--json"
    done = subprocess.run(
        [*command, str(file.resolve())], capture_output=True, encoding="utf-8", cwd=PACKAGE.parent
    )
    if not done.stdout:
        return {"error": done.stderr}
    said: Said = json.loads(done.stdout)
    return said


def up_to_the_lines(file: Path, problem_id: str) -> Said:
    """The same check without its last stage, the search for a condition."""
    problem, budget = PROBLEMS[problem_id], Budget(seconds_for_condition=0)

    async def follow() -> Result:
        with local_host(problem.judge) as host:
            task, solution = built_in(problem_id), read_solution(file, problem)
            async with aclosing(check_solution(task, *solution, host, budget)) as results:
                async for result in results:
                    if result.findings.lines:
                        break
        return result

    try:
        said = as_json(asyncio.run(follow()), problem)
    except Exception:
        return {"error": traceback.format_exc()}
    return {key: value for key, value in said.items() if key != "condition"}
