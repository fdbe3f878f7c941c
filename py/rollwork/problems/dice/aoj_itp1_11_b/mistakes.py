"""Known mistakes in Dice II."""

from dataclasses import replace

from rollwork.machines.die import Die
from rollwork.problems.dice import aoj
from rollwork.problems.dice.aoj_itp1_11_b.model import MODEL, Quiz
from rollwork.problems.dice.rolling import mirrored
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import each_case_as, one_end_skipped
from rollwork.sentences import tr


def _first_listed_on_top(given: Die, turned: Die) -> int:
    position = aoj.listed(given).index
    return turned.east if position(turned.top) < position(turned.south) else turned.west


_QUIZ = MODEL
MISTAKES = [
    Mistake(
        "left-face",
        tr("The left face is printed: the die is mirrored, or top and front are swapped."),
        tr("Ask about the first two numbers of the die's line. Which one must come out?"),
        each_case_as(_QUIZ, lambda case: Quiz(mirrored(case.die), case.questions)),
    ),
    Mistake(
        "position-printed",
        tr("The right face's position in the input, 1 to 6, is printed instead of its number."),
        tr("The two are the same only on a die listed as 1 2 3 4 5 6."),
        replace(_QUIZ, reply=lambda given, turned: aoj.listed(given).index(turned.east) + 1),
    ),
    Mistake(
        "order-ignored",
        tr("A question and its reverse get the same answer."),
        tr("Hold a real die, then bring its front to the top and its top to the front."),
        replace(_QUIZ, reply=_first_listed_on_top),
    ),
    Mistake(
        "first-question-only",
        tr("Only the first question is answered."),
        tr("What is the number on the second line for?"),
        each_case_as(_QUIZ, lambda case: Quiz(case.die, case.questions[:1])),
    ),
    Mistake(
        "question-skipped",
        tr("The first or the last question is skipped."),
        tr("How many times does your loop run when there is one question?"),
        *one_end_skipped(_QUIZ, lambda case, kept: Quiz(case.die, case.questions[kept])),
    ),
]
