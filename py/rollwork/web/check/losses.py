"""The report for a run that took the worker down with it."""

from rollwork.checking.report import Report
from rollwork.problems.document import read_as
from rollwork.problems.problem import AnyProblem
from rollwork.web.check.worker import Run

_ERRORS = {
    "stack": "RecursionError: the recursion went deeper than the browser's stack allows",
    "memory": "MemoryError: the solution used more than 1 GB of memory",
}


def report_loss(problem: AnyProblem, cause: str, run: Run) -> Report:
    report = Report(
        "runtime-error",
        run.done + 1 if run.phase == "testing" else 0,
        run.input,
        read_as(problem, run.input).output,
        cut_short=True,
        notes=("Python had to be restarted, so this input has not been made smaller.",),
    )
    if cause == "hung":
        note = f"It was stopped after {run.seconds:g} s."
        return report._replace(verdict="time-limit", notes=(note, *report.notes))
    if cause == "stack":
        note = (
            "Recursion through built-in functions fails sooner here than on a judge. If yours "
            f"does end, check it with `rollwork check --problem {problem.id} solution.py`."
        )
        report = report._replace(notes=(note, *report.notes))
    last_line = cause.strip().rpartition("\n")[2][:200]
    return report._replace(stderr=_ERRORS.get(cause, f"Python stopped: {last_line}"))
