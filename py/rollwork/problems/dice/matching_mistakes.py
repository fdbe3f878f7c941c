"""Known mistakes in comparing two dice, shared by AOJ's Dice III and Dice IV."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import compress, permutations, product

from rollwork.machines.die import Die, orientations
from rollwork.problems.dice import aoj, likeness
from rollwork.problems.dice.rolling import rolled, visible_faces
from rollwork.problems.legacy import AnyProblem, Mistake

Comparison = Callable[[Die, Die], bool]
"""Whether two dice are taken to be the same."""

_QUARTER_TURNS = ("N", "E", "NES")
"""One about each axis. The last spins the die where it stands."""


def comparing_mistakes(under: Callable[[Comparison], AnyProblem]) -> list[Mistake]:
    """`under` gives the problem with another comparison."""
    by_value = [_by_first_found(faces) for faces in (1, 2)]
    return [
        Mistake(
            "found-by-value",
            "A face is found by its value, which goes wrong when values repeat.",
            "If two faces show the number that you look for, which of them does your search take?",
            *map(under, [*by_value, *map(_other_way_round, by_value), _by_positions]),
        ),
        Mistake(
            "mirror-image",
            "A die and its mirror image are taken to be the same.",
            "Swap the left and right faces of a real die. Can any turn undo that?",
            under(_by(likeness.opposite_pairs)),
        ),
        Mistake(
            "numbers-only",
            "Dice with the same numbers are taken to be the same, wherever those numbers are.",
            "Can turning a die make two opposite faces into neighbours?",
            under(_by(likeness.numbers)),
            under(_by(frozenset)),
        ),
        Mistake(
            "never-turned",
            "The dice are compared only as they lie, and never turned.",
            "The same die gives another six numbers once it has been rolled.",
            under(_by(tuple)),
        ),
        Mistake(
            "sixteen-ways",
            "Only 16 of a die's 24 orientations are tried.",
            "Count the different orientations that your loops reach. Does each face get on top?",
            *(under(_about_two_axes(*axes)) for axes in permutations(_QUARTER_TURNS, 2)),
        ),
        Mistake(
            "three-faces",
            "Only the top, front and right faces are compared.",
            "On these dice, the faces in view say nothing about the hidden ones.",
            under(_by_visible_faces),
            under(_other_way_round(_by_visible_faces)),
        ),
    ]


def _by(key: Callable[[Die], Hashable]) -> Comparison:
    known = lru_cache(key)
    return lambda first, second: known(first) == known(second)


def _other_way_round(same: Comparison) -> Comparison:
    return lambda first, second: same(second, first)


def _by_first_found(faces: int) -> Comparison:
    """Finds the top (1 face), or the top and the front (2), as `list.index` would."""

    def same(first: Die, second: Die) -> bool:
        if not likeness.same(first, second):
            return False
        found = tuple(map(aoj.listed(second).index, aoj.listed(first)[:faces]))
        return any(
            pose == first and aoj.listed(Die(*positions))[:faces] == found
            for pose, positions in zip(
                likeness.poses(second), likeness.poses(aoj.COUNTING), strict=True
            )
        )

    return same


def _by_positions(first: Die, second: Die) -> bool:
    """Finds every face by its value, so that any repeat gives an impossible die."""
    return likeness.same(first, second) and len(set(first)) == len(first)


def _about_two_axes(outer: str, inner: str) -> Comparison:
    reached = {rolled(aoj.COUNTING, outer * i + inner * j) for i, j in product(range(4), repeat=2)}
    tried = [pose in reached for pose in likeness.poses(aoj.COUNTING)]
    return lambda first, second: (
        likeness.same(first, second) and first in compress(likeness.poses(second), tried)
    )


def _by_visible_faces(first: Die, second: Die) -> bool:
    shown = visible_faces(first)
    return set(shown) <= set(second) and shown in map(visible_faces, orientations(second))
