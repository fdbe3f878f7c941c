"""The rules of Dice II."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from rollwork.machines.die import NAMES, Die, Face, neighbour, orientations
from rollwork.problems.dice import aoj
from rollwork.problems.dice.rolling import DIE, rolled, trail_to
from rollwork.problems.models import Model
from rollwork.problems.scenes import DieScene
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, joined, tr, trc, trn

Question = tuple[Face, Face]
"""The numbers on top and in front."""
_ROLLS = Name("rolls", tr("Rolled"))


class Quiz(NamedTuple):
    die: Die
    questions: Sequence[Question]


def poses(die: Die) -> dict[Question, Die]:
    """The die as it lies for each question that it can be asked."""
    return {(each.top, each.south): each for each in orientations(die)}


@dataclass(frozen=True)
class QuizModel(Model[Quiz]):
    is_demonstration = True
    reply: Callable[[Die, Die], int] = lambda given, turned: turned.east

    def answer(self, case: Quiz) -> str:
        turned = map(poses(case.die).__getitem__, case.questions)
        return "".join(f"{self.reply(case.die, die)}\n" for die in turned)

    def trace(self, case: Quiz) -> Trace:
        """The die rolls from each question to the next by the shortest way."""
        dice = [case.die, *map(poses(case.die).__getitem__, case.questions)]
        routes_from = cache(orientations)
        routes = ["", *(routes_from(before)[after] for before, after in pairwise(dice))]
        cells = list(accumulate("".join(routes), neighbour, initial=(0, 0)))
        ends = list(accumulate(map(len, routes)))

        def at(step: int) -> Step:
            die, route = dice[step], routes[step] or None
            right = self.reply(case.die, die) if step else None
            shown = zip(aoj.LABELS, map(str, (die.top, die.south, right)), strict=False)
            facts = tuple(shown) if step else ()
            scene = DieScene(
                die,
                trail_to(cells, ends[step]),
                route,
                pips=False,
                facts=facts,
                has_coordinates=False,
            )
            caption = _describe(route, die, right, len(case.questions))
            event = {_ROLLS: route, aoj.ANSWER: right}
            return Step(scene, caption, event, {DIE: die}, Place(step and step + 1))

        return Trace(len(case.questions), at)


def _describe(route: str | None, die: Die, right: int | None, questions: int) -> Sentence:
    if right is None:
        return trn(
            "The die as given: {count:,} question to go.",
            "The die as given: {count:,} questions to go.",
            questions,
        )
    faces = {"top": die.top, "front": die.south, "right": right}
    if not route:
        return tr(
            "No roll: with {top} on top and {front} in front, {right} is on the right.", **faces
        )
    ways = joined(map(NAMES.__getitem__, route), trc("between the directions of rolls", ", then "))
    return tr(
        "Roll {ways}: with {top} on top and {front} in front, {right} is on the right.",
        ways=ways,
        **faces,
    )


def asked_of(die: Die, case: Quiz) -> Quiz:
    """The questions about the same faces, on a die with other numbers."""
    now = {(old.top, old.south): rolled(die, way) for old, way in orientations(case.die).items()}
    return Quiz(die, [(now[asked].top, now[asked].south) for asked in case.questions])


MODEL = QuizModel()
