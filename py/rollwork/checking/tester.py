"""Running tests on one solution, in batches."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from typing import NamedTuple

from rollwork.checking.pacing import paced
from rollwork.checking.prints import AnswerFilter
from rollwork.checking.runner import Job, Outcome, Runner
from rollwork.checking.task import Task, Test, Tests
from rollwork.checking.verdicts import Verdict, output_allowance

BRIEF = 1 / 12
"""A small input that takes this share of the time limit is taken to hang, until confirmed."""

_OUR_SECONDS = 2.0
"""It stands in where a judge's time limit is not known."""
_CHARACTERS_PER_LIMIT = 1_000_000
_MOST_LIMITS = 10
_CHARACTERS_PER_BATCH = 100_000
_ROOM_FOR_PRINTS = 1_000_000
_LARGE = 200
_STEADY = 16
"""Once batches have grown to this size the next is likely to be needed, and is made meanwhile."""


class Trial(NamedTuple):
    test: Test
    outcome: Outcome
    verdict: Verdict
    answer: str
    """The part of the output that was judged."""
    prints: str = ""
    """The rest of it."""


class Tester(NamedTuple):
    task: Task
    runner: Runner
    on_trial: Callable[[], None] = lambda: None
    time_share: float = 1
    """The share of the usual time that a run gets."""
    filter: AnswerFilter | None = None
    """With one, debug prints are overlooked, and only the answer among them is judged."""

    async def first(self, tests: Tests, wanted: Callable[[Trial], bool]) -> Trial | None:
        """`wanted` sees the trials in order. Batches start small, as the first often serves."""
        batch: list[Test] = []
        ahead: list[Test] = []
        size = 2
        async with aclosing(paced(tests)) as waiting:
            while True:
                if not batch:
                    batch, ahead = ahead or await self._take(waiting, size), []
                    size *= 2
                if not batch:
                    return None
                running = asyncio.ensure_future(self.runner.run(list(map(self.job, batch))))
                try:
                    if size > _STEADY and not ahead:
                        await asyncio.sleep(0)
                        ahead = await self._take(waiting, size)
                    outcomes = await running
                finally:
                    running.cancel()
                for test, outcome in zip(batch, outcomes, strict=False):
                    self.on_trial()
                    trial = await self.judged(test, outcome)
                    if self.is_telling(trial) and wanted(trial):
                        return trial
                batch = batch[len(outcomes) :]

    async def one(self, test: Test) -> Trial:
        await self.task.answer([test])
        (outcome,) = await self.runner.run([self.job(test)])
        self.on_trial()
        return await self.judged(test, outcome)

    async def judged(self, test: Test, outcome: Outcome) -> Trial:
        verdict = "wrong-answer" if outcome.is_cut else await self.task.judge(test, outcome)
        if self.filter and verdict == "wrong-answer" and not outcome.is_cut:
            answer, prints = self.filter.split(test.expected, outcome.stdout)
            if prints:
                verdict = await self.task.judge(test, outcome._replace(stdout=answer))
                return Trial(test, outcome, verdict, answer, prints)
        return Trial(test, outcome, verdict, outcome.stdout)

    def is_telling(self, trial: Trial) -> bool:
        """Prints may leave no room for the answer, or look just like it. Such a run shows nothing
        either way."""
        if not (self.filter and self.filter.has_prints):
            return True
        if trial.verdict == "wrong-answer":
            is_mixed = self.filter.may_hold_prints(trial.test.expected, trial.answer)
            return not (trial.outcome.is_cut or is_mixed)
        return trial.verdict != "output-limit" or len(trial.test.input) <= _LARGE

    def job(self, test: Test) -> Job:
        seconds = seconds_for(self.task, test) * self.runner.slowdown * self.time_share
        room = _ROOM_FOR_PRINTS if self.filter and self.filter.has_prints else 0
        return Job(test.input, seconds, output_allowance(test.expected) + room)

    async def _take(self, tests: AsyncIterator[Test | None], size: int) -> list[Test]:
        batch, characters = [], 0
        async for test in tests:
            if test:
                batch.append(test)
                characters += len(test.input)
            if len(batch) == min(size, self.runner.batch) or characters > _CHARACTERS_PER_BATCH:
                break
        await self.task.answer(batch)
        return batch


def seconds_for(task: Task, test: Test) -> float:
    """Judges set their limits with C in mind; Python needs longer just to move megabytes."""
    characters = len(test.input) + len(test.expected)
    limits = min(1 + characters // _CHARACTERS_PER_LIMIT, _MOST_LIMITS)
    return (task.limits.seconds or _OUR_SECONDS) * limits
