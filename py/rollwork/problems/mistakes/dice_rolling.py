"""Known mistakes in the problems that ask for the top face: UVa 10409 and Dice I."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

from rollwork.machines.die import MOVES, Die, Face
from rollwork.problems.dice import aoj, aoj_itp1_11_a, uva_10409
from rollwork.problems.dice.rolling import rolled
from rollwork.problems.dice.top_face import Rolls, TopFaceModel
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes.dice_tipping import (
    move_skipped,
    one_roll_wrong,
    reversing,
    spin_forgotten,
)
from rollwork.problems.mistakes.general import (
    Misprinted,
    carrying_over,
    each_case_as,
    first_case_only,
)
from rollwork.problems.models import Model
from rollwork.sentences import tr


def _starting_as(model: TopFaceModel, misread: Callable[[Die], Die]) -> Model[Rolls]:
    return each_case_as(model, lambda case: Rolls(misread(case.die), case.moves))


def _in_the_top_face(model: TopFaceModel) -> list[Mistake[Rolls]]:
    """The top face cannot tell a swapped move from a swapped pair of faces at the start."""
    even_without_moves = TopFaceModel(model.place_of, model.pips)
    return [
        Mistake(
            "east-west",
            tr("East and west are swapped, in the rolls or on the starting die."),
            tr("Tip a real die to your right. Which side did the new top face come from?"),
            replace(model, roll=reversing("EW", Die.roll)),
        ),
        Mistake(
            "north-south",
            tr("North and south are swapped, in the rolls or on the starting die."),
            tr("The front faces south. Tip a real die away from you: which face comes up?"),
            replace(model, roll=reversing("NS", Die.roll)),
        ),
        Mistake(
            "reversed",
            tr("Every roll goes the opposite way, or the die starts half a turn round."),
            tr("When a die rolls east, does its east face go up or down?"),
            replace(model, roll=reversing(MOVES, Die.roll)),
        ),
        *one_roll_wrong(lambda roll: replace(model, roll=roll)),
        move_skipped(even_without_moves, lambda case, kept: Rolls(case.die, case.moves[kept])),
    ]


def _crosswise(north: Face, east: Face) -> Model[Rolls]:
    return _starting_as(uva_10409.MODEL, lambda _: Die(1, 6, north, 7 - north, east, 7 - east))


UVA_10409 = [
    *_in_the_top_face(uva_10409.MODEL),
    spin_forgotten(lambda roll: replace(uva_10409.MODEL, roll=roll), uva_10409.START),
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
