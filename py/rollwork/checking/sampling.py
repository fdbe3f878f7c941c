"""The tests that put a condition to the proof. A None stands for one drawn and not wanted."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import Generic

from rollwork.checking.conditions import FEWEST_OTHERS, Condition, Sample
from rollwork.checking.neighbours import neighbours
from rollwork.checking.suite import designed, make_test
from rollwork.checking.survey import Survey
from rollwork.problems.kit import CheckKit
from rollwork.problems.models import Case

_BLIND_SIZE = 0.5
_MOST_DRAWS = 800
_NEAR_MISSES = 40
_NEAR_DRAWS = 120
_NEAR_DRAWS_OF_ONE = 16
_LARGE_SIZES = (0.7, 0.8, 0.9, 0.95, 0.7, 0.8, 0.9, 0.95, 0.6, 1)
_LARGE_CHARACTERS = 30_000


class Sampler(Generic[Case]):
    def __init__(self, kit: CheckKit[Case], survey: Survey[Case], rng: Random) -> None:
        self._kit, self._survey, self._rng = kit, survey, rng
        self._effort = 1 if kit.problem.asks_fewest_rolls else 2
        """Where each test costs several searches, there is time for half as many."""

    def random(self, *, is_blind: bool = False) -> Iterator[Sample[Case]]:
        for _ in range(_MOST_DRAWS):
            cases = self._kit.generator.random_input(self._rng, self._rng.uniform(0, _BLIND_SIZE))
            yield Sample(make_test(self._kit.problem, cases), is_blind=is_blind)

    def around(self, failure: Sample[Case]) -> Iterator[Sample[Case]]:
        tests = neighbours(self._kit, failure.test, self._rng)
        return (Sample(test, is_derived=True) for test in tests)

    def near_misses(self, condition: Condition[Case]) -> Iterator[Sample[Case] | None]:
        """Failing tests, changed just enough to lose the condition. If it is only a companion of
        the cause, these are the likeliest to fail all the same."""
        failing = [sample for sample in self._survey.samples if sample.failed]
        failing.sort(key=lambda sample: (sample.is_derived, len(sample.test.input)))
        near = (islice(self.around(each), _NEAR_DRAWS_OF_ONE) for each in failing)
        drawn = islice(chain.from_iterable(near), _NEAR_DRAWS * self._effort)
        return self._without(condition, drawn, _NEAR_MISSES * self._effort)

    def lacking(self, condition: Condition[Case]) -> Iterator[Sample[Case] | None]:
        yield from self._without(condition, self._survey.put_off, _MOST_DRAWS)
        yield from self.near_misses(condition)
        yield from self._without(condition, self._samples(designed(self._kit)), _MOST_DRAWS)
        yield from self._without(condition, self.random(), FEWEST_OTHERS * self._effort)
        yield from self._without(condition, self._samples(self._large(condition)), _MOST_DRAWS)

    def having(self, condition: Condition[Case]) -> Iterator[Sample[Case] | None]:
        designs, large = self._samples(designed(self._kit)), self._samples(self._large())
        drawn = chain(designs, islice(self.random(), _MOST_DRAWS // 3), large)
        return (sample if condition.holds(sample) else None for sample in drawn)

    def _without(
        self, condition: Condition[Case], samples: Iterable[Sample[Case]], most: int
    ) -> Iterator[Sample[Case] | None]:
        taken: set[str] = set()
        for sample in samples:
            if len(taken) == most:
                return
            if self._survey.is_new(sample) and not condition.holds(sample):
                taken.add(sample.test.input)
                yield sample
            else:
                yield None

    def _large(self, lacking: Condition[Case] | None = None) -> Iterator[Sequence[Case]]:
        """Among many cases some case has every trait, so those with the condition are left out."""
        room = _LARGE_CHARACTERS
        for size in _LARGE_SIZES * (1 if self._effort == 1 else 3):
            if size == 1 and not lacking:  # Only a refutation is worth the time of the largest.
                continue
            cases = self._kit.generator.random_input(self._rng, size)
            room -= len(self._kit.problem.format.write(cases))
            if lacking and len(cases) > 1:
                alone = self._samples([case] for case in cases)
                cases = [each.test.cases[0] for each in alone if not lacking.holds(each)] or cases
            yield cases
            if room < 0:
                return

    def _samples(self, inputs: Iterable[Sequence[Case]]) -> Iterator[Sample[Case]]:
        return (Sample(make_test(self._kit.problem, cases)) for cases in inputs)
