"""What may be asked of a loaded solution, by the page and by the command line alike.

A request gets the sandbox, its own value, and a function that sends a part of the answer ahead.
"""

from collections.abc import Callable
from time import monotonic
from typing import Any

from rollwork.checking.runner import Job
from rollwork.languages.python.sandbox.facts import Run, Sandbox
from rollwork.languages.python.sandbox.tracing import Tracer, Watch

Send = Callable[[object], None]

_LONGEST_BATCH = 0.5
"""After this the rest of a batch is left for the next, so that progress shows."""


def _run(sandbox: Sandbox, jobs: list[tuple[str, float, int]], send: Send) -> None:
    until = monotonic() + _LONGEST_BATCH
    for job in jobs:
        send(run := sandbox.run(Job(*job)))
        if run.failure or monotonic() > until:
            break


def _record(sandbox: Sandbox, value: tuple[Any, Any, int], send: Send) -> list[Run]:
    (watch, jobs, lines_left), runs = value, []
    for job in jobs:
        run = sandbox.run(Job(*job), Tracer(sandbox.program.file_name, Watch(*watch)))
        if not isinstance(run.observed, dict):
            break
        runs.append(run)
        lines_left -= len(run.observed["lines"])
        if lines_left <= 0 or run.failure == "time-limit":
            break
    return runs


REQUESTS: dict[str, Callable[[Sandbox, Any, Send], object]] = {"run": _run, "record": _record}
