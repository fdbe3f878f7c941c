"""What checking needs, for each problem of the catalogue."""

from collections.abc import Sequence
from typing import Any

from rollwork.problems.catalogue import PROBLEMS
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

_PARTS: dict[str, tuple[Generator[Any], Sequence[Mistake[Any]], Sequence[Trait[Any]]]] = {
    "zoj-1208": (rolling_tests.ZOJ_1208, zoj_mistakes.ZOJ_1208, dice_traits.ZOJ_1208),
    "uva-10409": (rolling_tests.UVA_10409, dice_rolling.UVA_10409, dice_traits.UVA_10409),
    "aoj-itp1-11-a": (rolling_tests.DICE_I, dice_rolling.DICE_I, dice_traits.DICE_I),
    "aoj-itp1-11-b": (faces_tests.DICE_II, dice_faces.DICE_II, dice_traits.DICE_II),
    "aoj-itp1-11-c": (faces_tests.DICE_III, dice_faces.DICE_III, dice_traits.DICE_III),
    "aoj-itp1-11-d": (faces_tests.DICE_IV, dice_faces.DICE_IV, dice_traits.DICE_IV),
    "boj-14499": (maps_tests.BOJ_14499, dice_maps.BOJ_14499, map_traits.BOJ_14499),
    "boj-23288": (journeys.BOJ_23288, dice_maps.BOJ_23288, map_traits.BOJ_23288),
    "boj-14891": (gear_tests.BOJ_14891, gear_mistakes.BOJ_14891, gear_traits.BOJ_14891),
    "boj-15662": (gear_tests.BOJ_15662, gear_mistakes.BOJ_15662, gear_traits.BOJ_15662),
    "swea-4013": (gear_tests.SWEA_4013, gear_mistakes.SWEA_4013, gear_traits.SWEA_4013),
    "nptel-snakes-1": (matches.NPTEL_1, match_mistakes.NPTEL_1, board_traits.NPTEL_1),
    "nptel-snakes-2": (matches.NPTEL_2, match_mistakes.NPTEL_2, board_traits.NPTEL_2),
    "uva-11459": (matches.UVA_11459, match_mistakes.UVA_11459, board_traits.UVA_11459),
    "boj-16928": (two_lists.BOJ_16928, board_searches.BOJ_16928, board_traits.BOJ_16928),
    "hackerrank-quickest-way-up": (
        two_lists.HACKERRANK,
        board_searches.HACKERRANK,
        board_traits.HACKERRANK,
    ),
    "leetcode-909": (matrix.LEETCODE_909, board_searches.LEETCODE_909, board_traits.LEETCODE_909),
}

KITS: dict[str, AnyKit] = {id: CheckKit(PROBLEMS[id], *parts) for id, parts in _PARTS.items()}
