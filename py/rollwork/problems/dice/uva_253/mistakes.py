"""Known mistakes in UVa 253."""

from rollwork.machines.die import Die, Face
from rollwork.problems.dice.comparing import numbers, opposite_pairs
from rollwork.problems.dice.kit.same_dice_mistakes import (
    BY_FIRST_FOUND,
    Comparison,
    compared_by,
    either_way,
    in_sixteen_ways,
    keyed_by,
)
from rollwork.problems.dice.rolling import mirrored
from rollwork.problems.dice.uva_253.model import MODEL
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import Misprinted, first_case_only
from rollwork.sentences import tr


def _opposites(cube: Die) -> set[frozenset[Face]]:
    pairs = (cube.top, cube.bottom), (cube.north, cube.south), (cube.east, cube.west)
    return set(map(frozenset, pairs))


def _left_before_right(same: Comparison) -> Comparison:
    """A search through this input meets the left face first, unlike one through AOJ's."""
    return lambda first, second: same(mirrored(first), mirrored(second))


MISTAKES = [
    Mistake(
        "mirror-image",
        tr("A cube and its mirror image are taken to be the same."),
        tr(
            "Swap the left and right faces of a cube. The same colours are still opposite each "
            "other, but can any turn undo the swap?"
        ),
        keyed_by(MODEL, opposite_pairs),
    ),
    Mistake(
        "pair-used-twice",
        tr("Pairs of opposite faces are compared, and one pair may stand for several."),
        tr(
            "What if a cube has the same pair twice? Even mirror images have the same pairs, so "
            "try turning the cube instead."
        ),
        keyed_by(MODEL, lambda cube: frozenset(_opposites(cube))),
        *(
            compared_by(MODEL, same)
            for same in either_way(lambda first, second: _opposites(first) <= _opposites(second))
        ),
    ),
    Mistake(
        "colours-only",
        tr("Cubes with the same colours are taken to be the same, wherever those colours are."),
        tr("Can turning a cube make two opposite faces into neighbours?"),
        keyed_by(MODEL, numbers),
        keyed_by(MODEL, frozenset),
    ),
    Mistake(
        "found-by-colour",
        tr("A face is found by its colour, but several faces have that colour."),
        tr("If two faces have the colour that you look for, which of them does your search take?"),
        *(compared_by(MODEL, _left_before_right(same)) for same in BY_FIRST_FOUND),
    ),
    Mistake(
        "never-turned",
        tr("The cubes are compared only as they lie, and never turned."),
        tr("The same cube gives another six letters once it has been turned."),
        keyed_by(MODEL, tuple),
    ),
    Mistake(
        "sixteen-ways",
        tr("Only 16 of a cube's 24 orientations are tried."),
        tr("Count the different orientations that your loops reach. Does each face get on top?"),
        *in_sixteen_ways(MODEL),
    ),
    Mistake(
        "first-line-only",
        tr("Only the first line of the input is read."),
        tr("Nothing says how many cases there are: they go on until the input ends."),
        first_case_only(MODEL),
    ),
    Mistake(
        "not-in-capitals",
        tr("The answers are not in capital letters."),
        tr("A truth value that is printed as it is does not come out as TRUE or FALSE."),
        Misprinted(MODEL, str.title),
        Misprinted(MODEL, str.lower),
    ),
]
