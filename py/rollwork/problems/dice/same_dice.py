"""The rules of the problems that ask whether dice are the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import eq
from typing import NamedTuple

from rollwork.machines.die import NAMES, Die, orientations
from rollwork.problems.dice.aoj import ANSWER
from rollwork.problems.dice.comparing import Pair, first_pair, numbers, opposite_pairs, tour
from rollwork.problems.dice.rolling import DIE
from rollwork.problems.models import Model
from rollwork.problems.scenes import DicePairScene
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr, trc, trn

Dice = Sequence[Die]

RULES = tr(
    "Two dice are the same if one can be turned so that all six faces match the other's. **A "
    "mirror image is a different die**, unless some turn happens to match it too. **Numbers may "
    "repeat** on a die."
)

_TURN, _AGREEING = Name("turn", trc("noun", "Turn")), Name("agreeing", tr("Faces that agree"))


class Findings(NamedTuple):
    """What a demonstration can end with."""

    same: Sentence
    mirrored: Sentence
    rearranged: Sentence
    unlike: Sentence
    wrongly_same: Sentence
    wrongly_different: Sentence


_OF_DICE = Findings(
    tr("They are the same die."),
    tr("No turn makes them match, because they are mirror images."),
    tr(
        "No turn makes them match, because they have the same numbers, but not the same ones "
        "opposite each other."
    ),
    tr("No turn makes them match, because they do not have the same six numbers."),
    tr("They are taken for the same die."),
    tr("They are taken for different dice."),
)


@dataclass(frozen=True)
class MatchModel(Model[Dice]):
    is_demonstration = True
    if_matched: str
    if_unmatched: str
    place_of: Callable[[int], Place]
    """Where a die is in the input, by its index."""
    introduce: Callable[[Dice, Pair, bool], tuple[DicePairScene, Sentence]]
    """Puts a pair on the stage and says which it is, given whether it is taken for a match."""
    match: Callable[[Dice], Pair | None] = first_pair
    findings: Findings = _OF_DICE

    def answer(self, case: Dice) -> str:
        return f"{self.if_matched if self.match(case) else self.if_unmatched}\n"

    def demonstration(self, dice: Dice) -> tuple[Pair, str, Sentence]:
        """Two dice, the turns to give the second, and what that shows."""
        if pair := self.match(dice):
            route = orientations(dice[pair[1]]).get(dice[pair[0]])
            if route is None:
                return pair, "", self.findings.wrongly_same
            return pair, route, self.findings.same
        if pair := first_pair(dice):
            return pair, "", self.findings.wrongly_different
        if len(dice) == 1:
            return (0, 0), "", tr("It has no other die to match.")
        for key, finding in (
            (opposite_pairs, self.findings.mirrored),
            (numbers, self.findings.rearranged),
        ):
            if pair := first_pair(dice, key):
                return pair, tour(dice[pair[1]]), finding
        return (0, 1), tour(dice[1]), self.findings.unlike

    def trace(self, case: Dice) -> Trace:
        pair, moves, finding = self.demonstration(case)
        matched, answer = bool(self.match(case)), self.answer(case).strip()
        start, introduction = self.introduce(case, pair, matched)
        turned = list(accumulate(moves, Die.roll, initial=start.second))

        def at(step: int) -> Step:
            second, move = turned[step], moves[step - 1] if step else None
            agreeing, is_last = sum(map(eq, start.first, second)), step == len(moves)
            caption = paragraph(None if step else introduction, _describe(move, agreeing))
            facts: list[tuple[Sentence, str]] = []
            if moves and not matched:
                tried = tr("{n} of {all}", n=len(set(turned[: step + 1])), all=len(set(turned)))
                facts.append((tr("Ways tried"), tried))
            if is_last:
                caption = paragraph(caption, finding, tr("The answer is {answer}.", answer=answer))
                facts.append((ANSWER.label, answer))
            scene = start._replace(second=second, move=move, facts=tuple(facts))
            event = {_TURN: move, _AGREEING: agreeing, ANSWER: answer if is_last else None}
            place = self.place_of(pair[bool(step)])
            return Step(scene, caption, event, {DIE: second}, place)

        return Trace(len(moves), at, in_input_order=False)


def _describe(move: str | None, agreeing: int) -> Sentence:
    if move is None:
        return trn(
            "As they lie, {count} of 6 faces agrees.",
            "As they lie, {count} of 6 faces agree.",
            agreeing,
        )
    return trn(
        "Turn {way}: {count} of 6 faces agrees.",
        "Turn {way}: {count} of 6 faces agree.",
        agreeing,
        way=NAMES[move],
    )
