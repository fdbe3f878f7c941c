"""Running tests on one solution, in batches."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator
from contextlib import aclosing
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from rollwork.checking.prints import Sieve
from rollwork.checking.runner import Job, Outcome, Runner
from rollwork.checking.suite import Test
from rollwork.checking.verdicts import Verdict, judge, output_allowance
from rollwork.problems.models import Case
from rollwork.problems.problem import Problem

T = TypeVar("T")

HASTE = 12
"""A small input that takes this fraction of the time limit is taken to hang, until confirmed."""

_OUR_SECONDS = 2.0
"""It stands in where a judge's time limit is not known."""
_CHARACTERS_PER_LIMIT = 1_000_000
_MOST_LIMITS = 10
_CHARACTERS_PER_BATCH = 100_000
_ROOM_FOR_PRINTS = 1_000_000
_LARGE = 200
_LONGEST_TURN = 0.02
"""The page cannot answer its user while tests are being made."""
_STEADY = 16
"""Once batches have grown to this size the next is likely to be needed, and is made meanwhile."""


class Trial(NamedTuple, Generic[Case]):
    test: Test[Case]
    outcome: Outcome
    verdict: Verdict
    prints: str = ""
    """What was sifted out of the outcome's output before it was judged."""
    printed: str = ""
    """The whole output, if anything was."""


class Tester(NamedTuple, Generic[Case]):
    problem: Problem[Case]
    runner: Runner
    on_trial: Callable[[], None] = lambda: None
    haste: float = 1
    """How many times less than the usual time a run gets."""
    sieve: Sieve | None = None
    """With one, prints are overlooked, and only the answer among them is judged."""

    async def first(
        self, tests: Iterable[Test[Case] | None], wanted: Callable[[Trial[Case]], bool]
    ) -> Trial[Case] | None:
        """`wanted` sees the trials in order. Batches start small, as the first often serves.

        A None is skipped. A long search for a test gives those, so as not to hold the page.
        """
        waiting = iter(tests)
        batch: list[Test[Case]] = []
        ahead: list[Test[Case]] = []
        size = 2
        while True:
            if not batch:
                batch, ahead = ahead or await _take(waiting, min(size, self.runner.batch)), []
                size *= 2
            if not batch:
                return None
            running = asyncio.ensure_future(self.runner.run(list(map(self.job, batch))))
            try:
                if size > _STEADY and not ahead:
                    await asyncio.sleep(0)
                    ahead = await _take(waiting, min(size, self.runner.batch))
                outcomes = await running
            finally:
                running.cancel()
            for test, outcome in zip(batch, outcomes, strict=False):
                self.on_trial()
                trial = self.judged(test, outcome)
                if not self._is_drowned(trial) and wanted(trial):
                    return trial
            batch = batch[len(outcomes) :]

    async def one(self, test: Test[Case]) -> Trial[Case]:
        (outcome,) = await self.runner.run([self.job(test)])
        self.on_trial()
        return self.judged(test, outcome)

    def judged(self, test: Test[Case], outcome: Outcome) -> Trial[Case]:
        return judged(self.problem, self.sieve, test, outcome)

    def job(self, test: Test[Case]) -> Job:
        """Judges set their limits with C in mind; Python needs longer just to move megabytes."""
        characters = len(test.input) + len(test.expected)
        limits = min(1 + characters // _CHARACTERS_PER_LIMIT, _MOST_LIMITS)
        seconds = (self.problem.seconds or _OUR_SECONDS) * self.runner.slowdown * limits
        room = _ROOM_FOR_PRINTS if self.sieve and self.sieve.is_needed else 0
        return Job(test.input, seconds / self.haste, output_allowance(test.expected) + room)

    def _is_drowned(self, trial: Trial[Case]) -> bool:
        """Prints that leave no room for the answer to a large input show nothing either way."""
        is_noisy = self.sieve is not None and self.sieve.is_needed
        return is_noisy and trial.verdict == "output-limit" and len(trial.test.input) > _LARGE


def judged(
    problem: Problem[Case], sieve: Sieve | None, test: Test[Case], outcome: Outcome
) -> Trial[Case]:
    verdict = judge(test.expected, outcome, problem.judge)
    if sieve and verdict == "wrong-answer":
        answer, prints = sieve.sift(test.expected, outcome.stdout)
        if prints:
            sifted = outcome._replace(stdout=answer)
            verdict = judge(test.expected, sifted, problem.judge)
            return Trial(test, sifted, verdict, prints, outcome.stdout)
    return Trial(test, outcome, verdict)


async def paced(items: Iterable[T]) -> AsyncGenerator[T, None]:
    """The items, with a turn for the event loop now and then."""
    turn_ends = monotonic() + _LONGEST_TURN
    for item in items:
        yield item
        if monotonic() > turn_ends:
            await asyncio.sleep(0)
            turn_ends = monotonic() + _LONGEST_TURN


async def _take(tests: Iterator[Test[Case] | None], most: int) -> list[Test[Case]]:
    batch, characters = [], 0
    async with aclosing(paced(tests)) as each:
        async for test in each:
            if test:
                batch.append(test)
                characters += len(test.input)
                _ = test.expected  # Here, where the page gets its turns.
            if len(batch) == most or characters > _CHARACTERS_PER_BATCH:
                break
    return batch
