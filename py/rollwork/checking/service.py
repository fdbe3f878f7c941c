"""What the page asks of its worker. Requests and replies are JSON."""

import json
from collections.abc import Callable
from typing import Any

from rollwork.checking.engine import Phase, Report, check, report_of, time_limit_note
from rollwork.checking.languages import ONLY_PYTHON_CLASSES, foreign_language
from rollwork.checking.revealing import compare, revealing_inputs
from rollwork.checking.sandbox.runner import Sandbox
from rollwork.checking.suite import make_test
from rollwork.checking.trials import Bench
from rollwork.checking.verdicts import NOT_THE_JUDGES, Job, overlooked
from rollwork.problems.base import AnyProblem
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as

Announce = Callable[[str, int, float, str], None]
"""Hears before each run of its phase, the runs done in that phase, its time limit and its input:
all that the page will have to go on if the run takes the worker down with it."""


def answer(request: str, announce: Announce, on_idle: Callable[[], None]) -> str:
    asked = json.loads(request)
    problem = PROBLEMS[asked["problem"]]
    reply: Any
    if asked["task"] == "reveal":
        reply = revealing_inputs(problem)
    elif asked["task"] == "compare":
        reply = compare(problem, asked["runs"])._asdict()
    else:
        reply = _run(problem, asked["code"], asked.get("input"), announce, on_idle)._asdict()
    return json.dumps(reply)


def _run(
    problem: AnyProblem,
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

    with Sandbox(code, problem.harness, on_job, on_idle).opened() as sandbox:
        if text is None:
            report = check(problem, sandbox, progress=progress)
        else:
            report = _run_once(problem, sandbox, text)
    if report.verdict == "compile-error" and (language := foreign_language(code)):
        note = (
            f"This looks like {language.name}, and the page runs only Python. Check it on your "
            f"own machine with `rollwork check --problem {problem.id} {language.file}`, or paste "
            "its output under “Any other language”."
        )
        caveats = [ONLY_PYTHON_CLASSES] if problem.harness.python_after else []
        return Report("compile-error", notes=(note, *caveats))
    return report


def _run_once(problem: AnyProblem, sandbox: Sandbox, text: str) -> Report:
    document = read_as(problem, text)
    bench = Bench(sandbox, problem.seconds * sandbox.slowdown)
    trial = bench.one(make_test(problem, document.cases))
    if trial.verdict == "compile-error":
        return Report("compile-error", stderr=trial.outcome.stderr)
    notes: list[str | None] = []
    if trial.verdict == "passed":
        notes.append(overlooked(trial.test.expected, trial.outcome.stdout))
    elif trial.verdict == "time-limit":
        notes.append(time_limit_note(problem, bench.seconds_for(trial.test), sandbox.why_slower))
    if trial.verdict != "passed" and not document.is_legal:
        notes.append(NOT_THE_JUDGES)
    return report_of(trial, 1, *filter(None, notes))
