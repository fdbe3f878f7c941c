"""When a solution fails: the narrowest trait, or pair of traits, that all its failing tests have.

Nothing here runs a solution. It only weighs tests that have been judged.
"""

from collections.abc import Container, Iterable, Sequence
from itertools import combinations
from typing import Generic, NamedTuple

from rollwork.checking.suite import Test
from rollwork.checking.tester import paced
from rollwork.problems.kit import Trait
from rollwork.problems.models import Case
from rollwork.sentences import Sentence, tr

FEWEST_OTHERS = 100
"""So many tests without a condition must pass before it is stated."""

_NEARLY_ALL = 0.9
_MOST = 0.6
_FEWEST_FOR_ALL = 8
_FEWEST_FOR_MOST = 60
_LUCK = 0.001
"""The most that the chance may be of so many failures all having a trait that does not matter."""
_PAIR_NARROWS_TO = 0.8

Traits = tuple[Trait[Case], ...]


class Sample(Generic[Case]):
    """A test that remembers its traits, as finding one can take a whole search."""

    def __init__(
        self,
        test: Test[Case],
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
        self._known: dict[Trait[Case], bool] = {}

    def has(self, trait: Trait[Case]) -> bool:
        if trait not in self._known:
            self._known[trait] = trait.holds(self.test.cases)
        return self._known[trait]


class Condition(NamedTuple, Generic[Case]):
    traits: Traits[Case]
    is_either: bool = False
    """Whether one of a pair is enough, as where a solution has two bugs."""

    def holds(self, sample: Sample[Case]) -> bool:
        return (any if self.is_either else all)(map(sample.has, self.traits))

    def tally(self, samples: Sequence[Sample[Case]]) -> "Tally":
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
    traits: Traits[Case], samples: Sequence[Sample[Case]], besides: Container[Condition[Case]] = ()
) -> Condition[Case] | None:
    """The condition most worth trying to refute. A pair must say clearly more than one trait."""
    blind = [sample for sample in samples if sample.is_blind]
    independent = [sample for sample in samples if not sample.is_derived]
    failing = [sample for sample in samples if sample.failed]
    common = await _shared(traits, failing)
    await _learn(common, independent)

    def share(condition: Condition[Case] | None) -> float:
        return condition.tally(blind).share if condition else 1

    def both_matter(pair: Condition[Case]) -> bool:
        """Each is put to the test where the other leaves the outcome open."""
        among = ([s for s in independent if s.has(one) != pair.is_either] for one in pair.traits)
        return all(pair.tally(each).is_beyond_luck for each in among)

    singles = (Condition((trait,)) for trait in common)
    best = min((each for each in singles if each not in besides), key=share, default=None)
    pairs = list(map(Condition, combinations(common, 2)))
    if share(best) >= _NEARLY_ALL:
        rest = tuple(trait for trait in traits if trait not in common)
        for at, first in enumerate(rest):
            await _learn((first,), failing)
            seconds = await _shared(rest[at + 1 :], (s for s in failing if not s.has(first)))
            pairs += (Condition((first, second), is_either=True) for second in seconds)
        await _learn(tuple({trait for pair in pairs for trait in pair.traits}), independent)
    widest = _PAIR_NARROWS_TO * share(best)
    pairs = [pair for pair in pairs if pair not in besides and share(pair) <= widest]
    best = min(filter(both_matter, pairs), key=share, default=best)
    return best if share(best) < _NEARLY_ALL else None


async def is_borne_out(condition: Condition[Case], samples: Sequence[Sample[Case]]) -> bool:
    await _learn(condition.traits, samples)
    independent = [sample for sample in samples if not sample.is_derived]
    return (
        all(condition.holds(sample) for sample in samples if sample.failed)
        and condition.tally(samples).others >= FEWEST_OTHERS
        and condition.tally(independent).is_beyond_luck
    )


def only_when(condition: Condition[Case], samples: Sequence[Sample[Case]]) -> Sentence:
    counts = condition.tally(samples)._asdict()
    first, second = condition.traits[0].clause, condition.traits[-1].clause
    if len(condition.traits) == 1:
        return tr(
            "It fails only when {clause}: {failed:,} of {having:,} such tests failed, "
            "and none of the {others:,} others.",
            clause=first,
            **counts,
        )
    if condition.is_either:
        return tr(
            "It fails only when {first}, or when {second}: {failed:,} of {having:,} such tests "
            "failed, and none of the {others:,} others.",
            first=first,
            second=second,
            **counts,
        )
    return tr(
        "It fails only when {first}, and {second}: {failed:,} of {having:,} such tests failed, "
        "and none of the {others:,} others.",
        first=first,
        second=second,
        **counts,
    )


def almost_everywhere(samples: Sequence[Sample[Case]]) -> Sentence | None:
    failed, tests = _blind_failures(samples)
    if tests < _FEWEST_FOR_ALL or failed < _NEARLY_ALL * tests:
        return None
    return tr(
        "It fails almost everywhere: {failed:,} of {tests:,} tests failed.",
        failed=failed,
        tests=tests,
    )


def on_most_inputs(samples: Sequence[Sample[Case]]) -> Sentence | None:
    """For want of a condition. It still tells that the fault lies in no corner."""
    failed, tests = _blind_failures(samples)
    if tests < _FEWEST_FOR_MOST or failed < _MOST * tests:
        return None
    return tr(
        "It fails on most inputs: {failed:,} of {tests:,} tests failed.", failed=failed, tests=tests
    )


def _blind_failures(samples: Sequence[Sample[Case]]) -> tuple[int, int]:
    failures = [sample.failed for sample in samples if sample.is_blind]
    return sum(failures), len(failures)


async def _shared(traits: Traits[Case], samples: Iterable[Sample[Case]]) -> Traits[Case]:
    async for sample in paced(samples):
        traits = tuple(filter(sample.has, traits))
    return traits


async def _learn(traits: Traits[Case], samples: Iterable[Sample[Case]]) -> None:
    """Find the traits ahead of need, with pauses for the page to answer its user."""
    async for sample in paced(samples):
        for trait in traits:
            sample.has(trait)
