"""The rules of the problems that roll a die and ask only for its top face."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from rollwork.machines.die import Die, Move, neighbour
from rollwork.problems.dice.rolling import DIE, MOVE, Roll, describe_roll, rolled, trail_to
from rollwork.problems.models import SteppingModel
from rollwork.problems.scenes import DieScene
from rollwork.problems.trace import Step, Trace
from rollwork.reading.source import Place
from rollwork.sentences import paragraph, tr, trn

RULES = tr(
    "Each roll tips the die over a bottom edge. The front faces south, so north brings the front "
    "to the top, and east brings the left face to the top."
)


class Rolls(NamedTuple):
    die: Die
    moves: str


class State(NamedTuple):
    die: Die


@dataclass(frozen=True)
class TopFaceModel(SteppingModel[Rolls, State, Move]):
    place_of: Callable[[int], Place]
    pips: bool
    roll: Roll = Die.roll

    def first_state(self, case: Rolls) -> State:
        return State(case.die)

    def commands_in(self, case: Rolls) -> str:
        return case.moves

    def step(self, state: State, command: Move) -> State:
        return State(self.roll(state.die, command))

    def answer(self, case: Rolls) -> str:
        return f"{rolled(case.die, case.moves, self.roll).top}\n"

    def trace(self, case: Rolls) -> Trace:
        dice = [state.die for state in self.states(case)]
        cells = list(accumulate(case.moves, neighbour, initial=(0, 0)))

        def at(step: int) -> Step:
            die, move = dice[step], case.moves[step - 1] if step else None
            if move:
                ending = tr("That is the answer.") if step == len(case.moves) else None
                caption = paragraph(describe_roll(move, die), ending)
            else:
                caption = trn(
                    "Start with {top} on top, {south} in front and {east} on the right: "
                    "{count:,} roll to go.",
                    "Start with {top} on top, {south} in front and {east} on the right: "
                    "{count:,} rolls to go.",
                    len(case.moves),
                    **die._asdict(),
                )
            scene = DieScene(die, trail_to(cells, step), move, self.pips, has_coordinates=False)
            return Step(scene, caption, {MOVE: move}, {DIE: die}, self.place_of(step))

        return Trace(len(case.moves), at)
