"""AOJ ITP1_11_D, Dice IV."""

from collections.abc import Sequence

from rollwork.machines.die import STANDARD
from rollwork.problems.controls import Action, Button, Control, Field, Hand, Played
from rollwork.problems.dice import aoj
from rollwork.problems.dice.likeness import Pair
from rollwork.problems.dice.matching import RULES, Dice, MatchModel
from rollwork.problems.formats import Format, one_case
from rollwork.problems.judges import AOJ
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.problems.scenes import DicePairScene
from rollwork.reading.outline import COUNT, Outline
from rollwork.reading.reader import Number, Reader
from rollwork.sentences import Sentence, paragraph, tr, trc

MOST_DICE = 100

_DICE = Number(tr("the number of dice"), least=1, limit=(2, MOST_DICE))
_QUESTION = tr("Do all the dice differ?")


def _read(reader: Reader) -> Dice:
    number = reader.count(_DICE, lambda n: tr("{n:,} dice", n=n))
    return reader.each(number, aoj.EXPECTED, aoj.read_die)


def _introduce(dice: Dice, pair: Pair, matched: bool) -> tuple[DicePairScene, Sentence]:
    n, a, b = len(dice), pair[0] + 1, pair[1] + 1
    names = tr("Die {number}", number=a), tr("Die {number}", number=b)
    scene = DicePairScene(dice[a - 1], dice[b - 1], names, question=_QUESTION)
    if n == 1:
        return scene, tr("There is only one die, shown twice.")
    if n == 2:
        return scene, tr("Die 1 stays still, and die 2 may be turned.")
    if matched:
        return scene, tr(
            "Of the {n:,} dice, the first match found is between dice {a} and {b}.", n=n, a=a, b=b
        )
    return scene, tr(
        "No match is found among the {n:,} dice; dice {a} and {b} serve to show why.", n=n, a=a, b=b
    )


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


MODEL = MatchModel(if_matched="No", if_unmatched="Yes", rows_before_dice=1, introduce=_introduce)
PROBLEM = Problem(
    id="aoj-itp1-11-d",
    judge=AOJ,
    number="ITP1_11_D",
    title=trc("title of AOJ ITP1_11_D", "Dice IV"),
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
    format=Format(
        one_case(_read),
        lambda case: f"{len(case)}\n{aoj.write_dice(*case)}",
        outline=Outline([COUNT, aoj.DIE_OUTLINE, f"{aoj.DIE_OUTLINE} +"]),
    ),
    model=MODEL,
    hand=Hand(_controls, _play, blank=(STANDARD, STANDARD)),
)
