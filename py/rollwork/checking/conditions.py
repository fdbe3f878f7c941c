"""When a solution fails: the narrowest trait, or pair of traits, that all its failing tests have.

Nothing here runs a solution. It only weighs tests that have been judged.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import Generic, NamedTuple

from rollwork.checking.suite import Test
from rollwork.problems.kit import Trait
from rollwork.problems.models import Case
from rollwork.sentences import Sentence, tr

FEWEST_OTHERS = 100
"""So many tests without a condition must pass before it is stated."""

_NEARLY_ALL = 0.9
_FEWEST_FOR_A_SHARE = 30
_LUCK = 0.001
"""The most that the chance may be of so many failures all having a trait that does not matter."""
_PAIR_NARROWS_TO = 0.75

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

    def has(self, *traits: Trait[Case]) -> bool:
        for trait in traits:
            if trait not in self._known:
                self._known[trait] = trait.holds(self.test.cases)
            if not self._known[trait]:
                return False
        return True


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


def tally(traits: Traits[Case], samples: Sequence[Sample[Case]]) -> Tally:
    having = [sample for sample in samples if sample.has(*traits)]
    return Tally(sum(each.failed for each in having), len(having), len(samples) - len(having))


def shared(traits: Sequence[Trait[Case]], samples: Sequence[Sample[Case]]) -> Traits[Case]:
    """Those that every failing test has."""
    failing = [sample for sample in samples if sample.failed]
    return tuple(trait for trait in traits if all(sample.has(trait) for sample in failing))


def narrowest(traits: Sequence[Trait[Case]], samples: Sequence[Sample[Case]]) -> Traits[Case]:
    """The condition most worth trying to refute. It is empty if there is none."""
    common = shared(traits, samples)
    blind = [sample for sample in samples if sample.is_blind]
    independent = [sample for sample in samples if not sample.is_derived]

    def share(condition: Traits[Case]) -> float:
        return tally(condition, blind).share

    def both_matter(pair: Traits[Case]) -> bool:
        among = ([sample for sample in independent if sample.has(trait)] for trait in pair)
        return all(tally(pair, each).is_beyond_luck for each in among)

    best: Traits[Case] = min(((trait,) for trait in common), key=share, default=())
    pairs = (p for p in combinations(common, 2) if share(p) <= _PAIR_NARROWS_TO * share(best))
    best = min(filter(both_matter, pairs), key=share, default=best)
    return best if share(best) < _NEARLY_ALL else ()


def is_borne_out(condition: Traits[Case], samples: Sequence[Sample[Case]]) -> bool:
    independent = [sample for sample in samples if not sample.is_derived]
    return (
        shared(condition, samples) == condition
        and tally(condition, samples).others >= FEWEST_OTHERS
        and tally(condition, independent).is_beyond_luck
    )


def only_when(condition: Traits[Case], samples: Sequence[Sample[Case]]) -> Sentence:
    counts = tally(condition, samples)._asdict()
    if len(condition) == 1:
        return tr(
            "It fails only when {clause}: {failed:,} of {having:,} such tests failed, "
            "and none of the {others:,} others.",
            clause=condition[0].clause,
            **counts,
        )
    return tr(
        "It fails only when {first}, and {second}: {failed:,} of {having:,} such tests failed, "
        "and none of the {others:,} others.",
        first=condition[0].clause,
        second=condition[1].clause,
        **counts,
    )


def almost_everywhere(samples: Sequence[Sample[Case]]) -> Sentence | None:
    blind = [sample for sample in samples if sample.is_blind]
    failed = sum(sample.failed for sample in blind)
    if len(blind) < _FEWEST_FOR_A_SHARE or failed < _NEARLY_ALL * len(blind):
        return None
    return tr(
        "It fails almost everywhere: {failed:,} of {tests:,} tests failed.",
        failed=failed,
        tests=len(blind),
    )
