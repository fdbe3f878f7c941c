"""The list of problems. On broken input that resembles several equally, the earliest is blamed."""

from rollwork.problems.base import AnyProblem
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
from rollwork.problems.gears.boj_14891 import FourGears
from rollwork.problems.gears.boj_15662 import ManyGears
from rollwork.problems.gears.swea_4013 import Magnets

_ALL: list[AnyProblem] = [
    RollTheDie(),
    FourGears(),
    SnakesOne(),
    SnakesTwo(),
    ManyGears(),
    Magnets(),
    CopyingDie(),
    ScoringDie(),
    DieGame(),
    DiceOne(),
    DiceTwo(),
    DiceThree(),
    DiceFour(),
    FewestRolls(),
    QuickestWayUp(),
    MatrixBoard(),
    TakingTurns(),
]

PROBLEMS = {problem.id: problem for problem in _ALL}
