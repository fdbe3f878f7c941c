"""All that the pipeline knows of a problem."""

from collections.abc import AsyncIterable, Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from rollwork.checking.findings import Findings
from rollwork.checking.recording import Recorder
from rollwork.checking.runner import Outcome
from rollwork.checking.verdicts import Verdict
from rollwork.sentences import Sentence

ANY_VALUE = "\0"
"""In a predicted output, a value that depends on the program and so matches any."""


class Test:
    expected: str
    """It is there once the task's `answer` has been awaited."""

    def __init__(self, input: str, made_from: Any = None) -> None:
        self.input = input
        self.made_from = made_from
        """The task's own form of the input, which its cuts work on. None if it has none."""


Tests = Iterable[Test | None] | AsyncIterable[Test | None]
"""A None is skipped. A long search for a test gives those, so as not to hold up the page."""


class Limits(NamedTuple):
    seconds: float | None
    """The judge's time limit, where it is known."""
    most_candidates: int = 10**9
    """How many simpler inputs may be made in one shrinking, where making one is costly."""
    has_few_tests: bool = False
    """Whether it has only fixed tests, so that a pass shows little."""


class ProblemError(Exception):
    """A fault in the problem's own files. It ends a check, and is never the solution's."""

    def __init__(self, sentence: Sentence, said: str = "", input: str | None = None) -> None:
        """`said` is what a program or a compiler wrote, and `input` is what it was given."""
        super().__init__(sentence)
        self.sentence, self.said, self.input = sentence, said, input


class UnansweredError(ProblemError):
    """The user's own input gets no answer, and it may be the input that is wrong."""


class UnjudgedError(ProblemError):
    """The problem's checker fails on this solution's output. It may well judge another's."""


class Mistake(NamedTuple):
    """One way of making a known mistake."""

    id: str
    form: int
    """Which of the ways."""
    sentence: Sentence
    hint: Sentence


class Suspect(NamedTuple):
    mistake: Mistake
    predict: Callable[[Test], str]
    """What a solution with this mistake and no other would print."""
    beside_others: Sentence
    """In place of the mistake's sentence, for a solution that has other bugs too."""


class SuspectPair(NamedTuple):
    suspects: tuple[Suspect, Suspect]
    predict: Callable[[Test], str]
    """What a solution with both mistakes would print."""


class Contrast(NamedTuple):
    """Two tests so alike that only with this mistake does one pass and the other fail."""

    mistake: Mistake
    control: Test
    test: Test


class Trait(NamedTuple):
    """Something that happens in the right run of some inputs and not of others."""

    clause: Sentence
    holds: Callable[[Test], bool]
    is_circumstantial: bool = False
    """Whether bugs that have nothing to do with it often need it in order to show."""


class Rules(Protocol):
    """What lets a cause be found. A problem that is known only by its programs has none of it.

    These tests are legal, and know their expected output without waiting.
    """

    @property
    def suspects(self) -> Sequence[Suspect]: ...

    @property
    def traits(self) -> Sequence[Trait]: ...

    @property
    def example_outputs(self) -> Sequence[str]: ...

    @property
    def has_costly_traits(self) -> bool: ...

    def designed(self) -> Iterable[Test]:
        """The examples and the edge cases."""

    def small(self, rng: Random) -> Iterable[Test]:
        """Random inputs that are quick to run and can be followed by eye. They may never end."""

    def varied(self, rng: Random) -> Iterable[Test]:
        """Random inputs in which a wrong step has every chance to show. They may never end."""

    def large(self, rng: Random, unwanted: Callable[[Test], bool]) -> Iterable[Test]:
        """A few near the judge's limits, less any part of them that is `unwanted` on its own."""

    def near(self, test: Test, rng: Random) -> Iterable[Test]:
        """Those that are one cut or one changed item away."""

    def suspect_pairs(self) -> Iterable[SuspectPair]:
        """Those that can be made together."""

    def contrasts(self, rng: Random) -> Iterable[Contrast]:
        """A few dozen for each mistake that can be shown in this way."""

    async def find_lines(
        self,
        recorder: Recorder,
        failing: str,
        verdict: Verdict,
        answer_in: Callable[[str, str], str],
    ) -> Findings:
        """`answer_in(expected, output)` is an output less its debug prints."""


class Task(Protocol):
    @property
    def limits(self) -> Limits: ...

    @property
    def rules(self) -> Rules | None: ...

    @property
    def repeats_itself(self) -> bool:
        """Whether its tests have ended after a handful, as its generators made nothing new."""

    def tests(self, seed: int) -> Tests:
        """Legal inputs, the simplest first. They may never end."""

    def test_of(self, input: str) -> Test:
        """For an input that comes from elsewhere, and that the task can read."""

    async def answer(self, tests: Sequence[Test]) -> None:
        """Work out each one's expected output."""

    async def judge(self, test: Test, outcome: Outcome) -> Verdict:
        """Whether an output is acceptable."""

    async def why_wrong(self, test: Test, outcome: Outcome) -> Sentence | None:
        """What the two outputs do not show: why one is refused, or a doubt about the input."""

    async def is_legal(self, test: Test) -> bool:
        """Whether the judge could send it."""

    def complexity(self, input: str) -> tuple[int, int, str]:
        """The one meaning of "simpler": a lower key."""

    def fresh_starts(self) -> Tests:
        """Simple inputs, the simplest first. One may fail more simply than any cut could."""

    @property
    def cuts(self) -> Sequence[Callable[[Test], Tests]]:
        """Ways to make a test simpler, the boldest first. What they give need not be legal."""
