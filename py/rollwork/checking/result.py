"""What a check has found, as facts. `wording` puts them into words.

Each stage of the pipeline sets its own fields, and changes no other.
"""

from typing import Literal, NamedTuple

from rollwork.checking.findings import Findings
from rollwork.checking.prints import PlaceName
from rollwork.checking.runner import Outcome
from rollwork.checking.task import Mistake
from rollwork.checking.verdicts import Overlooked, Verdict
from rollwork.checking.walkthrough import Walkthrough
from rollwork.sentences import Sentence

Size = Literal["smallest", "cut-short", "as-given"]


class Run(NamedTuple):
    """The run that a result is about. Unless that is a pass, it is the counterexample."""

    input: str
    expected: str
    answer: str
    """Its output, less `prints`."""
    prints: str = ""
    size: Size = "as-given"


class Stop(NamedTuple):
    """The clock by which a run was stopped."""

    seconds: float
    judges_seconds: float | None
    why_longer: Sentence


class Prints(NamedTuple):
    """The solution prints more than its answer."""

    place: PlaceName | None
    """Where the answer was taken from. None if it cannot be told from the rest."""
    right_in: int = 0
    """If they are all that is wrong, the number of tests in which the answer was right."""


class Cautions(NamedTuple):
    prints: Prints | None = None
    is_unstable: bool = False
    """Whether the same input got different answers."""
    is_illegal: bool = False
    """Whether the judge would not send the input, which the user gave."""
    stop: Stop | None = None
    why_wrong: Sentence | None = None
    """What a problem's own checker and validator say."""
    has_few_tests: bool = False
    repeats_itself: bool = False
    overlooked: tuple[Overlooked, ...] = ()
    objections: tuple[Sentence, ...] = ()
    """What the judge would object to in a solution that passes here."""


class Mistakes(NamedTuple):
    shown: tuple[Mistake, ...] = ()
    """Those that the solution is shown to make."""
    explain_all: bool = False
    """Whether there is just one, and it predicts every output."""
    leave_failures: bool = False
    """Whether the solution also fails where they cannot be the cause."""

    @property
    def whole(self) -> Mistake | None:
        return self.shown[0] if self.explain_all else None


class Condition(NamedTuple):
    """When it fails, and the evidence."""

    kind: Literal["all-of", "any-of", "everywhere", "mostly"]
    clauses: tuple[Sentence, ...]
    failed: int
    having: int
    others: int = 0
    stopped_after: float | None = None
    """The seconds after which a test counted as failed, if that is less than the limit."""
    is_circumstantial: bool = False
    """Whether it may only say when the bug shows, and not which rule is wrong."""


class Extent(NamedTuple):
    condition: Condition | None = None
    nearest_passing: str | None = None
    is_unfinished: bool = False
    """Whether a condition may be missing only because runs were slow."""


class Rerun(NamedTuple):
    """An input that was to be run before the task's tests."""

    input: str
    result: Literal["passed", "failed", "illegal"]
    """One that the judge would not send is not run."""


class Result(NamedTuple):
    verdict: Verdict
    tests: int = 0
    """How many of the task's were run up to the verdict."""
    run: Run | None = None
    outcome: Outcome = Outcome("")
    """How that run, or the compiler, ended."""
    cautions: Cautions = Cautions()
    mistakes: Mistakes = Mistakes()
    findings: Findings = Findings()
    walkthrough: Walkthrough | None = None
    extent: Extent = Extent()
    reruns: tuple[Rerun, ...] = ()

    @property
    def counterexample(self) -> Run | None:
        return None if self.verdict == "passed" else self.run

    @property
    def stopped_at(self) -> int | None:
        """Where a run happened to be when it was stopped, which need not be where its bug is."""
        return self.outcome.line if self.verdict in ("time-limit", "output-limit") else None

    @property
    def lines(self) -> list[int]:
        """Up to three, the likeliest first."""
        blamed, own = [blame.line for blame in self.findings.lines], self.outcome.line
        if self.verdict == "passed" or (self.stopped_at and blamed):
            return blamed
        # A stray index is as often the effect of a wrong line as the bug itself.
        lines = [own, *blamed] if self.outcome.failure else [*blamed[:2], own, *blamed[2:]]
        return list(dict.fromkeys(filter(None, lines)))[:3]

    @property
    def lines_to_mark(self) -> list[int]:
        """Less the line at which a run only happened to be stopped."""
        return [] if self.stopped_at and not self.findings.lines else self.lines

    @property
    def can_have_cause(self) -> bool:
        """Not if the failure may lie outside the solution's logic, or is its prints alone."""
        prints = self.cautions.prints
        is_prints = prints is not None and (prints.right_in > 0 or prints.place is None)
        is_doubtful = self.cautions.is_unstable or self.outcome.may_be_runtime_fault
        return bool(self.counterexample) and not (
            is_prints or is_doubtful or self.cautions.is_illegal
        )


def not_compiled(outcome: Outcome) -> Result:
    return Result("compile-error", outcome=outcome)
