"""What is true of some pairs of cubes and not of others."""

from rollwork.machines.die import Die
from rollwork.problems.dice.comparing import first_pair, numbers, opposite_pairs
from rollwork.problems.dice.same_dice import Dice
from rollwork.problems.traits import SEVERAL_CASES, Tests, traits
from rollwork.sentences import tr


def _has_equal_opposites(cube: Die) -> bool:
    return cube.top == cube.bottom or cube.north == cube.south or cube.east == cube.west


PAIRS: Tests[Dice] = [
    (tr("two cubes are painted in the same way"), lambda pair: bool(first_pair(pair))),
    (tr("two cubes are painted differently"), lambda pair: not first_pair(pair)),
    (
        tr("two cubes match only once one is turned"),
        lambda pair: pair[0] != pair[1] and bool(first_pair(pair)),
    ),
    (
        tr("two different cubes are mirror images"),
        lambda pair: bool(first_pair(pair, opposite_pairs)) and not first_pair(pair),
    ),
    (
        tr("two different cubes have each colour on the same number of faces"),
        lambda pair: bool(first_pair(pair, numbers)) and not first_pair(pair),
    ),
    (tr("a cube has all three colours"), lambda pair: any(len(set(cube)) == 3 for cube in pair)),
    (
        tr("a cube has one colour on two opposite faces"),
        lambda pair: any(map(_has_equal_opposites, pair)),
    ),
]
TRAITS = [*traits(PAIRS), SEVERAL_CASES]
