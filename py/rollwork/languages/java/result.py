"""From the line that `Check.java` prints to a report."""

import re
from collections.abc import Sequence

from rollwork.checking.engine import UNSTABLE, all_passed, right_otherwise, run_once
from rollwork.checking.prints import ANYWHERE, PLACES, Sieve
from rollwork.checking.report import Report
from rollwork.checking.runner import STDERR_KEPT
from rollwork.languages.base import Solution
from rollwork.languages.java.causes import explained
from rollwork.languages.java.checker_file import FILE_NAME, Replay, code_stamp, held_tests
from rollwork.languages.java.outcomes import cautions_for, outcome_of, refusal_of
from rollwork.languages.java.result_line import DAMAGED, Findings, ResultError, unpacked
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from rollwork.problems.kit import CheckKit
from rollwork.problems.models import Case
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
_ONLY_THE_START = tr("The output is long, so only its start is shown.")


async def read_result(kit: CheckKit[Case], source: str, pasted: str) -> Report:
    """It raises `ResultError` unless `pasted` is the result of this code on this problem."""
    solution = Solution(kit.problem, source, "Main.java")
    fields = unpacked(pasted)
    if fields is None:
        return _pasted_compile_error(pasted)
    stamp, *fields = fields
    problem_id, release, code = (*stamp.split(" "), "", "")[:3]
    if problem_id != kit.problem.id and (other := PROBLEMS.get(problem_id)):
        raise ResultError(tr("This result is for another problem: {name}.", name=other.name))
    held = await held_tests(kit)
    if release != held.release:
        raise ResultError(_OTHER_RELEASE)
    if code != code_stamp(source):
        raise ResultError(_OTHER_CODE)
    if len(fields) == 1:
        refusal = refusal_of(fields[0], solution)
        return Report("compile-error", stderr=refusal.stderr, line=refusal.line)
    try:
        findings = Findings(*fields[: len(Findings._fields)])
        failed = [bool(int(findings.failed, 16) >> at & 1) for at in range(len(held.tests))]
        del failed[int(findings.ran) :]
        if not findings.shown:
            return _passed(solution, failed)
        test = held.tests[int(findings.shown)]
        outcome = outcome_of(fields[len(findings) :], solution)
        got = test.expected[: int(findings.same)] + outcome.stdout
        sieve = Sieve(place=(ANYWHERE, *PLACES)[int(findings.place)]) if findings.place else None
    except (ValueError, TypeError, LookupError):
        raise ResultError(DAMAGED) from None
    report = await run_once(read_as(kit.problem, test.input), Replay(outcome._replace(stdout=got)))
    if report.prints:  # `Check.java` has sifted it already, with more to go on.
        report = Report("wrong-answer", 1, test.input, test.expected, got, outcome.stderr)
    if not any(failed) and not sieve:
        summary = _passed(solution, failed)
        remarks = () if findings.verdict_if_cut else report.notes
        return summary._replace(notes=summary.notes + remarks)
    report = report._replace(tests=int(findings.shown) + 1, prints=findings.prints)
    if sieve and not any(failed):
        notes = sieve.note, right_otherwise(len(failed))
        return report._replace(notes=notes, is_final=True)
    if findings.verdict_if_cut and report.verdict in ("wrong-answer", "presentation"):
        is_spacing = findings.verdict_if_cut == "presentation"
        report = report._replace(
            verdict="presentation" if is_spacing else "wrong-answer", notes=(_ONLY_THE_START,)
        )
    if findings.unstable:
        report = report._replace(unstable=True, notes=(*report.notes, UNSTABLE))
    elif not report.is_final:
        report = await explained(kit, held, findings, failed, report)
    return report._replace(notes=(*report.notes, sieve.note)) if sieve else report


def _passed(solution: Solution, failed: Sequence[bool]) -> Report:
    if not failed or any(failed):
        raise ResultError(DAMAGED)
    return Report("passed", len(failed), notes=(all_passed(len(failed)), *cautions_for(solution)))


def _pasted_compile_error(pasted: str) -> Report:
    error = _JAVAC_ERROR.search(pasted)
    if not error:
        raise ResultError(_NO_LINE)
    report = Report("compile-error", stderr=pasted[error.start() :][:STDERR_KEPT])
    if error[1] == FILE_NAME:
        return report._replace(notes=(_NOT_THE_SOLUTION,))
    return report._replace(line=int(error[2]))
