"""The narrowest trait, or pair of traits, that all of a solution's failing tests have.

Nothing here runs a solution. It only weighs tests that have been judged.
"""

from collections.abc import Container, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from rollwork.checking.pacing import paced
from rollwork.checking.result import Condition
from rollwork.checking.task import Test, Trait
from rollwork.checking.tester import Trial

FEWEST_OTHERS = 100
"""So many tests without a condition must pass before it is stated."""

_NEARLY_ALL = 0.9
_MOST = 0.6
_FEWEST_FOR_ALL = 8
_FEWEST_FOR_MOST = 60
_LUCK = 0.001
"""The most that the chance may be of so many failures all having a trait that does not matter."""
_PAIR_NARROWS_TO = 0.8
_PAIR_FAILS = 0.45
"""If fewer of the tests with both traits fail, the second only helps the bug to show."""
_SUFFICES = 0.8
"""A circumstantial trait is taken for the cause only if this share of the tests with it fail."""

Traits = tuple[Trait, ...]


class Sample:
    """A test that remembers its traits, as finding one can take a whole search."""

    def __init__(
        self,
        test: Test,
        *,
        failed: bool = False,
        is_blind: bool = False,
        is_derived: bool = False,
    ) -> None:
        self.test, self.failed = test, failed
        self.is_blind = is_blind
        """Whether it was drawn with no regard to what had failed. Only those show how common a
        trait or a failure is."""
        self.is_derived = is_derived
        """Whether it was made from a failing test. Its failing then adds nothing to the odds."""
        self.trial: Trial | None = None
        self._known: dict[Trait, bool] = {}

    def has(self, trait: Trait) -> bool:
        if trait not in self._known:
            self._known[trait] = trait.holds(self.test)
        return self._known[trait]


class Candidate(NamedTuple):
    """A condition that has yet to be borne out."""

    traits: Traits
    is_either: bool = False
    """Whether one of a pair is enough, as where a solution has two bugs."""

    @property
    def is_circumstantial(self) -> bool:
        return any(trait.is_circumstantial for trait in self.traits)

    def holds(self, sample: Sample) -> bool:
        return (any if self.is_either else all)(map(sample.has, self.traits))

    def tally(self, samples: Sequence[Sample]) -> "Tally":
        having = list(filter(self.holds, samples))
        return Tally(sum(each.failed for each in having), len(having), len(samples) - len(having))


class Tally(NamedTuple):
    failed: int
    having: int
    others: int

    @property
    def share(self) -> float:
        return self.having / max(1, self.having + self.others)

    @property
    def is_beyond_luck(self) -> bool:
        return self.share**self.failed <= _LUCK


async def narrowest(
    traits: Traits, samples: Sequence[Sample], besides: Container[Candidate], *, is_one_bug: bool
) -> Candidate | None:
    """The condition most worth trying to refute. The trait of a rule comes before a circumstantial
    one, and a pair must say clearly more than one trait."""
    blind = [sample for sample in samples if sample.is_blind]
    independent = [sample for sample in samples if not sample.is_derived]
    failing = [sample for sample in samples if sample.failed]
    common = await _shared(traits, failing)
    await _learn(common, independent)

    def share(condition: Candidate | None) -> float:
        return condition.tally(blind).share if condition else 1

    def both_matter(pair: Candidate) -> bool:
        """Each is put to the test where the other leaves the outcome open."""
        among = ([s for s in independent if s.has(one) != pair.is_either] for one in pair.traits)
        return all(pair.tally(each).is_beyond_luck for each in among)

    def is_worth_saying(single: Candidate) -> bool:
        failed, having, _ = single.tally(blind)
        is_cause = not single.is_circumstantial or failed >= _SUFFICES * max(1, having)
        return is_cause and single not in besides and share(single) < _NEARLY_ALL

    singles = filter(is_worth_saying, (Candidate((trait,)) for trait in common))
    best = min(singles, key=lambda each: (each.is_circumstantial, share(each)), default=None)
    of_rules = [trait for trait in traits if not trait.is_circumstantial]
    pairs = list(map(Candidate, combinations((t for t in of_rules if t in common), 2)))
    if not (best or is_one_bug):
        rest = tuple(trait for trait in of_rules if trait not in common)
        for at, first in enumerate(rest):
            await _learn((first,), failing)
            seconds = await _shared(rest[at + 1 :], (s for s in failing if not s.has(first)))
            pairs += (Candidate((first, second), is_either=True) for second in seconds)
        await _learn(tuple({trait for pair in pairs for trait in pair.traits}), independent)
    pairs = [pair for pair in pairs if pair.is_either or _fails_often(pair, independent)]
    widest = _PAIR_NARROWS_TO * share(best)
    pairs = [pair for pair in pairs if pair not in besides and share(pair) <= widest]
    return min(filter(both_matter, pairs), key=share, default=best)


def _fails_often(pair: Candidate, samples: Sequence[Sample]) -> bool:
    failed, having, _ = pair.tally(samples)
    return failed >= _PAIR_FAILS * having


async def is_borne_out(condition: Candidate, samples: Sequence[Sample]) -> bool:
    await _learn(condition.traits, samples)
    independent = [sample for sample in samples if not sample.is_derived]
    return (
        all(condition.holds(sample) for sample in samples if sample.failed)
        and condition.tally(samples).others >= FEWEST_OTHERS
        and condition.tally(independent).is_beyond_luck
    )


def stated(candidate: Candidate, samples: Sequence[Sample]) -> Condition:
    clauses = tuple(trait.clause for trait in candidate.traits)
    return Condition(
        "any-of" if candidate.is_either else "all-of",
        clauses,
        *candidate.tally(samples),
        is_circumstantial=candidate.is_circumstantial,
    )


def almost_everywhere(samples: Sequence[Sample]) -> Condition | None:
    failed, tests = _blind_failures(samples)
    is_so = tests >= _FEWEST_FOR_ALL and failed >= _NEARLY_ALL * tests
    return Condition("everywhere", (), failed, tests) if is_so else None


def on_most_inputs(samples: Sequence[Sample]) -> Condition | None:
    """For want of a trait. It still tells that the fault lies in no corner."""
    failed, tests = _blind_failures(samples)
    is_so = tests >= _FEWEST_FOR_MOST and failed >= _MOST * tests
    return Condition("mostly", (), failed, tests) if is_so else None


def _blind_failures(samples: Sequence[Sample]) -> tuple[int, int]:
    failures = [sample.failed for sample in samples if sample.is_blind]
    return sum(failures), len(failures)


async def _shared(traits: Traits, samples: Iterable[Sample]) -> Traits:
    async for sample in paced(samples):
        traits = tuple(filter(sample.has, traits))
    return traits


async def _learn(traits: Traits, samples: Iterable[Sample]) -> None:
    """Find the traits ahead of need, with pauses for the page to answer its user."""
    async for sample in paced(samples):
        for trait in traits:
            sample.has(trait)
