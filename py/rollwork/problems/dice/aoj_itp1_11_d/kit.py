"""What checking a solution to Dice IV needs."""

from rollwork.problems.dice.aoj import die_of
from rollwork.problems.dice.aoj_itp1_11_d import PROBLEM
from rollwork.problems.dice.aoj_itp1_11_d.mistakes import MISTAKES
from rollwork.problems.dice.aoj_itp1_11_d.tests import GENERATOR
from rollwork.problems.dice.kit.traits import PAIRS, all_twins
from rollwork.problems.dice.same_dice import Dice
from rollwork.problems.kit import CheckKit
from rollwork.problems.traits import Tests, traits
from rollwork.sentences import tr

_SETS: Tests[Dice] = [
    *PAIRS,
    (tr("there are more than two dice"), lambda dice: len(dice) > 2),
    (tr("two dice that are not neighbours are the same"), all_twins(lambda _, a, b: b > a + 1)),
    (tr("the first die is the same as another"), all_twins(lambda _, a, b: a == 0)),
    (tr("two dice after the first are the same"), all_twins(lambda _, a, b: a > 0)),
    (tr("the last die is the same as another"), all_twins(lambda dice, a, b: b == len(dice) - 1)),
]
TRAITS = traits(_SETS)

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    growing=lambda n: PROBLEM.format.write([[die_of(*range(at, at + 6)) for at in range(n)]]),
)
