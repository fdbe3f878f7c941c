"""The list of problems. On broken input that resembles several equally, the earliest is blamed."""

from rollwork.problems.base import AnyProblem
from rollwork.problems.boards.nptel_snakes_1 import SnakesOne
from rollwork.problems.boards.nptel_snakes_2 import SnakesTwo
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
]

PROBLEMS = {problem.id: problem for problem in _ALL}
