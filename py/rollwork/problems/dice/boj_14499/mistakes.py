"""Known mistakes in Baekjoon 14499."""

from dataclasses import replace

from rollwork.machines.die import STANDARD, Die, Move
from rollwork.problems.dice.boj_14499.model import MODEL, Trip
from rollwork.problems.dice.kit.roll_mistakes import (
    move_skipped,
    one_roll_wrong,
    reversing,
    spin_forgotten,
)
from rollwork.problems.dice.rolling import Roll
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import Lingering, each_case_as
from rollwork.problems.models import Model
from rollwork.sentences import tr

_TRIP = MODEL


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
MISTAKES = [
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
        replace(_TRIP, at_edge=lambda state, _: state._replace(printed=state.die.top)),
    ),
    Mistake(
        "skipped-tips",
        tr("A command that would leave the map still turns the die's faces."),
        tr("What has already changed by the time you check the edge?"),
        replace(_TRIP, at_edge=lambda state, move: state._replace(die=state.die.roll(move))),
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
