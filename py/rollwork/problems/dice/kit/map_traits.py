"""What happens in some runs of a die over a map and not in others: Baekjoon 14499 and 23288."""

from rollwork.problems.dice.maps import LONGEST_SIDE
from rollwork.problems.trace import Grid
from rollwork.problems.traits import Tests
from rollwork.sentences import tr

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
