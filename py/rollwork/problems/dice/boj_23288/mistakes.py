"""Known mistakes in Baekjoon 23288."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import product

from rollwork.machines.die import STANDARD, Cell
from rollwork.problems.dice.boj_23288.model import MODEL, START, Region, regions
from rollwork.problems.dice.kit.roll_mistakes import one_roll_wrong, spin_forgotten
from rollwork.problems.dice.rolling import mirrored
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import each_case_as
from rollwork.problems.trace import Grid
from rollwork.sentences import tr

_last_regions = lru_cache(maxsize=1)(regions)
"""Dozens of models are run on each map in turn, and most of a run is finding its regions."""
_JOURNEY = replace(MODEL, regions=lambda grid: _last_regions(tuple(map(tuple, grid))))
_WITH_CORNERS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def _all_equal_cells(grid: Grid) -> Callable[[Cell], Region]:
    cells = list(product(range(len(grid[0])), range(0, -len(grid), -1)))
    holding = cache(lambda number: frozenset((x, y) for x, y in cells if grid[-y][x] == number))
    return lambda cell: holding(grid[-cell[1]][cell[0]])


def _counted_once(counts_itself: bool, grid: Grid) -> Callable[[Cell], Region]:
    region_of = regions(grid)
    counted: set[Region] = set()

    def unvisited(cell: Cell) -> Region:
        if (region := region_of(cell)) in counted:
            return frozenset([cell] if counts_itself else [])
        counted.add(region)
        return region

    return unvisited


MISTAKES = [
    Mistake(
        "east-west",
        tr("The die's east and west faces are swapped, at the start or in its rolls."),
        tr("Which face is underneath after the very first move?"),
        replace(_JOURNEY, start=mirrored(START)),
    ),
    Mistake(
        "north-south",
        tr("The die's north and south faces are swapped, at the start or in its rolls."),
        tr("This die may be the mirror image of the one on your desk. Where does its 2 start?"),
        replace(_JOURNEY, start=STANDARD),
    ),
    Mistake(
        "rolls-reversed",
        tr("The faces tip the opposite way in every roll, or the die starts half a turn round."),
        tr("When a die rolls east, does its east face go up or down?"),
        replace(_JOURNEY, start=mirrored(STANDARD)),
    ),
    Mistake(
        "turns-reversed",
        tr("The heading turns the wrong way: clockwise and anticlockwise are swapped."),
        tr("With north at the top of the map, what comes clockwise after east?"),
        replace(_JOURNEY, turn=lambda die, number: -_JOURNEY.turn(die, number)),
    ),
    Mistake(
        "turns-when-equal",
        tr("The heading turns when the bottom face equals the cell's number."),
        tr("A comparison has three outcomes."),
        replace(_JOURNEY, turn=lambda die, number: _JOURNEY.turn(die, number) or -1),
        replace(_JOURNEY, turn=lambda die, number: _JOURNEY.turn(die, number) or 1),
    ),
    Mistake(
        "top-compared",
        tr("The top face is compared with the cell's number, instead of the bottom face."),
        tr("Which face touches the map?"),
        replace(_JOURNEY, turn=lambda die, number: (die.top > number) - (die.top < number)),
    ),
    Mistake(
        "reversal-forgotten",
        tr("The heading is reversed at the edge for one roll only, and not for good."),
        tr("After the die has come back from an edge, which heading does it turn from?"),
        replace(_JOURNEY, turns_from=lambda heading, move: heading),
    ),
    Mistake(
        "corners-join",
        tr("Cells that touch only at a corner are counted as one region."),
        tr("A region is as far as you can walk on equal numbers. Which steps are allowed?"),
        replace(_JOURNEY, regions=lambda grid: regions(grid, _WITH_CORNERS)),
    ),
    Mistake(
        "whole-map",
        tr("Every equal number on the map is counted, whether it is joined to the cell or not."),
        tr("Two cells can hold the same number and lie in different regions."),
        replace(_JOURNEY, regions=_all_equal_cells),
    ),
    Mistake(
        "size-only",
        tr("A move scores the size of the region alone."),
        tr("Is a region of nines worth the same as a region of ones?"),
        replace(_JOURNEY, points=lambda number, region: len(region)),
    ),
    Mistake(
        "visited-left-over",
        tr("Cells stay marked as visited, so a region counts in full only the first time."),
        tr("The die can land in a region again. Where are your marks cleared?"),
        *(replace(_JOURNEY, regions=partial(_counted_once, itself)) for itself in (True, False)),
    ),
    Mistake(
        "move-count",
        tr("The die makes one move too few, or one too many."),
        tr("How many times does your loop run when there is one move?"),
        each_case_as(_JOURNEY, lambda case: case._replace(moves=max(0, case.moves - 1))),
        each_case_as(_JOURNEY, lambda case: case._replace(moves=case.moves + 1)),
    ),
    *one_roll_wrong(lambda roll: replace(_JOURNEY, roll=roll)),
    spin_forgotten(lambda roll: replace(_JOURNEY, roll=roll), START),
]
