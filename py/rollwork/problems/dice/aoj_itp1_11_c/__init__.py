"""AOJ ITP1_11_C, Dice III."""

from collections.abc import Sequence

from rollwork.machines.die import STANDARD
from rollwork.problems.controls import Action, Control, Hand, Played
from rollwork.problems.dice import aoj
from rollwork.problems.dice.aoj_itp1_11_c.format import FORMAT
from rollwork.problems.dice.aoj_itp1_11_c.model import MODEL
from rollwork.problems.dice.rolling import ROLL_PAD, rolled, with_roll
from rollwork.problems.dice.same_dice import RULES, Dice
from rollwork.problems.judges import AOJ, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import paragraph, tr, trc


def _controls(case: Dice) -> Sequence[Control]:
    hint = tr("Try to make all six faces agree.")
    controls = (
        ROLL_PAD._replace(label=tr("Turn the second die"), hint=hint),
        aoj.faces_control("first", tr("First die"), case[0]),
        aoj.faces_control("second", tr("Second die"), case[1]),
    )
    return [control._replace(effect="restart") for control in controls]


def _play(case: Dice, step: int, action: Action) -> Played[Dice]:
    first, second = case
    if action.verb == "first":
        return Played((aoj.die_of(*action.args), second))
    if action.verb == "second":
        return Played((first, aoj.die_of(*action.args)))
    # The input holds no turns, so the die in view, turned once more, becomes the second die.
    _, moves, _ = MODEL.demonstration(case)
    return Played((first, rolled(second, with_roll(moves, step, action))))


PROBLEM = Problem(
    id="aoj-itp1-11-c",
    listing=Listing(
        AOJ,
        trc("title of AOJ ITP1_11_C", "Dice III"),
        number="ITP1_11_C",
        other_titles=["サイコロ III", "サイコロ 3", "Dice 3", "ITP1_11_C"],
    ),
    machine="dice",
    statement=Statement(
        RULES,
        paragraph(tr("Two lines, each with a die."), aoj.FACES),
        tr("`Yes` if the two dice are the same, and `No` if not."),
    ),
    examples=(
        Example(tr("The same die, three turns away"), "10 20 30 40 50 60\n10 30 50 20 40 60\n"),
        Example(tr("Mirror images never match"), "10 20 30 40 50 60\n10 20 40 30 50 60\n"),
        Example(tr("Repeated numbers: which 0 is which?"), "0 0 2 2 1 1\n1 2 1 0 2 0\n"),
    ),
    format=FORMAT,
    model=MODEL,
    hand=Hand(_controls, _play, blank=(STANDARD, STANDARD)),
)
