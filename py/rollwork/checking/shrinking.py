"""Making an input as small as it can be while it keeps some property, such as failing.

One key says what "simpler" means, and one gate lets a candidate through to be tried: it must be
simpler, new and legal. So problems can offer cuts freely, and shrinking always ends.
"""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic

from rollwork.checking.suite import Test
from rollwork.problems.cuts import with_one_changed, without_runs
from rollwork.problems.document import is_legal
from rollwork.problems.kit import CheckKit
from rollwork.problems.models import Case
from rollwork.reading.source import ITEM

Finder = Callable[[Iterable[Test[Case]]], Awaitable[Test[Case] | None]]
"""Gives the first of some candidates that has the property."""

# Budgets count work, not time, so that a seed always gives the same result.
_MOST_CHARACTERS = 12_000_000


def complexity(kit: CheckKit[Case], text: str) -> tuple[int, int, str]:
    """Fewer numbers and moves, then fewer characters, then earlier in the alphabet."""
    if kit.generator.filler:
        text = text.replace(kit.generator.filler, "0")
    return len(ITEM.findall(text)), len(text), text


class Shrinker(Generic[Case]):
    def __init__(
        self, kit: CheckKit[Case], test: Test[Case], find: Finder[Case], runs: int
    ) -> None:
        self.best = test
        self._kit = kit
        self._write = kit.problem.format.write
        self._find = find
        self._tried: set[str] = set()
        self._runs_left = runs
        self._characters = 0

    async def run(self) -> bool:
        """Gives whether nothing more can go from `best`, or else the budget ran out."""
        await self._improve(self._edge_cases())
        passes = self._one_case_alone, self._fewer_cases, self._one_case_simpler
        at = 0
        while at < len(passes):
            at = 0 if await self._improve(passes[at]()) else at + 1
        return self._runs_left > 0 and self._characters < _MOST_CHARACTERS

    def _edge_cases(self) -> Iterable[Sequence[Case]]:
        """One of them may have the property more simply than any cut of this input could."""
        edges = self._kit.generator.edge_cases()
        by_size = sorted(edges, key=lambda cases: complexity(self._kit, self._write(cases)))
        return by_size[: self._runs_left // 2]

    def _one_case_alone(self) -> Iterable[Sequence[Case]]:
        return ([case] for case in self.best.cases)

    def _fewer_cases(self) -> Iterable[Sequence[Case]]:
        return without_runs(self.best.cases)

    def _one_case_simpler(self) -> Iterable[Sequence[Case]]:
        return with_one_changed(self.best.cases, self._kit.generator.simpler)

    async def _improve(self, candidates: Iterable[Sequence[Case]]) -> bool:
        """Adopt the first candidate that has the property."""
        spent: dict[str, int] = {}
        found = await self._find(islice(self._gate(candidates, spent), self._runs_left))
        # The finder may have looked further ahead. That must not count against the budget.
        for text, characters in spent.items():
            self._tried.add(text)
            self._runs_left -= 1
            if found and text == found.input:
                self.best, self._characters = found, characters
                return True
        return False

    def _gate(
        self, candidates: Iterable[Sequence[Case]], spent: dict[str, int]
    ) -> Iterator[Test[Case]]:
        """The candidates worth trying. `spent` records the characters written up to each."""
        problem, bound = self._kit.problem, complexity(self._kit, self.best.input)
        for cases in candidates:
            if self._characters >= _MOST_CHARACTERS:
                return
            text = self._write(cases)
            self._characters += len(text)
            is_new = text not in self._tried and text not in spent
            if is_new and complexity(self._kit, text) < bound and is_legal(problem, text):
                spent[text] = self._characters
                yield Test(cases, text, problem.model)
