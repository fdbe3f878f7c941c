"""A whole check: test until something fails, shrink it, and name the mistake."""

from collections.abc import Callable
from itertools import count, islice
from typing import Literal, NamedTuple

from rollwork.checking.diagnosis import Suspect, diagnose
from rollwork.checking.difference import remark
from rollwork.checking.shrinking import shrink
from rollwork.checking.suite import DEFAULT_TESTS, suite
from rollwork.checking.trials import Bench, Runner, Trial
from rollwork.checking.verdicts import TITLES, Verdict, overlooked, trimmed
from rollwork.problems.base import AnyProblem
from rollwork.reading.errors import counted

Phase = Literal["testing", "shrinking", "naming"]

_REPEATS = 5
_UNSTABLE = (
    "The solution gives different answers to the same input. Look for random numbers, the order "
    "of a set, or a variable that is read before it is given a value."
)
_UNEXPLAINED = (
    "No known mistake explains this. Print your program's state after each step of this input, "
    "and compare it with the table of steps in the page."
)


class Report(NamedTuple):
    """Plain values only, so that it can travel as JSON."""

    verdict: Verdict
    tests: int = 0
    input: str | None = None
    expected: str | None = None
    got: str | None = None
    stderr: str = ""
    mistake: str | None = None
    hint: str | None = None
    mistake_id: str | None = None
    mistake_form: int = 0
    unstable: bool = False
    cut_short: bool = False
    notes: tuple[str, ...] = ()


def check(
    problem: AnyProblem,
    runner: Runner,
    *,
    tests: int = DEFAULT_TESTS,
    seed: int = 0,
    progress: Callable[[Phase, int], None] = lambda phase, done: None,
) -> Report:
    """`progress` hears of each phase and each run, with the number of runs so far in that phase."""

    def bench_for(phase: Phase) -> Bench:
        progress(phase, 0)
        done = count(1)
        seconds = problem.seconds * runner.slowdown
        return Bench(runner, seconds, lambda: progress(phase, next(done)))

    ran = 0
    remarks: dict[str, None] = {}

    def fails(trial: Trial) -> bool:
        nonlocal ran
        ran += 1
        if trial.verdict != "passed":
            return True
        if note := overlooked(trial.test.expected, trial.outcome.stdout):
            remarks[note] = None
        return False

    failure = bench_for("testing").first(islice(suite(problem, seed), tests), fails)
    if failure is None:
        summary = f"All {counted(ran, 'test')} passed. That is evidence, not proof."
        return Report("passed", ran, notes=(summary, *remarks))
    if failure.verdict == "compile-error":
        return Report("compile-error", stderr=failure.outcome.stderr)

    bench = bench_for("shrinking")
    if _is_unstable(bench, failure):
        return report_of(failure, ran, _UNSTABLE)._replace(unstable=True)
    failure, is_smallest = shrink(problem, bench, failure)
    if _is_unstable(bench, failure):
        return report_of(failure, ran, _UNSTABLE)._replace(unstable=True)

    notes = [] if is_smallest else ["A smaller input might fail too: shrinking was cut short."]
    if failure.verdict == "time-limit":
        notes.append(time_limit_note(problem, bench.seconds_for(failure.test), runner.why_slower))
    suspect = diagnose(problem, bench_for("naming"), failure, seed)
    if failure.verdict == "wrong-answer" and not suspect:
        notes.append(remark(failure.test.expected, failure.outcome.stdout) or _UNEXPLAINED)
    report = report_of(failure, ran, *notes)._replace(cut_short=not is_smallest)
    return named(report, suspect) if suspect else report


def describe_progress(phase: Phase, done: int, tests: int = DEFAULT_TESTS) -> str:
    if phase == "testing":
        return f"Test {min(done + 1, tests):,} of {tests:,}"
    if phase == "shrinking":
        return f"Found a failure; making it smaller ({counted(done, 'run')})"
    return "Looking for the mistake"


def headline(report: Report) -> str:
    title = TITLES[report.verdict]
    if report.verdict == "passed" or not report.tests:
        return title
    return f"{title} on test {report.tests:,}"


def named(report: Report, suspect: Suspect) -> Report:
    mistake, form = suspect
    return report._replace(
        mistake=mistake.sentence,
        hint=mistake.hint,
        mistake_id=mistake.name,
        mistake_form=mistake.forms.index(form),
    )


def report_of(trial: Trial, tests: int, *notes: str) -> Report:
    test, outcome, verdict = trial
    got, stderr = outcome.stdout, outcome.stderr
    return Report(verdict, tests, test.input, test.expected, got, stderr, notes=notes)


def time_limit_note(problem: AnyProblem, seconds: float, why_slower: str) -> str:
    return (
        f"It was stopped after {seconds:g} s. The judge allows {problem.seconds:g} s; the rest is "
        f"because {why_slower}."
    )


def _is_unstable(bench: Bench, failure: Trial) -> bool:
    """Runs that were cut off are not repeated: they are slow, and end at no fixed point."""
    if failure.verdict in ("time-limit", "output-limit"):
        return False
    first = failure.verdict, trimmed(failure.outcome.stdout)
    again = [failure.test] * _REPEATS
    return bench.first(again, lambda t: (t.verdict, trimmed(t.outcome.stdout)) != first) is not None
