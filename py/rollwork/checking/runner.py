"""What the checker needs of whatever runs a solution."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from rollwork.sentences import Sentence

Failure = Literal["runtime-error", "time-limit", "output-limit", "compile-error"]

STDERR_ALLOWANCE = 20_000_000
STDERR_KEPT = 4_000


class Job(NamedTuple):
    """One run to be made."""

    input: str
    seconds: float
    most_output: int


class Outcome(NamedTuple):
    stdout: str
    stderr: str = ""
    failure: Failure | None = None
    error: str = ""
    """The kind of crash, such as an exception's name. Shrinking keeps to one kind."""
    line: int | None = None
    """Where the solution crashed, was stopped or failed to compile."""
    notes: tuple[Sentence, ...] = ()
    """What explains this run, if it turns out to have failed."""
    failed_reading: bool = False
    """Whether it crashed while it was taking in the input."""
    is_costly: bool = False
    """Whether a run like this takes seconds, as when it takes its worker down."""
    may_be_runtime_fault: bool = False
    """Whether a failure may come from something other than its logic. Then no cause is named."""
    cautions: tuple[Sentence, ...] = ()
    """What the judge would object to, to be said even of a run that passes."""
    writes_outside: bool = False
    """Whether it wrote outside an array, at its `line`. Its notes then say so."""
    is_cut: bool = False
    """Whether the output was wrong, and `stdout` holds at most the start of it."""


class Runner(Protocol):
    """A solution, ready to run."""

    slowdown: float
    """How many times the judge's time limit it is fair to allow."""
    why_slower: Sentence
    batch: int
    """The most jobs that it is worth giving at once."""

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        """Outcomes in the order of the jobs. It may stop early, after at least one."""
