"""From the line that `Check.java` prints to a runner that knows those runs, and so to a result."""

import re
from collections.abc import Sequence

from rollwork.checking.known_runs import KnownRuns
from rollwork.checking.pipeline import check, last
from rollwork.checking.progress import Budget
from rollwork.checking.result import Result, not_compiled
from rollwork.checking.runner import STDERR_KEPT, Outcome
from rollwork.checking.task import Task, Test
from rollwork.checking.verdicts import trimmed
from rollwork.languages.base import Solution
from rollwork.languages.java.checker_file import FILE_NAME, code_stamp, held_tests
from rollwork.languages.java.harness import SLOWDOWN
from rollwork.languages.java.outcomes import WHY_SLOWER, cautions_for, outcome_of, refusal_of
from rollwork.languages.java.result_line import DAMAGED, ResultError, unpacked
from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import tr

_JAVAC_ERROR = re.compile(r"([^\s/\\]+\.java):(\d{1,9})(?::\d+)?(?:: [^\s:]+: |\r?\njava: )")
_NO_LINE = tr(
    "There is no result here. Run Check.java, and paste the line that starts with ROLLWORK."
)
_OTHER_CODE = tr(
    "This result is for other code than the editor holds. Save Check.java again, and run it."
)
_OTHER_RELEASE = tr(
    "This result is from another version of Rollwork. Save Check.java again, and run it."
)
_NOT_THE_SOLUTION = tr(
    "The error is in Check.java, and not in your code. Run it unchanged, with JDK 11 or later."
)
_FIELDS_OF_A_RUN = 10
_UNSENT = {
    "w": Outcome("", is_cut=True),
    "k": Outcome("", is_cut=True, may_be_runtime_fault=True),
    "r": Outcome("", failure="runtime-error"),
    "t": Outcome("", failure="time-limit"),
    "o": Outcome("", failure="output-limit"),
}
"""What the mark of a failed test stands for, where the line had no room for the run itself."""


async def read_result(task: Task, solution: Solution, pasted: str) -> Result:
    """It raises `ResultError` unless `pasted` is the result of this code on this problem."""
    fields = unpacked(pasted)
    if fields is None:
        return _pasted_compile_error(pasted)
    stamp, *fields = fields
    problem_id, release, code = (*stamp.split(" "), "", "")[:3]
    if problem_id != solution.problem.id and (other := PROBLEMS.get(problem_id)):
        raise ResultError(tr("This result is for another problem: {name}.", name=other.name))
    held = await held_tests(task)
    if release != held.release:
        raise ResultError(_OTHER_RELEASE)
    if code != code_stamp(solution.source):
        raise ResultError(_OTHER_CODE)
    if len(fields) == 1 and not re.fullmatch("[=ne]*", fields[0]):
        return not_compiled(refusal_of(fields[0], solution))
    try:
        runs = _runs(held.tests, solution, *fields)
    except (ValueError, TypeError, LookupError):
        raise ResultError(DAMAGED) from None
    runner = KnownRuns(runs, is_random=True, slowdown=SLOWDOWN, why_slower=WHY_SLOWER)
    result = await last(check(task, runner, Budget(tests=len(runs))))
    # Check.java ends early only after a failure.
    if result.verdict == "passed" and len(runs) < len(held.tests):
        raise ResultError(DAMAGED)
    return result


def _runs(
    tests: Sequence[Test], solution: Solution, marks: str, *fields: str
) -> dict[str, list[Outcome]]:
    sent: dict[int, list[Outcome]] = {}
    for start in range(0, len(fields), _FIELDS_OF_A_RUN):
        index, same, cut, *run = fields[start : start + _FIELDS_OF_A_RUN]
        at, outcome = range(len(marks)).index(int(index)), outcome_of(run, solution)
        stdout = tests[at].expected[: int(same)] + outcome.stdout
        is_cut = bool(cut) and not outcome.failure
        sent.setdefault(at, []).append(outcome._replace(stdout=stdout, is_cut=is_cut))
    cautions = cautions_for(solution)
    return {
        tests[at].input: sent.get(at) or [_marked(mark, tests[at])._replace(cautions=cautions)]
        for at, mark in enumerate(marks)
    }


def _marked(mark: str, test: Test) -> Outcome:
    """A right output is exact, or ends with a newline, or ends without one."""
    right = {"=": test.expected, "n": trimmed(test.expected) + "\n", "e": trimmed(test.expected)}
    return Outcome(right[mark]) if mark in right else _UNSENT[mark]


def _pasted_compile_error(pasted: str) -> Result:
    error = _JAVAC_ERROR.search(pasted)
    if not error:
        raise ResultError(_NO_LINE)
    said = Outcome("", pasted[error.start() :][:STDERR_KEPT], "compile-error")
    is_ours = error[1] == FILE_NAME
    return not_compiled(
        said._replace(notes=(_NOT_THE_SOLUTION,)) if is_ours else said._replace(line=int(error[2]))
    )
