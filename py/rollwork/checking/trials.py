"""Running tests on one solution."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import tee
from typing import NamedTuple, Protocol

from rollwork.checking.suite import Test
from rollwork.checking.verdicts import Job, Outcome, Verdict, judge, output_allowance

_CHARACTERS_PER_LIMIT = 1_000_000
_MOST_LIMITS = 10


class Runner(Protocol):
    """A solution, ready to run."""

    slowdown: float
    """How many times the judge's time limit it is fair to allow."""
    why_slower: str

    def run(self, jobs: Iterable[Job]) -> Generator[Outcome, None, None]:
        """Outcomes in the order of the jobs. It may work ahead, and drops that work on close."""


class Trial(NamedTuple):
    test: Test
    outcome: Outcome
    verdict: Verdict


class Bench(NamedTuple):
    runner: Runner
    seconds: float
    on_trial: Callable[[], None] = lambda: None

    def trials(self, tests: Iterable[Test]) -> Generator[Trial, None, None]:
        to_run, to_judge = tee(tests)
        outcomes = self.runner.run(self._jobs(to_run))
        try:
            for outcome, test in zip(outcomes, to_judge, strict=True):
                self.on_trial()
                yield Trial(test, outcome, judge(test.expected, outcome))
        finally:
            outcomes.close()

    def first(self, tests: Iterable[Test], wanted: Callable[[Trial], bool]) -> Trial | None:
        trials = self.trials(tests)
        try:
            return next(filter(wanted, trials), None)
        finally:
            trials.close()

    def one(self, test: Test) -> Trial:
        (trial,) = self.trials([test])
        return trial

    def seconds_for(self, test: Test) -> float:
        """Judges set their limits with C in mind; Python needs longer just to move megabytes."""
        characters = len(test.input) + len(test.expected)
        return self.seconds * min(1 + characters // _CHARACTERS_PER_LIMIT, _MOST_LIMITS)

    def _jobs(self, tests: Iterable[Test]) -> Iterator[Job]:
        return (Job(t.input, self.seconds_for(t), output_allowance(t.expected)) for t in tests)
