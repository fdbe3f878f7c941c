"""The tests that put a condition to the proof. A None stands for one drawn and not wanted."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from random import Random

from rollwork.checking.conditions.evidence import Evidence
from rollwork.checking.conditions.weighing import FEWEST_OTHERS, Candidate, Sample
from rollwork.checking.task import Rules

_MOST_DRAWS = 800
_NEAR_MISSES = 40
_NEAR_DRAWS = 120
_NEAR_DRAWS_OF_ONE = 16


class Sampler:
    def __init__(self, rules: Rules, evidence: Evidence, rng: Random, *, has_cause: bool) -> None:
        """A mistake that has foretold every output leaves less for these tests to find."""
        self._rules, self._evidence, self._rng = rules, evidence, rng
        self._effort = 1 if rules.has_costly_traits or has_cause else 2
        self._drawn: list[Sample] = []

    def blind(self) -> Iterator[Sample]:
        return (Sample(test, is_blind=True) for test in self._rules.varied(self._rng))

    def _random(self) -> Iterator[Sample]:
        """First those that were drawn for another purpose, as their traits are known by now."""
        yield from filter(self._evidence.is_new, self._drawn[:])
        for test in islice(self._rules.varied(self._rng), _MOST_DRAWS):
            self._drawn.append(sample := Sample(test))
            yield sample

    def around(self, failure: Sample) -> Iterator[Sample]:
        return (Sample(test, is_derived=True) for test in self._rules.near(failure.test, self._rng))

    def lacking(self, condition: Candidate) -> Iterator[Sample | None]:
        large = self._rules.large(self._rng, lambda test: condition.holds(Sample(test)))
        yield from self._without(condition, self._evidence.put_off, _MOST_DRAWS)
        yield from self._near_misses(condition)
        yield from self._without(condition, map(Sample, self._rules.designed()), _MOST_DRAWS)
        # There are many more pairs than traits, so one is likelier to fit by chance.
        others = FEWEST_OTHERS * self._effort * (2 if condition.is_either else 1)
        yield from self._without(condition, self._random(), others)
        yield from self._without(condition, map(Sample, large), _MOST_DRAWS)

    def having(self, condition: Candidate) -> Iterator[Sample | None]:
        drawn = chain(map(Sample, self._rules.designed()), islice(self._random(), _MOST_DRAWS // 3))
        return (sample if condition.holds(sample) else None for sample in drawn)

    def _near_misses(self, condition: Candidate) -> Iterator[Sample | None]:
        """Failing tests, changed just enough to lose the condition. If it is only a companion of
        the cause, these are the likeliest to fail all the same."""
        failing = [sample for sample in self._evidence.samples if sample.failed]
        failing.sort(key=lambda sample: (sample.is_derived, len(sample.test.input)))
        near = (islice(self.around(each), _NEAR_DRAWS_OF_ONE) for each in failing)
        drawn = islice(chain.from_iterable(near), _NEAR_DRAWS * self._effort)
        return self._without(condition, drawn, _NEAR_MISSES * self._effort)

    def _without(
        self, condition: Candidate, samples: Iterable[Sample], most: int
    ) -> Iterator[Sample | None]:
        taken: set[str] = set()
        for sample in samples:
            if len(taken) == most:
                return
            if self._evidence.is_new(sample) and not condition.holds(sample):
                taken.add(sample.test.input)
                yield sample
            else:
                yield None
