"""AOJ ITP1_11_D, Dice IV."""

from collections.abc import Sequence

from rollwork.machines.die import STANDARD
from rollwork.problems.controls import Action, Button, Control, Field, Hand, Played
from rollwork.problems.dice import aoj
from rollwork.problems.dice.aoj_itp1_11_d.format import FORMAT
from rollwork.problems.dice.aoj_itp1_11_d.model import MODEL
from rollwork.problems.dice.same_dice import RULES, Dice
from rollwork.problems.judges import AOJ, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import paragraph, tr, trc


def _controls(case: Dice) -> Sequence[Control]:
    fields = (
        Field(tr("Die"), range(1, len(case) + 1), 1),
        Field(tr("Face"), range(6), 0, aoj.LABELS),
        Field(tr("Number"), aoj.VALUES, 0),
    )
    return [Control("set", tr("Change a face"), fields, [Button(tr("Set"))], effect="restart")]


def _play(case: Dice, step: int, action: Action) -> Played[Dice]:
    number, side, value = action.args
    faces = list(aoj.listed(case[number - 1]))
    faces[side] = value
    return Played((*case[: number - 1], aoj.die_of(*faces), *case[number:]))


PROBLEM = Problem(
    id="aoj-itp1-11-d",
    listing=Listing(
        AOJ,
        trc("title of AOJ ITP1_11_D", "Dice IV"),
        number="ITP1_11_D",
        other_titles=["サイコロ IV", "サイコロ 4", "Dice 4", "ITP1_11_D"],
    ),
    machine="dice",
    statement=Statement(
        RULES,
        paragraph(tr("n, from 2 to 100. Then n lines, each with a die."), aoj.FACES),
        tr("`Yes` if **all the dice differ**, and `No` if any two are the same."),
    ),
    examples=(
        Example(
            tr("Two of four are the same"),
            "4\n7 7 8 8 9 9\n10 20 30 40 50 60\n10 20 40 30 50 60\n30 60 20 50 10 40\n",
        ),
        Example(
            tr("The same numbers on three different dice"),
            "3\n10 20 30 40 50 60\n20 10 30 40 50 60\n10 50 30 40 20 60\n",
        ),
        Example(tr("Repeated numbers: which 0 is which?"), "2\n0 0 2 2 1 1\n1 2 1 0 2 0\n"),
    ),
    format=FORMAT,
    model=MODEL,
    hand=Hand(_controls, _play, blank=(STANDARD, STANDARD)),
)
