"""The list of problems. On broken input that resembles several equally, the earliest is blamed."""

from rollwork.problems.boards.boj_16928 import FewestRolls
from rollwork.problems.boards.hackerrank_quickest_way_up import QuickestWayUp
from rollwork.problems.boards.leetcode_909 import MatrixBoard
from rollwork.problems.boards.nptel_snakes_1 import SnakesOne
from rollwork.problems.boards.nptel_snakes_2 import SnakesTwo
from rollwork.problems.boards.uva_11459 import TakingTurns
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
    composed(SnakesOne()),
    composed(SnakesTwo()),
    boj_15662.PROBLEM,
    swea_4013.PROBLEM,
    composed(CopyingDie()),
    composed(ScoringDie()),
    composed(DieGame()),
    composed(DiceOne()),
    composed(DiceTwo()),
    composed(DiceThree()),
    composed(DiceFour()),
    composed(FewestRolls()),
    composed(QuickestWayUp()),
    composed(MatrixBoard()),
    composed(TakingTurns()),
]

PROBLEMS = {problem.id: problem for problem in _ALL}
