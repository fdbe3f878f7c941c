"""The list of problems. On broken input that resembles several equally, the earliest is blamed."""

from rollwork.problems.boards import (
    boj_16928,
    hackerrank_quickest_way_up,
    leetcode_909,
    nptel_snakes_1,
    nptel_snakes_2,
    uva_11459,
)
from rollwork.problems.dice import (
    aoj_itp1_11_a,
    aoj_itp1_11_b,
    aoj_itp1_11_c,
    aoj_itp1_11_d,
    boj_14499,
    boj_23288,
    uva_253,
    uva_10409,
    zoj_1208,
)
from rollwork.problems.gears import boj_14891, boj_15662, swea_4013
from rollwork.problems.problem import AnyProblem

_ALL: list[AnyProblem] = [
    zoj_1208.PROBLEM,
    boj_14891.PROBLEM,
    nptel_snakes_1.PROBLEM,
    nptel_snakes_2.PROBLEM,
    boj_15662.PROBLEM,
    swea_4013.PROBLEM,
    boj_14499.PROBLEM,
    boj_23288.PROBLEM,
    uva_10409.PROBLEM,
    aoj_itp1_11_a.PROBLEM,
    aoj_itp1_11_b.PROBLEM,
    aoj_itp1_11_c.PROBLEM,
    aoj_itp1_11_d.PROBLEM,
    uva_253.PROBLEM,
    boj_16928.PROBLEM,
    hackerrank_quickest_way_up.PROBLEM,
    leetcode_909.PROBLEM,
    uva_11459.PROBLEM,
]

PROBLEMS = {problem.id: problem for problem in _ALL}
FIRST_PROBLEM = _ALL[0]
