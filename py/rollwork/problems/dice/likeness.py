"""When two dice are the same die, and how to show that they are or are not."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from operator import itemgetter

from rollwork.machines.die import MOVES, Die, Face, orientations
from rollwork.problems.dice.rolling import UNTURNED, mirrored

Faces = tuple[Face, ...]
"""A `Die` as a plain tuple, which is quicker to make."""
Pair = tuple[int, int]
"""The indices of two dice."""


@cache
def _turns() -> list[Callable[[Die], Faces]]:
    return [itemgetter(*positions) for positions in orientations(UNTURNED)]


def poses(die: Die) -> list[Faces]:
    """The die turned in each of the 24 ways. Some look alike if values repeat."""
    return [turn(die) for turn in _turns()]


def same(first: Die, second: Die) -> bool:
    return sum(first) == sum(second) and first in poses(second)


def signature(die: Die) -> Faces:
    """Equal for two dice exactly when one can be turned to match the other."""
    return min(poses(die))


def opposite_pairs(die: Die) -> Hashable:
    """Equal for two dice exactly when they match or are mirror images."""
    return min(signature(die), signature(mirrored(die)))


def numbers(die: Die) -> Hashable:
    return tuple(sorted(die))


def first_pair(dice: Sequence[Die], key: Callable[[Die], Hashable]) -> Pair | None:
    """The first die that shares its key with an earlier one, after that one."""
    seen: dict[Hashable, int] = {}
    for index, die in enumerate(dice):
        if (earlier := seen.setdefault(key(die), index)) != index:
            return earlier, index
    return None


def most_alike(dice: Sequence[Die]) -> tuple[Pair, str]:
    """Among dice that all differ, a pair that is easiest to mistake for a match, and why not."""
    if pair := first_pair(dice, opposite_pairs):
        return pair, "they are mirror images"
    if pair := first_pair(dice, numbers):
        return pair, "they have the same numbers, but not the same ones opposite each other"
    return (0, 1), "they do not have the same six numbers"


@cache
def _grand_tour() -> str:
    """23 turns that take a die through all 24 orientations."""

    def extend(path: list[Die], moves: str) -> str | None:
        if len(path) == len(_turns()):
            return moves
        for move in MOVES:
            turned = path[-1].roll(move)
            if turned not in path and (found := extend([*path, turned], moves + move)):
                return found
        return None

    return extend([UNTURNED], "") or ""


def tour(die: Die) -> str:
    """Turns that show every look of a die, and stop at the last new one."""
    unseen = set(poses(die)) - {die}
    moves = ""
    while unseen:
        moves += _grand_tour()[len(moves)]
        die = die.roll(moves[-1])
        unseen.discard(die)
    return moves
