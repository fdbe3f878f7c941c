"""Known mistakes in rolling a die over a map: Baekjoon 14499 and 23288."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import product

from rollwork.machines.die import STANDARD, Cell, Die, Move
from rollwork.problems.dice import boj_14499, boj_23288
from rollwork.problems.dice.boj_14499 import State, Trip
from rollwork.problems.dice.boj_23288 import START, Region, regions
from rollwork.problems.dice.rolling import Roll, mirrored
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes.dice_tipping import (
    move_skipped,
    one_roll_wrong,
    reversing,
    spin_forgotten,
)
from rollwork.problems.mistakes.general import Lingering, each_case_as
from rollwork.problems.models import Model
from rollwork.problems.trace import Grid
from rollwork.sentences import tr

_last_regions = lru_cache(maxsize=1)(regions)
"""Dozens of models are run on each map in turn, and most of a run is finding its regions."""

_TRIP = boj_14499.MODEL
_JOURNEY = replace(boj_23288.MODEL, regions=lambda grid: _last_regions(tuple(map(tuple, grid))))
_WITH_CORNERS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def _with_hidden_pips(roll: Roll) -> Model[Trip]:
    """The numbers go wherever `roll` takes the faces of a standard die that they are written on."""

    def afresh() -> Model[Trip]:
        pips = STANDARD

        def carry(die: Die, move: Move) -> Die:
            nonlocal pips
            number_on, pips = dict(zip(pips, die, strict=True)), roll(pips, move)
            return Die(*map(number_on.__getitem__, pips))

        return replace(_TRIP, roll=carry)

    return Lingering(lambda cases: [afresh() for _ in cases])


# Tipping the faces the wrong way along a whole axis is not among these: the die starts blank, so
# its mirror image prints the same numbers.
BOJ_14499 = [
    Mistake(
        "x-as-column",
        tr("x is read as the column and y as the row."),
        tr("This is not a graph. Which of N and M is the limit on x?"),
        each_case_as(_TRIP, lambda case: case._replace(row=case.column, column=case.row)),
    ),
    Mistake(
        "cell-not-cleared",
        tr("A cell is not cleared after it gives its number to the die."),
        tr("What should the die find if it comes back to the same cell?"),
        replace(_TRIP, exchange=lambda bottom, number: (number or bottom, number or bottom)),
    ),
    Mistake(
        "cell-not-written",
        tr("A cell that holds 0 does not take the number on the bottom face."),
        tr("Numbers go both ways between the die and the map."),
        replace(_TRIP, exchange=lambda bottom, number: (number or bottom, 0)),
    ),
    Mistake(
        "face-cleared",
        tr("The bottom face is cleared after it gives its number to a cell."),
        tr("The two kinds of copying are not quite alike. Which one leaves a 0 behind?"),
        replace(_TRIP, exchange=lambda bottom, number: (number, 0 if number else bottom)),
    ),
    Mistake(
        "skipped-prints",
        tr("A command that would leave the map prints a line."),
        tr("Need the output have as many lines as there are commands?"),
        replace(_TRIP, at_edge=lambda die, cell, move: State(die, cell, move, printed=die.top)),
    ),
    Mistake(
        "skipped-tips",
        tr("A command that would leave the map still turns the die's faces."),
        tr("What has already changed by the time you check the edge?"),
        replace(_TRIP, at_edge=lambda die, cell, move: State(die.roll(move), cell, move)),
    ),
    Mistake(
        "east-west",
        tr("East and west are swapped."),
        tr("Which way does command 1 go, and what does that do to the column?"),
        replace(_TRIP, commands="WENS"),
    ),
    Mistake(
        "north-south",
        tr("North and south are swapped."),
        tr("The first row of the map is its north edge. What does going north do to the row?"),
        replace(_TRIP, commands="EWSN"),
    ),
    Mistake(
        "command-order",
        tr("The commands 1 to 4 are taken for the wrong directions."),
        tr("Check your table of directions against the statement, one number at a time."),
        *(replace(_TRIP, commands=order) for order in ("NESW", "ESWN", "NSEW", "NSWE")),
    ),
    Mistake(
        "bottom-printed",
        tr("The bottom face is printed instead of the top."),
        tr("Can a number that was just picked up from the map be seen from above?"),
        replace(_TRIP, face_to_print=lambda die: die.bottom),
    ),
    Mistake(
        "opposites-alike",
        tr("Two opposite rolls move the faces in the same way."),
        tr("A roll and its opposite must undo each other. Do yours?"),
        *(replace(_TRIP, roll=reversing(moves, Die.roll)) for moves in ("N", "E", "NE")),
    ),
    *one_roll_wrong(lambda roll: replace(_TRIP, roll=roll), backwards=False),
    spin_forgotten(_with_hidden_pips, STANDARD),
    move_skipped(_TRIP, lambda case, kept: case._replace(moves=case.moves[kept])),
]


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


BOJ_23288 = [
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
