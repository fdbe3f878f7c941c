"""Known mistakes in rolling a die on an open floor: ZOJ 1208, UVa 10409 and Dice I."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import product
from operator import eq
from typing import TypeVar

from rollwork.machines.die import MOVES, OPPOSITES, Cell, Die, Face, Move, neighbour, standard_die
from rollwork.problems.dice import aoj, aoj_itp1_11_a, uva_10409, zoj_1208
from rollwork.problems.dice.rolling import rolled
from rollwork.problems.dice.top_face import Rolls, TopFaceModel
from rollwork.problems.dice.zoj_1208 import CLOSING, OPENING, Walk
from rollwork.problems.kit import UNKNOWN, Mistake
from rollwork.problems.mistakes.general import (
    Misprinted,
    carrying_over,
    each_case_as,
    first_case_only,
)
from rollwork.problems.models import Model
from rollwork.sentences import tr

Lying = TypeVar("Lying", Die, Cell)

_REPORT = re.compile(r"(Initial.*top = (.)  front = (.)\n.*\n.*:  )top =..  front =..")


def _reversing(moves: str, rule: Callable[[Lying, Move], Lying]) -> Callable[[Lying, Move], Lying]:
    """The rule, with these moves taken for their opposites."""
    return lambda before, move: rule(before, OPPOSITES[move] if move in moves else move)


def _swapped(faces: str, position: str) -> Model[Walk]:
    roll, advance = _reversing(faces, Die.roll), _reversing(position, neighbour)
    return replace(zoj_1208.MODEL, roll=roll, advance=advance)


def _accepting(accepts: Callable[[Face, Face], bool]) -> Model[Walk]:
    """Rolls an impossible die. The faces that a program then ends with are anyone's guess."""

    def start(top: Face, front: Face) -> Die | None:
        made_up = Die(top, 7 - top, 7 - front, front, east=0, west=0)
        return made_up if accepts(top, front) else standard_die(top, front)

    def guessed(report: re.Match[str]) -> str:
        unknown = f"{report[1]}top ={UNKNOWN}  front ={UNKNOWN}"
        return unknown if accepts(int(report[2]), int(report[3])) else report[0]

    return Misprinted(replace(zoj_1208.MODEL, start=start), lambda text: _REPORT.sub(guessed, text))


def _from_the_last_cell(last: Walk, case: Walk) -> Walk:
    moves = last.moves if standard_die(last.top, last.front) else ""
    return case._replace(origin=reduce(neighbour, moves, last.origin))


def _in_widths(face: str, coordinate: str) -> Model[Walk]:
    def field(found: re.Match[str]) -> str:
        return found[1] + (coordinate if found[1][0] in "xy" else face) % int(found[2])

    return Misprinted(zoj_1208.MODEL, lambda text: re.sub(r"(. =) *(-?\d+)", field, text))


def _without(pattern: str) -> Model[Walk]:
    return Misprinted(zoj_1208.MODEL, lambda text: re.sub(pattern, "", text))


_WIDTHS = set(product(("%2d", "%d", " %2d"), ("%4d", "%d", " %d", "%3d", " %4d")))

ZOJ_1208 = [
    Mistake(
        "mirror-image",
        tr("Your die is a mirror image: east and west are swapped."),
        tr("With 1 on top and 2 in front, which face is on the right? Which comes up going east?"),
        _swapped(faces="EW", position=""),
        _swapped(faces="EW", position="EW"),
    ),
    Mistake(
        "north-south",
        tr("North and south are swapped."),
        tr("The front faces south. Tip a real die away from you: which face comes up?"),
        _swapped(faces="NS", position=""),
        _swapped(faces="NS", position="NS"),
    ),
    Mistake(
        "sign-of-y",
        tr("The sign of y is reversed."),
        tr("Rows of an array grow downwards, but this floor is a graph: look at what N does to y."),
        _swapped(faces="", position="NS"),
    ),
    Mistake(
        "opposite-faces",
        tr("A die with opposite faces on top and in front is not refused."),
        tr("Two different faces can still fail to share an edge."),
        _accepting(lambda top, front: top + front == 7),
    ),
    Mistake(
        "equal-faces",
        tr("A die with equal faces on top and in front is not refused."),
        tr("Opposite faces are not the only pair that no die can show."),
        _accepting(eq),
    ),
    Mistake(
        "nothing-refused",
        tr("Impossible dice are not refused, whether their faces are equal or opposite."),
        tr("Before rolling, ask whether the two faces can share an edge."),
        _accepting(lambda top, front: front in (top, 7 - top)),
    ),
    Mistake(
        "position-carried",
        tr("The position is carried over from one line to the next."),
        tr("Every line is a case of its own. Where do x and y get their first values?"),
        carrying_over(zoj_1208.MODEL, _from_the_last_cell),
    ),
    Mistake(
        "first-line-only",
        tr("Only the first line of the input is read."),
        tr("Nothing says how many cases there are: they go on until the input ends."),
        first_case_only(zoj_1208.MODEL),
    ),
    Mistake(
        "field-widths",
        tr("The numbers are printed with the wrong field widths."),
        tr("Count the columns from each = to the end of its number, for faces and coordinates."),
        *(_in_widths(*widths) for widths in sorted(_WIDTHS - {("%2d", "%4d")})),
    ),
    Mistake(
        "no-first-line",
        tr("The first line of the output is missing."),
        tr("Something is printed once, before any case."),
        _without(OPENING),
    ),
    Mistake(
        "no-last-line",
        tr("The last line of the output is missing."),
        tr("Something is printed once, after all cases."),
        _without(CLOSING),
    ),
    Mistake(
        "no-frame",
        tr("The first and the last line of the output are both missing."),
        tr("The cases are framed by two fixed lines."),
        _without(f"{OPENING}|{CLOSING}"),
    ),
    Mistake(
        "no-blank-line",
        tr("The blank line before a case is missing."),
        tr("Look at what comes before each report, for valid and invalid dice alike."),
        *(_without(f"\n(?={word})") for word in ("In", "Invalid", "Initial")),
    ),
]


