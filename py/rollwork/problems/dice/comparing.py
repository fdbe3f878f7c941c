"""When two dice are the same die, and how to show that they are or are not."""

from collections.abc import Callable, Hashable, Sequence
from itertools import accumulate
from operator import itemgetter

from rollwork.machines.die import Die, Face, orientations
from rollwork.problems.dice.rolling import mirrored

Faces = tuple[Face, ...]
"""A `Die` as a plain tuple, which is quicker to make."""
Pair = tuple[int, int]
"""The indices of two dice."""

_TURNS = [itemgetter(*sides) for sides in orientations(Die(*range(6)))]
_GRAND_TOUR = "NNNENNNENNNWNNNWNNNENNN"
"""23 turns that take a die through all 24 orientations."""


def poses(die: Die) -> list[Faces]:
    """The die turned in each of the 24 ways. Some look alike if values repeat."""
    return [turn(die) for turn in _TURNS]


def signature(die: Die) -> Faces:
    """Equal for two dice exactly when one can be turned to match the other."""
    return min(poses(die))


def opposite_pairs(die: Die) -> Hashable:
    """Equal for two dice exactly when they match or are mirror images."""
    return min(signature(die), signature(mirrored(die)))


def numbers(die: Die) -> Hashable:
    return tuple(sorted(die))


def first_pair(dice: Sequence[Die], key: Callable[[Die], Hashable] = signature) -> Pair | None:
    """The first die that shares its key with an earlier one, after that one."""
    seen: dict[Hashable, int] = {}
    for index, die in enumerate(dice):
        if (earlier := seen.setdefault(key(die), index)) != index:
            return earlier, index
    return None


def tour(die: Die) -> str:
    """Turns that show every look of a die, and stop at the last new one."""
    looks = list(accumulate(_GRAND_TOUR, Die.roll, initial=die))
    return _GRAND_TOUR[: max(map(looks.index, looks))]
