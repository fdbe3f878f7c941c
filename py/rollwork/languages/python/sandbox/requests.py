"""What may be asked of a loaded solution, by the page and by the command line alike.

A request gets the sandbox, its own value, and a function that sends a part of the answer ahead.
"""

from collections.abc import Callable
from typing import Any

from rollwork.checking.runner import Job
from rollwork.languages.python.sandbox.facts import Sandbox

Send = Callable[[object], None]


def _run(sandbox: Sandbox, jobs: list[tuple[str, float, int]], send: Send) -> None:
    for job in jobs:
        send(run := sandbox.run(Job(*job)))
        if run.failure:
            break


REQUESTS: dict[str, Callable[[Sandbox, Any, Send], object]] = {"run": _run}