def _starting_as(model: TopFaceModel, misread: Callable[[Die], Die]) -> Model[Rolls]:
    return each_case_as(model, lambda case: Rolls(misread(case.die), case.moves))


def _in_the_top_face(model: TopFaceModel) -> list[Mistake[Rolls]]:
    """The top face cannot tell a swapped move from a swapped pair of faces at the start."""
    return [
        Mistake(
            "east-west",
            tr("East and west are swapped, in the rolls or on the starting die."),
            tr("Tip a real die to your right. Which side did the new top face come from?"),
            replace(model, roll=_reversing("EW", Die.roll)),
        ),
        Mistake(
            "north-south",
            tr("North and south are swapped, in the rolls or on the starting die."),
            tr("The front faces south. Tip a real die away from you: which face comes up?"),
            replace(model, roll=_reversing("NS", Die.roll)),
        ),
        Mistake(
            "reversed",
            tr("Every roll goes the opposite way, or the die starts half a turn round."),
            tr("When a die rolls east, does its east face go up or down?"),
            replace(model, roll=_reversing(MOVES, Die.roll)),
        ),
    ]


def _crosswise(north: Face, east: Face) -> Model[Rolls]:
    return _starting_as(uva_10409.MODEL, lambda _: Die(1, 6, north, 7 - north, east, 7 - east))


UVA_10409 = [
    *_in_the_top_face(uva_10409.MODEL),
    Mistake(
        "wrong-start",
        tr("The die starts wrongly, with 3 and 4 on the north and south sides."),
        tr("Set a real die down as the statement says, and read off all four sides."),
        *(_crosswise(north, east) for north, east in product((3, 4), (2, 5))),
    ),
    Mistake(
        "die-carried",
        tr("The die is carried over from one game to the next."),
        tr("Every game starts afresh. Where do the faces get their first values?"),
        carrying_over(uva_10409.MODEL, lambda last, case: Rolls(rolled(*last), case.moves)),
    ),
    Mistake(
        "first-game-only",
        tr("Only the first game of the input is played."),
        tr("Nothing says how many games there are. What marks the end?"),
        first_case_only(uva_10409.MODEL),
    ),
    Mistake(
        "zero-played",
        tr("The closing 0 is played as a game, and gets a line of output."),
        tr("Count the games in the input, and the lines in your output."),
        Misprinted(uva_10409.MODEL, lambda text: f"{text}{uva_10409.START.top}\n"),
    ),
]

_DICE_I = aoj_itp1_11_a.MODEL
DICE_I = [
    *_in_the_top_face(_DICE_I),
    Mistake(
        "face-order",
        tr("The six numbers are put on the wrong faces."),
        tr("On an ordinary die listed as 1 to 6, which places in the list are opposite?"),
        _starting_as(_DICE_I, lambda die: Die(*aoj.listed(die))),
        _starting_as(_DICE_I, lambda die: die._replace(north=die.west, west=die.north)),
        _starting_as(_DICE_I, lambda die: die._replace(north=die.bottom, bottom=die.north)),
    ),
    Mistake(
        "sum-of-seven",
        tr("Opposite faces are taken to add up to 7."),
        tr("These are not ordinary dice. Does your program use all six numbers?"),
        _starting_as(
            _DICE_I,
            lambda die: die._replace(bottom=7 - die.top, north=7 - die.south, west=7 - die.east),
        ),
    ),
    Mistake(
        "position-printed",
        tr("The top face's position in the input, 1 to 6, is printed instead of its number."),
        tr("The two are the same only on a die listed as 1 2 3 4 5 6."),
        _starting_as(_DICE_I, lambda _: aoj.die_of(1, 2, 3, 4, 5, 6)),
    ),
]
