"""What happens in the right run of some inputs of LeetCode 909 and not of others."""

from rollwork.problems.boards.kit.jumps import has_circle
from rollwork.problems.boards.kit.traits import OPEN_BOARD, BoardTests, of_a_search, of_cases
from rollwork.problems.boards.leetcode_909.model import Matrix
from rollwork.sentences import tr

_MATRIX: BoardTests[Matrix] = {
    tr("a jump starts in a row that runs from right to left"): lambda case: any(
        (start - 1) // case.side % 2 for start in case.jumps
    ),
    tr("n is odd"): lambda case: case.side % 2,
    tr("n is even"): lambda case: case.side % 2 == 0,
    tr("n is 2"): lambda case: case.side == 2,
    tr("n is above 10"): lambda case: case.side > 10,
    tr("a jump ends where another starts"): lambda c: c.jumps.keys() & c.jumps.values(),
    tr("two jumps end on the same square"): lambda c: len({*c.jumps.values()}) < len(c.jumps),
    tr("jumps lead round in a circle"): lambda case: has_circle(case.jumps),
}
TRAITS = [*of_a_search(Matrix.game, OPEN_BOARD), *of_cases(_MATRIX)]
