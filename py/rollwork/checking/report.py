"""What a check has found, and the words for it."""

from typing import Literal, NamedTuple

from rollwork.checking.prints import Sieve
from rollwork.checking.runner import Outcome
from rollwork.checking.tester import Trial
from rollwork.checking.verdicts import TITLES, Verdict
from rollwork.checking.walkthrough import Walkthrough
from rollwork.problems.models import Case
from rollwork.sentences import Sentence, tr, trn

Phase = Literal["testing", "shrinking", "naming"]

UNEXPLAINED = tr(
    "No known mistake explains this. Print your program's state after each step of this input, "
    "and compare it with the table of steps in the page."
)


class Report(NamedTuple):
    verdict: Verdict
    tests: int = 0
    input: str | None = None
    expected: str | None = None
    got: str | None = None
    stderr: str = ""
    mistake: Sentence | None = None
    hint: Sentence | None = None
    mistake_id: str | None = None
    mistake_form: int = 0
    """The index of the model, among the mistake's, that the solution matches."""
    unstable: bool = False
    cut_short: bool = False
    notes: tuple[Sentence, ...] = ()
    condition: Sentence | None = None
    line: int | None = None
    failed_reading: bool = False
    passing: str | None = None
    """The nearest input that it passes."""
    prints: str = ""
    """What it printed besides its answer. Where that answer is wrong, `got` holds it alone."""
    printed: str = ""
    """The whole output, where `got` holds less."""
    sieve: Sieve | None = None
    """How its answer is told from its prints."""
    is_final: bool = False
    """Whether no further cause is to be sought: it is known, or may not lie in the solution."""
    walkthrough: Walkthrough | None = None

    def explained(self) -> "Report":
        """Once a cause has been found, if not a known mistake."""
        return self._replace(notes=tuple(note for note in self.notes if note is not UNEXPLAINED))


def not_compiled(outcome: Outcome) -> Report:
    return Report("compile-error", stderr=outcome.stderr, notes=outcome.notes, line=outcome.line)


def report_of(trial: Trial[Case], tests: int, *notes: Sentence | None) -> Report:
    test, outcome, verdict, prints, printed = trial
    said = *(outcome.notes if verdict != "passed" else ()), *filter(None, notes)
    report = Report(verdict, stderr=outcome.stderr, notes=said, line=outcome.line)
    if verdict == "compile-error":
        return report
    return report._replace(
        tests=tests,
        input=test.input,
        expected=test.expected,
        got=outcome.stdout,
        failed_reading=outcome.failed_reading,
        prints=prints,
        printed=printed,
        is_final=outcome.may_be_runtime_fault,
    )


def headline(report: Report) -> Sentence:
    title = TITLES[report.verdict]
    if report.verdict == "passed" or not report.tests:
        return title
    return tr("{verdict} on test {number:,}", verdict=title, number=report.tests)


def describe_progress(phase: Phase, done: int, tests: int) -> Sentence:
    if phase == "testing":
        return tr("Test {number:,} of {tests:,}", number=min(done + 1, tests), tests=tests)
    if phase == "shrinking":
        return trn(
            "Found a failure; making it smaller ({count:,} run)",
            "Found a failure; making it smaller ({count:,} runs)",
            done,
        )
    return tr("Looking for the mistake")
