"""A whole check: test until something fails, shrink it, and name the mistake."""

from collections.abc import Callable, Iterable
from itertools import count, islice
from random import Random

from rollwork.checking.diagnosis import diagnose, named
from rollwork.checking.difference import remark
from rollwork.checking.prints import Sieve, lines_of
from rollwork.checking.report import UNEXPLAINED, Phase, Report, report_of
from rollwork.checking.runner import Runner
from rollwork.checking.shrinking import Shrinker
from rollwork.checking.sifting import plain_sieve, sieve_for, whole_if_in_doubt
from rollwork.checking.suite import DEFAULT_TESTS, Test, make_test, small_inputs, suite
from rollwork.checking.tester import HASTE, Tester, Trial
from rollwork.checking.verdicts import NOT_THE_JUDGES, overlooked, trimmed
from rollwork.problems.document import Document
from rollwork.problems.kit import CheckKit
from rollwork.problems.models import Case
from rollwork.sentences import Sentence, paragraph, tr, trn

_REPEATS = 5
_TESTS_OF_A_LINE = 80
_MOST_RUNS = 6_000
_MOST_SLOW_RUNS = 40
UNSTABLE = tr(
    "The solution gives different answers to the same input. Look for random numbers, the order "
    "of a set, or a variable that is read before it is given a value."
)
_ANSWER_ALONE = tr("The rest of this result is about the answer alone, without the extra lines.")
_CUT_SHORT = tr("A smaller input might fail too: shrinking was cut short.")


async def check(
    kit: CheckKit[Case],
    runner: Runner,
    *,
    tests: int = DEFAULT_TESTS,
    seed: int = 0,
    progress: Callable[[Phase, int], None] = lambda phase, done: None,
) -> Report:
    """`progress` hears of each phase and each run, with the number of runs so far in that phase."""

    def tester_for(phase: Phase, sieve: Sieve | None = None, done: int = 0) -> Tester[Case]:
        progress(phase, done)
        runs = count(done + 1)
        return Tester(kit.problem, runner, lambda: progress(phase, next(runs)), sieve=sieve)

    ran = 0
    remarks: dict[Sentence, None] = {}

    def fails(trial: Trial[Case]) -> bool:
        nonlocal ran
        ran += 1
        if trial.verdict != "passed":
            return True
        if note := overlooked(trial.test.expected, trial.outcome.stdout):
            remarks[note] = None
        remarks.update(dict.fromkeys(trial.outcome.cautions))
        return False

    first = await tester_for("testing").first(islice(suite(kit, seed), tests), fails)
    if first is None:
        return Report("passed", ran, notes=(all_passed(ran), *remarks))
    if first.verdict == "compile-error":
        return report_of(first, ran)

    sieve: Sieve | None
    sieve, first_at = await sieve_for(kit, Tester(kit.problem, runner), first), ran
    tester = tester_for("testing", sieve, ran)
    failure = tester.judged(first.test, first.outcome)
    if failure.verdict == "passed":
        later = await tester.first(islice(suite(kit, seed), ran, tests), fails)
        if later is None:
            first, is_smallest = await shrink(kit, tester_for("shrinking"), first)
            later = tester.judged(first.test, first.outcome)
            if later.verdict == "passed":
                report = _only_prints(first, later, first_at, sieve.note, right_otherwise(ran))
                return report._replace(cut_short=not is_smallest)
        failure = later

    tester = tester_for("shrinking", sieve)
    if await _is_unstable(tester, failure):
        return report_of(failure, ran, UNSTABLE)._replace(unstable=True)
    failure, is_smallest = await shrink(kit, tester, failure)
    answered, wanted = (len(lines_of(t)) for t in (failure.outcome.stdout, failure.test.expected))
    if sieve.place.said and answered > wanted:
        # The place that seemed to hold the answer does not here, so the extra lines may be the bug.
        sieve, ran = None, first_at
        tester = tester_for("shrinking")
        failure, is_smallest = await shrink(kit, tester, first)
    if await _is_unstable(tester, failure):
        return report_of(failure, ran, UNSTABLE)._replace(unstable=True)

    if await _passes_with_its_line_too(kit, tester, failure):
        failure = failure._replace(outcome=failure.outcome._replace(line=None))
    suspect = await diagnose(kit, tester_for("naming", sieve), failure, seed)
    failure = failure if suspect else whole_if_in_doubt(failure)
    notes = [None if is_smallest else _CUT_SHORT, _verdict_note(tester, failure)]
    notes.append(sieve.note if sieve and (failure.prints or sieve.is_needed) else None)
    notes.append(_ANSWER_ALONE if sieve and sieve.is_needed else None)
    if failure.verdict == "wrong-answer" and not (suspect or failure.outcome.may_be_runtime_fault):
        notes.append(remark(failure.test.expected, failure.outcome.stdout) or UNEXPLAINED)
    report = report_of(failure, ran, *notes)._replace(cut_short=not is_smallest, sieve=sieve)
    return named(report, suspect) if suspect else report


