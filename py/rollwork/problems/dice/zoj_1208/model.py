"""The rules of ZOJ 1208."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from rollwork.machines.die import Cell, Die, Face, Move, neighbour, standard_die
from rollwork.problems.dice import rolling
from rollwork.problems.dice.rolling import DIE, MOVE, Roll, why_impossible
from rollwork.problems.dice.zoj_1208.fast import answerer
from rollwork.problems.models import SteppingModel
from rollwork.problems.scenes import DieScene, ImpossibleDieScene
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr, trn, verbatim

OPENING = "Problem 2 by team x\n"
CLOSING = "End of problem 2 by team x\n"
_INVALID = "\nInvalid initial orientation:     top =%2d  front =%2d\n"
_INITIAL = "\nInitial orientation:             top =%2d  front =%2d\nMoves:"
_FINAL = "\nFinal orientation and position:  top =%2d  front =%2d"
_POSITION = "  x =%4d  y =%4d\n"

_X, _Y = Name("x", verbatim("x")), Name("y", verbatim("y"))


class Walk(NamedTuple):
    top: Face
    front: Face
    moves: str
    origin: Cell = (0, 0)


class State(NamedTuple):
    die: Die | None
    """None if no die shows the faces that were given."""
    x: int
    y: int


@dataclass(frozen=True)
class WalkModel(SteppingModel[Walk, State, Move]):
    start: Callable[[Face, Face], Die | None] = standard_die
    roll: Roll = Die.roll
    advance: Callable[[Cell, Move], Cell] = neighbour

    def first_state(self, case: Walk) -> State:
        return State(self.start(case.top, case.front), *case.origin)

    def commands_in(self, case: Walk) -> str:
        return case.moves if self.start(case.top, case.front) else ""

    def step(self, state: State, command: Move) -> State:
        die, x, y = state
        return State(die and self.roll(die, command), *self.advance((x, y), command))

    def answer(self, case: Walk) -> str:
        top, front, moves, origin = case
        if (start := self.start(top, front)) is None:
            return _INVALID % (top, front)
        die, cell = reduce(self.roll, moves, start), reduce(self.advance, moves, origin)
        report = " ".join([_INITIAL % (top, front), *moves])
        return report + _FINAL % (die.top, die.south) + _POSITION % cell

    def output(self, cases: Sequence[Walk]) -> str:
        fast = answerer(_INVALID, _INITIAL, _FINAL, _POSITION)
        return "".join([OPENING, *map(fast if self == MODEL else self.answer, cases), CLOSING])

    def trace(self, case: Walk) -> Trace:
        states = list(self.states(case))
        if not (dice := [state.die for state in states if state.die]):
            return Trace(0, lambda _: _refused(case.top, case.front))
        cells = [(state.x, state.y) for state in states]

        def at(step: int) -> Step:
            die, (x, y), move = dice[step], cells[step], case.moves[step - 1] if step else None
            if move:
                now = tr("Now at ({x}, {y}).", x=x, y=y)
                caption = paragraph(rolling.describe_roll(move, die), now)
            else:
                caption = _describe_start(case)
            scene = DieScene(die, rolling.trail_to(cells, step), move)
            place = Place(0, step + 1) if step else Place(0, 0, 2)
            return Step(scene, caption, {MOVE: move}, {DIE: die, _X: x, _Y: y}, place)

        return Trace(len(case.moves), at)


def _describe_start(case: Walk) -> Sentence:
    return trn(
        "Start at {cell} with {top} on top and {front} in front: {count:,} move to go.",
        "Start at {cell} with {top} on top and {front} in front: {count:,} moves to go.",
        len(case.moves),
        cell=str(case.origin),
        top=case.top,
        front=case.front,
    )


def _refused(top: Face, front: Face) -> Step:
    reason = why_impossible(top, front)
    caption = paragraph(reason, tr("The orientation is invalid, so the die is not rolled."))
    scene, state = ImpossibleDieScene(top, front, reason), dict.fromkeys((DIE, _X, _Y))
    return Step(scene, caption, {MOVE: None}, state, Place(0, 0, 2))


MODEL = WalkModel()
