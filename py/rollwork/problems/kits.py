"""What checking needs, for each problem of the catalogue."""

from collections.abc import Sequence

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
    uva_10409,
    zoj_1208,
)
from rollwork.problems.gears import boj_14891, boj_15662, swea_4013
from rollwork.problems.generators import (
    board_traits,
    dice_traits,
    gear_traits,
    journeys,
    map_traits,
    matches,
    matrix,
    two_lists,
)
from rollwork.problems.generators import dice_faces as faces_tests
from rollwork.problems.generators import dice_maps as maps_tests
from rollwork.problems.generators import dice_rolling as rolling_tests
from rollwork.problems.generators import gears as gear_tests
from rollwork.problems.kit import AnyKit, CheckKit, Generator, Mistake, Trait
from rollwork.problems.mistakes import board_searches, dice_faces, dice_maps, dice_rolling
from rollwork.problems.mistakes import gears as gear_mistakes
from rollwork.problems.mistakes import matches as match_mistakes
from rollwork.problems.mistakes import zoj_1208 as zoj_mistakes
from rollwork.problems.models import Case
from rollwork.problems.problem import Problem


def _kit(
    problem: Problem[Case],
    generator: Generator[Case],
    mistakes: Sequence[Mistake[Case]],
    traits: Sequence[Trait[Case]],
) -> AnyKit:
    """Here mypy sees that the four share one kind of case. In a list of any kits it would not."""
    return CheckKit(problem, generator, mistakes, traits)


_ALL = [
    _kit(zoj_1208.PROBLEM, rolling_tests.ZOJ_1208, zoj_mistakes.ZOJ_1208, dice_traits.ZOJ_1208),
    _kit(uva_10409.PROBLEM, rolling_tests.UVA_10409, dice_rolling.UVA_10409, dice_traits.UVA_10409),
    _kit(aoj_itp1_11_a.PROBLEM, rolling_tests.DICE_I, dice_rolling.DICE_I, dice_traits.DICE_I),
    _kit(aoj_itp1_11_b.PROBLEM, faces_tests.DICE_II, dice_faces.DICE_II, dice_traits.DICE_II),
    _kit(aoj_itp1_11_c.PROBLEM, faces_tests.DICE_III, dice_faces.DICE_III, dice_traits.DICE_III),
    _kit(aoj_itp1_11_d.PROBLEM, faces_tests.DICE_IV, dice_faces.DICE_IV, dice_traits.DICE_IV),
    _kit(boj_14499.PROBLEM, maps_tests.BOJ_14499, dice_maps.BOJ_14499, map_traits.BOJ_14499),
    _kit(boj_23288.PROBLEM, journeys.BOJ_23288, dice_maps.BOJ_23288, map_traits.BOJ_23288),
    _kit(boj_14891.PROBLEM, gear_tests.BOJ_14891, gear_mistakes.BOJ_14891, gear_traits.BOJ_14891),
    _kit(boj_15662.PROBLEM, gear_tests.BOJ_15662, gear_mistakes.BOJ_15662, gear_traits.BOJ_15662),
    _kit(swea_4013.PROBLEM, gear_tests.SWEA_4013, gear_mistakes.SWEA_4013, gear_traits.SWEA_4013),
    _kit(nptel_snakes_1.PROBLEM, matches.NPTEL_1, match_mistakes.NPTEL_1, board_traits.NPTEL_1),
    _kit(nptel_snakes_2.PROBLEM, matches.NPTEL_2, match_mistakes.NPTEL_2, board_traits.NPTEL_2),
    _kit(uva_11459.PROBLEM, matches.UVA_11459, match_mistakes.UVA_11459, board_traits.UVA_11459),
    _kit(boj_16928.PROBLEM, two_lists.BOJ_16928, board_searches.BOJ_16928, board_traits.BOJ_16928),
    _kit(
        hackerrank_quickest_way_up.PROBLEM,
        two_lists.HACKERRANK,
        board_searches.HACKERRANK,
        board_traits.HACKERRANK,
    ),
    _kit(
        leetcode_909.PROBLEM,
        matrix.LEETCODE_909,
        board_searches.LEETCODE_909,
        board_traits.LEETCODE_909,
    ),
]

KITS = {kit.problem.id: kit for kit in _ALL}