async def _passes_with_its_line_too(
    kit: CheckKit[Case], tester: Tester[Case], failure: Trial[Case]
) -> bool:
    """A wrong answer has a line where an index strayed, which a solution may do to no harm."""
    if failure.outcome.failure or not (line := failure.outcome.line):
        return False
    inputs = islice(small_inputs(kit, Random(0)), _TESTS_OF_A_LINE)
    tests = (make_test(kit.problem, cases) for cases in inputs)
    found = await tester.first(
        tests, lambda t: bool(t.outcome.failure) or (t.verdict, t.outcome.line) == ("passed", line)
    )
    return found is not None and found.verdict == "passed"


def _only_prints(whole: Trial[Case], sifted: Trial[Case], tests: int, *notes: Sentence) -> Report:
    """It fails all the same, as it would on the judge."""
    return report_of(whole, tests, *notes)._replace(prints=sifted.prints, is_final=True)


def right_otherwise(tests: int) -> Sentence:
    return trn(
        "Apart from them, the answer was right in {count:,} test.",
        "Apart from them, the answer was right in all {count:,} tests.",
        tests,
    )


def all_passed(tests: int) -> Sentence:
    return trn(
        "All {count:,} test passed. That is evidence, not proof.",
        "All {count:,} tests passed. That is evidence, not proof.",
        tests,
    )


async def run_once(document: Document[Case], runner: Runner) -> Report:
    """One run on the user's own input."""
    tester = Tester(document.problem, runner)
    trial = await tester.one(make_test(document.problem, document.cases))
    if trial.verdict == "passed":
        return report_of(trial, 1, overlooked(trial.test.expected, trial.outcome.stdout))
    sieve = plain_sieve(document.problem)
    sifted = whole_if_in_doubt(tester._replace(sieve=sieve).judged(trial.test, trial.outcome))
    if sifted.verdict == "passed":
        return _only_prints(trial, sifted, 1, sieve.note)
    is_unfair = not document.is_legal and trial.verdict != "compile-error"
    notes = sieve.note if sifted.prints else None, NOT_THE_JUDGES if is_unfair else None
    return report_of(sifted, 1, _verdict_note(tester, sifted), *notes)


async def shrink(
    kit: CheckKit[Case], tester: Tester[Case], failure: Trial[Case]
) -> tuple[Trial[Case], bool]:
    """The simplest input found that fails in the same way, and whether nothing more can go."""
    is_late = failure.verdict == "time-limit"
    trying = tester._replace(haste=HASTE) if is_late else tester
    best = failure

    def is_alike(trial: Trial[Case]) -> bool:
        return (trial.verdict, trial.outcome.error) == (failure.verdict, failure.outcome.error)

    async def find(candidates: Iterable[Test[Case]]) -> Test[Case] | None:
        nonlocal best
        found = await trying.first(candidates, is_alike)
        best = found or best
        return found.test if found else None

    runs = _MOST_SLOW_RUNS if is_late or failure.outcome.is_costly else _MOST_RUNS
    is_smallest = await Shrinker(kit, failure.test, find, runs).run()
    if is_late and best is not failure and not is_alike(best := await tester.one(best.test)):
        return failure, False
    return best, is_smallest


def _verdict_note(tester: Tester[Case], trial: Trial[Case]) -> Sentence | None:
    """Why a run fails, where its output does not show that."""
    is_alike = trimmed(trial.outcome.stdout) == trimmed(trial.test.expected)
    if trial.verdict == "presentation" and is_alike:
        return tr(
            "The last line of the output has no newline, and {judge} does not accept that.",
            judge=tester.problem.judge.name,
        )
    if trial.verdict != "time-limit":
        return None
    stopped = tr("It was stopped after {seconds:g} s.", seconds=tester.job(trial.test).seconds)
    if tester.problem.seconds is None:
        return paragraph(stopped, tr("This judge's own limit is not known."))
    allowed = tr("The judge allows {seconds:g} s.", seconds=tester.problem.seconds)
    return paragraph(stopped, allowed, tester.runner.why_slower)


async def _is_unstable(tester: Tester[Case], failure: Trial[Case]) -> bool:
    """Runs that were cut off are not repeated: they are slow, and end at no fixed point."""
    if failure.verdict in ("time-limit", "output-limit") or failure.outcome.is_costly:
        return False

    def differs(trial: Trial[Case]) -> bool:
        if failure.outcome.failure:  # What comes before a crash is no answer, and may be prints.
            return trial.verdict != failure.verdict
        was, now = ((t.verdict, trimmed(t.outcome.stdout)) for t in (failure, trial))
        return now != was

    return await tester.first([failure.test] * _REPEATS, differs) is not None
