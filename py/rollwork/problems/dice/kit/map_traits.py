"""What happens in some runs of a die over a map and not in others: Baekjoon 14499 and 23288."""

from collections.abc import Iterable
from itertools import pairwise

from rollwork.problems.dice.boj_14499.model import State as TripState
from rollwork.problems.dice.boj_23288.model import State as JourneyState
from rollwork.problems.dice.maps import LONGEST_SIDE
from rollwork.problems.trace import Grid
from rollwork.problems.traits import Tests
from rollwork.sentences import tr


def route(states: Iterable[TripState | JourneyState]) -> str:
    return "".join(b.move or "" for a, b in pairwise(states) if a.cell != b.cell)


MAPS: Tests[Grid] = [
    (tr("the map is not square"), lambda grid: len(grid) != len(grid[0])),
    (tr("the map has more rows than columns"), lambda grid: len(grid) > len(grid[0])),
    (tr("the map has more columns than rows"), lambda grid: len(grid) < len(grid[0])),
    (
        tr("a side of the map is as long as the judge allows"),
        lambda grid: LONGEST_SIDE in (len(grid), len(grid[0])),
    ),
]
RETURNS = tr("the die comes back to a cell")
