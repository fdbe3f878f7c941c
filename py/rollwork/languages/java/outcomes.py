"""From what the harness says of a run to an `Outcome`."""

import re
from collections.abc import Sequence

from rollwork.checking.runner import Failure, Outcome
from rollwork.languages.base import Solution
from rollwork.languages.java.versions import newer_java
from rollwork.languages.scanning import code_only
from rollwork.problems.judges import NPTEL
from rollwork.sentences import Sentence, tr

WHY_SLOWER = tr("It is given longer here, because Java runs slowly just after it starts.")

_FAILURES: dict[str, Failure | None] = {
    "": None,
    "runtime-error": "runtime-error",
    "time-limit": "time-limit",
    "output-limit": "output-limit",
}
_NO_FILE = re.compile(r"(?:FileNotFound|NoSuchFile)Exception: ([^(\n]*[^(\s])")
_READING = re.compile(
    r"NumberFormatException|at java\.\w+\.(?:Scanner|StringTokenizer|\w+Reader)\."
)
_COMPLAINT = re.compile(r"^Main\.java:(\d+):(.*)", re.M)
_KEEPS_STATE = tr(
    "Your class answers this input differently when no other test has run before it. LeetCode "
    "runs all tests in one process, so static fields keep their values from one test to the next."
)


def outcome_of(fields: Sequence[str], solution: Solution) -> Outcome:
    """The fields are those of `RollworkRun.fields`."""
    stdout, stderr, trace, failure, error, line, keeps_state = fields
    notes: list[Sentence] = [_KEEPS_STATE] if keeps_state else []
    # Solutions often catch the exception, print it and carry on.
    if missing := _NO_FILE.search(trace + stderr):
        notes.append(
            tr("The judge has no file “{name}”. Read the standard input instead.", name=missing[1])
        )
    if trace and stderr and not stderr.endswith("\n"):
        stderr += "\n"
    return Outcome(
        stdout,
        (stderr + trace).replace("(Main.java:", f"({solution.file_name}:"),
        _FAILURES[failure],
        error,
        int(line) or None,
        tuple(notes),
        failed_reading=bool(error and _READING.search(trace)),
        is_costly=error.endswith("OutOfMemoryError"),
        may_be_runtime_fault=bool(keeps_state),
    )


def cautions_for(solution: Solution) -> tuple[Sentence, ...]:
    """Any class is run here, but a judge looks for one name. NPTEL's is not known."""
    judge = solution.problem.judge
    name = "Solution" if judge.method else judge.java_class
    if judge is NPTEL or re.search(rf"\b(?:class|enum)\s+{name}\b", code_only(solution.source)):
        return ()
    renaming = tr(
        "{judge} expects the class to be called `{name}`. Rename it before you submit.",
        judge=judge.name,
        name=name,
    )
    return (renaming,)


def refusal_of(errors: str, solution: Solution) -> Outcome:
    """The compiler saw the adapted source, so the lines are quoted from the user's own."""
    lines = solution.source.split("\n")

    def quoted(complaint: re.Match[str]) -> str:
        line = "".join(lines[int(complaint[1]) - 1 : int(complaint[1])]).strip()
        return f"{solution.file_name}:{complaint[1]}:{complaint[2]}\n    {line[:200]}"

    first = _COMPLAINT.search(errors)
    line = int(first[1]) if first else None
    outcome = Outcome("", _COMPLAINT.sub(quoted, errors), "compile-error", line=line)
    if newer := newer_java(solution.source):
        return outcome._replace(line=line or newer.line, notes=(newer.note,))
    return outcome
