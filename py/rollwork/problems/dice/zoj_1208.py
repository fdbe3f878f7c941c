"""ZOJ 1208, Roll the Die!"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import accumulate
from typing import NamedTuple

from rollwork.machines.die import Cell, Die, Face, Move, neighbour, standard_die
from rollwork.problems.controls import Action, Control, Field, Hand, Played, RefusedError
from rollwork.problems.dice import rolling, zoj_1208_fast
from rollwork.problems.dice.rolling import DIE, MOVE, ROLL_PAD, Roll, why_impossible
from rollwork.problems.formats import Format
from rollwork.problems.judges import ZOJ
from rollwork.problems.models import Model
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.problems.scenes import DieScene, ImpossibleDieScene
from rollwork.problems.table import FACE_LABELS
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.outline import Outline
from rollwork.reading.reader import Line, Number, Reader
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr, trc, trn, verbatim

FACES = range(1, 7)
MOST_MOVES = 35

OPENING = "Problem 2 by team x\n"
CLOSING = "End of problem 2 by team x\n"
_INVALID = "\nInvalid initial orientation:     top =%2d  front =%2d\n"
_INITIAL = "\nInitial orientation:             top =%2d  front =%2d\nMoves:"
_FINAL = "\nFinal orientation and position:  top =%2d  front =%2d"
_POSITION = "  x =%4d  y =%4d\n"

_X, _Y = Name("x", verbatim("x")), Name("y", verbatim("y"))
_TIDY_LINE = re.compile(rf"[1-6] [1-6](?: [NSEW]){{1,{MOST_MOVES}}}+")


class Walk(NamedTuple):
    top: Face
    front: Face
    moves: str
    origin: Cell = (0, 0)


@dataclass(frozen=True)
class WalkModel(Model[Walk]):
    start: Callable[[Face, Face], Die | None] = standard_die
    roll: Roll = Die.roll
    advance: Callable[[Cell, Move], Cell] = neighbour

    def answer(self, case: Walk) -> str:
        top, front, moves, origin = case
        if (start := self.start(top, front)) is None:
            return _INVALID % (top, front)
        die, cell = reduce(self.roll, moves, start), reduce(self.advance, moves, origin)
        report = " ".join([_INITIAL % (top, front), *moves])
        return report + _FINAL % (die.top, die.south) + _POSITION % cell

    def output(self, cases: Sequence[Walk]) -> str:
        fast = zoj_1208_fast.answerer(_INVALID, _INITIAL, _FINAL, _POSITION)
        return "".join([OPENING, *map(fast if self == MODEL else self.answer, cases), CLOSING])

    def trace(self, case: Walk) -> Trace:
        if (start := self.start(case.top, case.front)) is None:
            return Trace(0, lambda _: _refused(case.top, case.front))
        dice = list(accumulate(case.moves, self.roll, initial=start))
        cells = list(accumulate(case.moves, self.advance, initial=case.origin))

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


def _no_such_face(face: Face) -> Sentence:
    return tr("there is no face {face}; faces are numbered 1 to 6", face=face)


_TOP = Number(tr("the top face"), 1, 6, refusal=_no_such_face)
_FRONT = Number(tr("the front face"), 1, 6, refusal=_no_such_face)


def _read(reader: Reader) -> Sequence[Walk]:
    read_tidy = partial(zoj_1208_fast.read_tidy, Walk)
    return reader.case_per_line(_TOP.name, _read_walk, _TIDY_LINE, read_tidy)


def _read_walk(line: Line) -> Walk:
    walk = Walk(line.number(_TOP), line.number(_FRONT), rolling.read_moves(line))
    line.check_limit(tr("the number of moves"), len(walk.moves), (1, MOST_MOVES))
    return walk


def _controls(case: Walk) -> Sequence[Control]:
    top = Field(FACE_LABELS["top"], FACES, case.top)
    front = Field(FACE_LABELS["south"], FACES, case.front)
    return ROLL_PAD, Control("start", tr("Start with"), (top, front))


def _play(case: Walk, step: int, action: Action) -> Played[Walk]:
    if action.verb == "start":
        return Played(Walk(action.args[0], action.args[1], case.moves))
    if standard_die(case.top, case.front) is None:
        reason = why_impossible(case.top, case.front)
        raise RefusedError(paragraph(tr("This die cannot roll."), reason))
    return Played(case._replace(moves=rolling.with_roll(case.moves, step, action)))


MODEL = WalkModel()
PROBLEM = Problem(
    id="zoj-1208",
    judge=ZOJ,
    number="1208",
    title=trc("title of ZOJ 1208", "Roll the Die!"),
    seconds=2,
    machine="dice",
    statement=Statement(
        tr(
            "A die rests on the cell (0, 0) of an endless floor; north is +y and east is +x. "
            "Opposite faces add up to 7, the front faces south, and with 1 on top and 2 in front, "
            "3 is on the right. Each move tips the die over a bottom edge onto the next cell: "
            "north brings the front to the top, and east brings the left face to the top."
        ),
        tr(
            "One case per line, until the input ends: the top face, the front face, and 1 to 35 "
            "moves from `N S E W`, all separated by spaces. Equal or opposite faces are **valid "
            "input** with an answer of their own."
        ),
        tr(
            "A fixed first and last line, and for each case a blank line and a report. Faces are "
            "printed 2 wide and coordinates 4 wide, straight after the `=`. No line ends in a "
            "space."
        ),
    ),
    examples=(
        Example(
            tr("Three walks and two impossible dice"),
            "1 2 W W W N\n1 2 N W W W\n1 6 S S S W W W W W\n3 3 N N S\n"
            "4 6 E W W S S S S E S S S S S S S E E S S S S S S E\n",
        ),
        Example(tr("Round a square: home, but not the same way up"), "1 2 N E S W\n"),
        Example(tr("Four equal rolls restore the faces"), "1 2 E E E E\n1 2 N N N N\n"),
    ),
    format=Format(
        _read,
        lambda case: " ".join([f"{case.top} {case.front}", *case.moves]) + "\n",
        outline=Outline(["[1-6] [1-6] (?i:[NSEW]+) ... (?i:[NSEW]+) +"]),
    ),
    model=MODEL,
    hand=Hand(_controls, _play, blank=Walk(1, 2, "")),
)
