"""What the page asks of its worker. Requests and replies are JSON."""

import json
from collections.abc import Callable
from typing import Any

from rollwork.checking.engine import check, run_once
from rollwork.checking.report import Phase, Report
from rollwork.checking.revealing import compare, revealing_inputs
from rollwork.checking.runner import Job
from rollwork.languages.python.harness import harness_of
from rollwork.languages.python.sandbox.runner import Sandbox
from rollwork.problems.document import read_as
from rollwork.problems.kit import AnyKit
from rollwork.problems.kits import KITS

Announce = Callable[[str, int, float, str], None]
"""Hears before each run of its phase, the runs done in that phase, its time limit and its input:
all that the page will have to go on if the run takes the worker down with it."""


def answer(request: str, announce: Announce, on_idle: Callable[[], None]) -> str:
    asked = json.loads(request)
    kit = KITS[asked["problem"]]
    reply: Any
    if asked["task"] == "reveal":
        reply = _finish(revealing_inputs(kit))
    elif asked["task"] == "compare":
        reply = compare(kit, asked["runs"])._asdict()
    else:
        reply = _run(kit, asked["code"], asked.get("input"), announce, on_idle)._asdict()
    return json.dumps(reply)


def _run(
    kit: AnyKit,
    code: str,
    text: str | None,
    announce: Announce,
    on_idle: Callable[[], None],
) -> Report:
    """A whole check, or one run on `text`."""
    standing: tuple[Phase, int] = "testing", 0

    def progress(phase: Phase, done: int) -> None:
        nonlocal standing
        standing = phase, done

    def on_job(job: Job) -> None:
        announce(*standing, job.seconds, job.input)

    with Sandbox(code, harness_of(kit.problem.judge), on_job, on_idle).opened() as sandbox:
        if text is None:
            return _finish(check(kit, sandbox, progress=progress))
        return _finish(run_once(read_as(kit.problem, text), sandbox))


def _finish(work: Any) -> Any:
    try:
        work.send(None)
    except StopIteration as end:
        return end.value
