"""Known mistakes in Baekjoon 23288."""

from collections.abc import Sequence
from itertools import product

from rollwork.machines.die import STANDARD, Cell
from rollwork.problems.dice.boj_23288 import START, Rules, ScoringDie
from rollwork.problems.dice.maps import Grid
from rollwork.problems.dice.rolling import mirrored
from rollwork.problems.legacy import Mistake


class _WholeMap(ScoringDie):
    def region(self, grid: Grid, cell: Cell) -> frozenset[Cell]:
        number = grid[-cell[1]][cell[0]]
        cells = product(range(len(grid[0])), range(0, -len(grid), -1))
        return frozenset((x, y) for x, y in cells if grid[-y][x] == number)


def mistakes() -> Sequence[Mistake]:
    return [
        Mistake(
            "east-west",
            "The die's east and west faces are swapped, at the start or in its rolls.",
            "Which face is underneath after the very first move?",
            ScoringDie(Rules(start=mirrored(START))),
        ),
        Mistake(
            "north-south",
            "The die's north and south faces are swapped, at the start or in its rolls.",
            "This die may be the mirror image of the one on your desk. Where does its 2 start?",
            ScoringDie(Rules(start=STANDARD)),
        ),
        Mistake(
            "rolls-reversed",
            "The faces tip the opposite way in every roll, or the die starts half a turn round.",
            "When a die rolls east, does its east face go up or down?",
            ScoringDie(Rules(start=mirrored(STANDARD))),
        ),
        Mistake(
            "turns-reversed",
            "The heading turns the wrong way: clockwise and anticlockwise are swapped.",
            "With north at the top of the map, what comes clockwise after east?",
            ScoringDie(Rules(turns=(1, 0, -1))),
        ),
        Mistake(
            "turns-when-equal",
            "The heading turns when the bottom face equals the cell's number.",
            "A comparison has three outcomes.",
            ScoringDie(Rules(turns=(-1, -1, 1))),
            ScoringDie(Rules(turns=(-1, 1, 1))),
        ),
        Mistake(
            "top-compared",
            "The top face is compared with the cell's number, instead of the bottom face.",
            "Which face touches the map?",
            ScoringDie(Rules(compares_bottom=False)),
        ),
        Mistake(
            "reversal-forgotten",
            "The heading is reversed at the edge for one roll only, and not for good.",
            "After the die has come back from an edge, which heading does it turn from?",
            ScoringDie(Rules(stays_reversed=False)),
        ),
        Mistake(
            "corners-join",
            "Cells that touch only at a corner are counted as one region.",
            "A region is as far as you can walk on equal numbers. Which steps are allowed?",
            ScoringDie(Rules(links=[(dx, dy) for dx, dy in product((-1, 0, 1), repeat=2)])),
        ),
        Mistake(
            "whole-map",
            "Every equal number on the map is counted, whether it is joined to the cell or not.",
            "Two cells can hold the same number and lie in different regions.",
            _WholeMap(),
        ),
        Mistake(
            "size-only",
            "A move scores the size of the region alone.",
            "Is a region of nines worth the same as a region of ones?",
            ScoringDie(Rules(multiplies=False)),
        ),
    ]
