"""What happens in the right run of some inputs of Dice II and not of others."""

from functools import partial

from rollwork.problems.dice import aoj
from rollwork.problems.dice.aoj_itp1_11_b.model import Quiz
from rollwork.problems.dice.kit.traits import FACES
from rollwork.problems.traits import Tests, on, traits
from rollwork.sentences import tr


def _asks_for(position: int, case: Quiz) -> bool:
    return any(top == aoj.listed(case.die)[position] for top, _ in case.questions)


_QUIZZES: Tests[Quiz] = [
    *on(lambda case: [case.die], FACES),
    *(
        (tr("a question asks for {face} on top", face=face), partial(_asks_for, at))
        for at, face in enumerate(aoj.SIDES.values())
    ),
    (tr("there is more than one question"), lambda case: len(case.questions) > 1),
    (tr("a question is asked twice"), lambda case: len(set(case.questions)) < len(case.questions)),
]

TRAITS = traits(_QUIZZES)
