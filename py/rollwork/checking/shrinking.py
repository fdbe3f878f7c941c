"""Making an input as small as it can be while it keeps some property, such as failing.

One key says what "simpler" means, and one gate lets a candidate through to be tried: it must be
simpler, new and legal. So tasks can offer cuts freely, and shrinking always ends.

An input that the task cannot cut is set aside for one that it can, even a larger one. The simpler
of the two is taken at the end.
"""

from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable

from rollwork.checking.pacing import paced, sliced
from rollwork.checking.task import Task, Test, Tests

Finder = Callable[[AsyncIterable[Test]], Awaitable[Test | None]]
"""Gives the first of some candidates that has the property."""

# Budgets count work, not time, so that a seed always gives the same result.
_MOST_CHARACTERS = 12_000_000


class Shrinker:
    def __init__(self, task: Task, test: Test, find: Finder, runs: int) -> None:
        self.best = test
        self._task, self._find = task, find
        self._tried: set[str] = set()
        self._runs_left = runs
        self._characters = 0
        self._candidates_left = task.limits.most_candidates

    async def run(self) -> bool:
        """Gives whether nothing more can go from `best`, or else the budget ran out."""
        given, starts = self.best, sliced(self._task.fresh_starts(), 0, self._runs_left // 2)
        await self._improve(starts, of_any_size=given.made_from is None)
        cuts, at = self._task.cuts, 0
        while at < len(cuts) and self._runs_left > 0 and not self._is_spent:
            at = 0 if await self._improve(cuts[at](self.best)) else at + 1
        self.best = min(self.best, given, key=lambda test: self._task.complexity(test.input))
        return self._runs_left > 0 and not self._is_spent

    @property
    def _is_spent(self) -> bool:
        return self._characters >= _MOST_CHARACTERS or self._candidates_left <= 0

    async def _improve(self, candidates: Tests, *, of_any_size: bool = False) -> bool:
        """Adopt the first candidate that has the property."""
        spent: dict[str, int] = {}
        bound = None if of_any_size else self._task.complexity(self.best.input)
        found = await self._find(sliced(self._gate(candidates, bound, spent), 0, self._runs_left))
        # The finder may have looked further ahead. That must not count against the budget.
        for text, characters in spent.items():
            self._tried.add(text)
            self._runs_left -= 1
            if found and text == found.input:
                self.best, self._characters = found, characters
                return True
        return False

    async def _gate(
        self, candidates: Tests, bound: tuple[int, int, str] | None, spent: dict[str, int]
    ) -> AsyncIterator[Test]:
        """The candidates worth trying. `spent` records the characters written up to each."""
        task = self._task
        async for test in paced(candidates):
            if self._is_spent:
                return
            self._candidates_left -= 1
            if test:
                text = test.input
                self._characters += len(text)
                is_new = text not in self._tried and text not in spent
                is_wanted = is_new and (bound is None or task.complexity(text) < bound)
                if is_wanted and await task.is_legal(test):
                    spent[text] = self._characters
                    yield test
