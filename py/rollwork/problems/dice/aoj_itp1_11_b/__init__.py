"""AOJ ITP1_11_B, Dice II."""

from collections.abc import Sequence

from rollwork.machines.die import MOVES, STANDARD
from rollwork.problems.controls import Action, Button, Control, Field, Hand, Played, RefusedError
from rollwork.problems.dice import aoj
from rollwork.problems.dice.aoj_itp1_11_b.format import FORMAT, faces_on_the_right, repeated
from rollwork.problems.dice.aoj_itp1_11_b.model import MODEL, Quiz, asked_of, poses
from rollwork.problems.dice.rolling import ROLL_PAD, why_impossible
from rollwork.problems.judges import AOJ, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import paragraph, tr, trc


def _controls(case: Quiz) -> Sequence[Control]:
    die, values = case.die, sorted(set(case.die))
    faces = Field(aoj.LABELS[0], values, die.top), Field(aoj.LABELS[1], values, die.south)
    return (
        ROLL_PAD._replace(hint=tr("Each roll asks about the faces that it brings round.")),
        Control("ask", tr("Ask about"), faces, [Button(tr("Ask"))], effect="move"),
        aoj.faces_control("start", tr("Faces"), die),
    )


def _play(case: Quiz, step: int, action: Action) -> Played[Quiz]:
    if action.verb == "start":
        die = aoj.die_of(*action.args)
        if (n := repeated(die)) is not None:
            raise RefusedError(tr("Another face already shows {n}; all six must differ.", n=n))
        return Played(asked_of(die, case))
    if action.verb == "roll":
        now = poses(case.die)[case.questions[step - 1]] if step else case.die
        after = now.roll(MOVES[action.args[0]])
        question = after.top, after.south
    else:
        question = action.args[0], action.args[1]
    if len(rights := faces_on_the_right(case.die, *question)) != 1:
        reason = None if rights else why_impossible(*question)
        raise RefusedError(paragraph(tr("That question has no single answer."), reason))
    return Played(Quiz(case.die, (*case.questions[:step], question)))


PROBLEM = Problem(
    id="aoj-itp1-11-b",
    listing=Listing(
        AOJ,
        trc("title of AOJ ITP1_11_B", "Dice II"),
        number="ITP1_11_B",
        other_titles=["サイコロ II", "サイコロ 2", "Dice 2", "ITP1_11_B"],
    ),
    machine="dice",
    statement=Statement(
        tr(
            "A die has six different numbers on its faces. It can be turned any way up, but "
            "**never into its mirror image**, so the numbers on top and in front settle all the "
            "rest."
        ),
        paragraph(
            tr(
                "A line with a die. Then q, from 1 to 24. Then q questions `top front`: the "
                "numbers, not the positions, of two faces that share an edge."
            ),
            aoj.FACES,
        ),
        tr("For each question, a line with the number on the right."),
    ),
    examples=(
        Example(
            tr("One roll at a time"), "10 20 30 40 50 60\n5\n20 60\n40 60\n60 30\n50 30\n30 20\n"
        ),
        Example(tr("Swap top and front, and right becomes left"), "1 2 3 4 5 6\n2\n1 2\n2 1\n"),
        Example(tr("Numbers are not positions"), "3 6 1 5 2 4\n4\n3 6\n3 1\n3 2\n3 5\n"),
    ),
    format=FORMAT,
    model=MODEL,
    hand=Hand(_controls, _play, blank=Quiz(STANDARD, ())),
)
