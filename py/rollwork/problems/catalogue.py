"""The list of problems. On broken input that resembles several equally, the earliest is blamed."""

from rollwork.problems.boards import (
    boj_16928,
    hackerrank_quickest_way_up,
    leetcode_909,
    nptel_snakes_1,
    nptel_snakes_2,
    uva_11459,
)
from rollwork.problems.dice.aoj_itp1_11_a import DiceOne
from rollwork.problems.dice.aoj_itp1_11_b import DiceTwo
from rollwork.problems.dice.aoj_itp1_11_c import DiceThree
from rollwork.problems.dice.aoj_itp1_11_d import DiceFour
from rollwork.problems.dice.boj_14499 import CopyingDie
from rollwork.problems.dice.boj_23288 import ScoringDie
from rollwork.problems.dice.uva_10409 import DieGame
from rollwork.problems.dice.zoj_1208 import RollTheDie
from rollwork.problems.gears import boj_14891, boj_15662, swea_4013
from rollwork.problems.legacy import composed
from rollwork.problems.problem import AnyProblem

_ALL: list[AnyProblem] = [
    composed(RollTheDie()),
    boj_14891.PROBLEM,
    nptel_snakes_1.PROBLEM,
    nptel_snakes_2.PROBLEM,
    boj_15662.PROBLEM,
    swea_4013.PROBLEM,
    composed(CopyingDie()),
    composed(ScoringDie()),
    composed(DieGame()),
    composed(DiceOne()),
    composed(DiceTwo()),
    composed(DiceThree()),
    composed(DiceFour()),
    boj_16928.PROBLEM,
    hackerrank_quickest_way_up.PROBLEM,
    leetcode_909.PROBLEM,
    uva_11459.PROBLEM,
]

PROBLEMS = {problem.id: problem for problem in _ALL}
