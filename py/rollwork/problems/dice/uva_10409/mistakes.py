"""Known mistakes in UVa 10409."""

from dataclasses import replace
from itertools import product

from rollwork.machines.die import Die, Face
from rollwork.problems.dice.kit.roll_mistakes import spin_forgotten
from rollwork.problems.dice.kit.top_face_mistakes import in_the_top_face, starting_as
from rollwork.problems.dice.rolling import rolled
from rollwork.problems.dice.top_face import Rolls
from rollwork.problems.dice.uva_10409.model import MODEL, START
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import Misprinted, carrying_over, first_case_only
from rollwork.problems.models import Model
from rollwork.sentences import tr


def _crosswise(north: Face, east: Face) -> Model[Rolls]:
    return starting_as(MODEL, lambda _: Die(1, 6, north, 7 - north, east, 7 - east))


MISTAKES = [
    *in_the_top_face(MODEL),
    spin_forgotten(lambda roll: replace(MODEL, roll=roll), START),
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
        carrying_over(MODEL, lambda last, case: Rolls(rolled(*last), case.moves)),
    ),
    Mistake(
        "first-game-only",
        tr("Only the first game of the input is played."),
        tr("Nothing says how many games there are. What marks the end?"),
        first_case_only(MODEL),
    ),
    Mistake(
        "zero-played",
        tr("The closing 0 is played as a game, and gets a line of output."),
        tr("Count the games in the input, and the lines in your output."),
        Misprinted(MODEL, lambda text: f"{text}{START.top}\n"),
    ),
]
