"""Known mistakes in the problems that ask for the top face: UVa 10409 and Dice I."""

from collections.abc import Callable
from dataclasses import replace

from rollwork.machines.die import MOVES, Die
from rollwork.problems.dice.kit.roll_mistakes import move_skipped, one_roll_wrong, reversing
from rollwork.problems.dice.top_face import Rolls, TopFaceModel
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import each_case_as
from rollwork.problems.models import Model
from rollwork.sentences import tr


def starting_as(model: TopFaceModel, misread: Callable[[Die], Die]) -> Model[Rolls]:
    return each_case_as(model, lambda case: Rolls(misread(case.die), case.moves))


def in_the_top_face(model: TopFaceModel) -> list[Mistake[Rolls]]:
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
