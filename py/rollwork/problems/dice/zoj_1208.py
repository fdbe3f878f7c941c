"""ZOJ 1208, Roll the Die!"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product, repeat
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple

from rollwork.machines.die import (
    MOVES,
    NAMES,
    STANDARD,
    Cell,
    Die,
    Face,
    Move,
    neighbour,
    orientations,
    standard_die,
)
from rollwork.problems.controls import Action, Control, Field, RefusedError
from rollwork.problems.dice.rolling import (
    FACE_COLUMNS,
    ROLL_PAD,
    read_moves,
    rolled,
    trail_to,
    visible_faces,
)
from rollwork.problems.generators.cuts import halvings, with_one_changed, without_runs
from rollwork.problems.legacy import Example, Mistake, Problem, Statement, Step, Trace, scaled
from rollwork.problems.scenes import DieScene, ImpossibleDieScene
from rollwork.reading.errors import counted
from rollwork.reading.reader import Line, Number, Reader
from rollwork.reading.source import Place

_FACES = range(1, 7)
_MOST_MOVES = 35
_NO_SUCH_FACE = "there is no face {}; faces are numbered 1 to 6"
_TOP = Number("the top face", 1, 6, refusal=_NO_SUCH_FACE)
_FRONT = Number("the front face", 1, 6, refusal=_NO_SUCH_FACE)
_JUDGES_LINE = re.compile(rf"[1-6] [1-6](?: [NSEW]){{1,{_MOST_MOVES}}}+")

_Node = dict[str, Any]
"""An orientation: the node that each move leads to, and the two lines that report it."""
_Tables = tuple[list[list[_Node | None]], list[int], Callable[[Cell], str]]
"""The node for each top and front, how far each move goes along its axis, and positions as text."""


class Walk(NamedTuple):
    top: Face
    front: Face
    moves: str


class RollTheDie(Problem[Walk]):
    id = "zoj-1208"
    judge = "ZOJ 1208"
    title = "Roll the Die!"
    machine = "Dice"
    telltale = r"(?im)^.*\d.*[\d ][NSEW]+\b|\A[1-6] [1-6] [^\d\s].*\Z"
    most_cases = 100
    statement = Statement(
        rules="A die rests on the cell (0, 0) of an endless floor; north is +y and east is +x. "
        "Opposite faces add up to 7, the front faces south, and with 1 on top and 2 in front, 3 "
        "is on the right. Each move tips the die over a bottom edge onto the next cell: north "
        "brings the front to the top, and east brings the left face to the top.",
        input="One case per line, until the input ends: the top face, the front face, and 1 to "
        "35 moves from `N S E W`, all separated by spaces. Equal or opposite faces are **valid "
        "input** with an answer of their own.",
        output="A fixed first and last line, and for each case a blank line and a report. Faces "
        "are printed 2 wide and coordinates 4 wide, straight after the `=`. No line ends in a "
        "space.",
    )
    examples = (
        Example(
            "Three walks and two impossible dice",
            "1 2 W W W N\n1 2 N W W W\n1 6 S S S W W W W W\n3 3 N N S\n"
            "4 6 E W W S S S S E S S S S S S S E E S S S S S S E\n",
        ),
        Example("Round a square: home, but not the same way up", "1 2 N E S W\n"),
        Example("Four equal rolls restore the faces", "1 2 E E E E\n1 2 N N N N\n"),
    )
    starter = (
        "import sys\n\n"
        "for line in sys.stdin:\n"
        "    top, front, *moves = line.split()\n"
        "    top, front = int(top), int(front)\n"
    )

    opening = "Problem 2 by team x\n"
    closing = "End of problem 2 by team x\n"
    refusal = "\nInvalid initial orientation:     top =%2d  front =%2d\n"
    initial = "\nInitial orientation:             top =%2d  front =%2d\nMoves:"
    final = "\nFinal orientation and position:  top =%2d  front =%2d"
    position = "  x =%4d  y =%4d\n"

    def read(self, reader: Reader) -> Sequence[Walk]:
        return reader.case_per_line(_TOP.name, _read_walk, _JUDGES_LINE, _read_judges_lines)

    def read_case(self, reader: Reader) -> Walk:
        return _read_walk(reader.line(_TOP.name))

    def write_case(self, case: Walk) -> str:
        return f"{case.top} {case.front}{_spaced(case.moves)}\n"

    def start(self, top: Face, front: Face) -> Die | None:
        return standard_die(top, front)

    def tip(self, die: Die, move: Move) -> Die:
        return die.roll(move)

    def advance(self, cell: Cell, move: Move) -> Cell:
        return neighbour(cell, move)

    def output(self, cases: Sequence[Walk]) -> str:
        return "".join([self.opening, *map(self.answer, cases), self.closing])

    def answer(self, case: Walk, origin: Cell = (0, 0)) -> str:
        top, front, moves = case
        starts, (north, south, east, west), position = self._tables
        if (start := starts[top][front]) is None:
            return self.refusal % (top, front)
        end = start
        for move in moves:
            end = end[move]
        x, y = origin
        x += east * moves.count("E") + west * moves.count("W")
        y += north * moves.count("N") + south * moves.count("S")
        return f"{start['initial']}{_spaced(moves)}{end['final']}{position((x, y))}"

    @cached_property
    def _tables(self) -> _Tables:
        """The rules and the templates, worked out once for each orientation and each move."""
        nodes: dict[Die, _Node] = {die: {} for die in orientations(STANDARD)}
        starts: list[list[_Node | None]] = [[None] * 7 for _ in range(7)]
        for die, node in nodes.items():
            faces = die.top, die.south
            node.update({move: nodes[self.tip(die, move)] for move in MOVES})
            node.update(initial=self.initial % faces, final=self.final % faces)
            starts[die.top][die.south] = node
        strides = [sum(self.advance((0, 0), move)) for move in MOVES]
        return starts, strides, lru_cache(maxsize=4096)(self.position.__mod__)

    def trace(self, case: Walk, origin: Cell = (0, 0)) -> Trace:
        columns = ("Move", *FACE_COLUMNS, "x", "y")
        start = self.start(case.top, case.front)
        if start is None:
            reason = _why_impossible(case)
            scene = ImpossibleDieScene(case.top, case.front, reason)
            caption = f"Invalid orientation: {reason}, so the die is not rolled."
            only = Step(scene, caption, ("", case.top, case.front, "", "", ""), Place(0, 0, 2))
            return Trace(0, columns, lambda _: only)
        dice, cells = [start], [origin]
        for move in case.moves:
            dice.append(self.tip(dice[-1], move))
            cells.append(self.advance(cells[-1], move))

        def at(step: int) -> Step:
            die, (x, y) = dice[step], cells[step]
            move = case.moves[step - 1] if step else None
            if move:
                caption = f"Roll {NAMES[move]}: {die.top} comes to the top. Now at ({x}, {y})."
            else:
                caption = (
                    f"Start at ({x}, {y}) with {die.top} on top and {die.south} in front: "
                    f"{counted(len(case.moves), 'move')} to go."
                )
            return Step(
                DieScene(die, trail_to(cells, step), move),
                caption,
                (move or "", *visible_faces(die), x, y),
                Place(0, step + 1) if step else Place(0, 0, 2),
            )

        return Trace(len(case.moves), columns, at)

    def controls(self, case: Walk) -> Sequence[Control]:
        faces = Field("Top", _FACES, case.top), Field("Front", _FACES, case.front)
        return ROLL_PAD, Control("start", "Start with", faces)

    def play(self, case: Walk, step: int, action: Action) -> tuple[Walk, int]:
        if action.verb == "start":
            top, front = action.args
            return Walk(top, front, case.moves), 0
        if self.start(case.top, case.front) is None:
            raise RefusedError(f"This die cannot roll: {_why_impossible(case)}.")
        return case._replace(moves=case.moves[:step] + MOVES[action.args[0]]), step + 1

    def edge_cases(self) -> Iterator[Sequence[Walk]]:
        for top, front in product(_FACES, _FACES):
            for move in MOVES if standard_die(top, front) else "E":
                yield [Walk(top, front, move)]
        for first, second in product(MOVES, MOVES):
            yield [Walk(1, 2, first + second)]
        for fronts in product((1, 2), repeat=2):
            yield [Walk(1, front, "E") for front in fronts]
        for move in MOVES:
            yield [Walk(1, 2, move * _MOST_MOVES)]

    def random_case(self, rng: Random, size: float) -> Walk:
        moves = rng.choices(MOVES, k=scaled(rng, size, 1, _MOST_MOVES))
        die = rolled(STANDARD, rng.choices(MOVES, k=rng.randint(6, 7)))
        front = rng.choice((die.top, die.bottom)) if rng.random() < 0.15 else die.south
        return Walk(die.top, front, "".join(moves))

    def simpler(self, case: Walk) -> Iterator[Walk]:
        if die := standard_die(case.top, case.front):
            for folded in halvings(len(case.moves)):
                later = rolled(die, case.moves[:folded])
                yield Walk(later.top, later.south, case.moves[folded:])
        for moves in without_runs(case.moves):
            yield case._replace(moves="".join(moves))
        for top, front in product(_FACES, _FACES):
            yield Walk(top, front, case.moves)
        for moves in with_one_changed(case.moves, lambda _: sorted(MOVES)):
            yield case._replace(moves="".join(moves))

    def mistakes(self) -> Sequence[Mistake]:
        from rollwork.problems.dice.zoj_1208_mistakes import mistakes

        return mistakes()


def _read_walk(line: Line) -> Walk:
    walk = Walk(line.number(_TOP), line.number(_FRONT), read_moves(line))
    line.check_limit("the number of moves", len(walk.moves), (1, _MOST_MOVES))
    return walk


def _read_judges_lines(rows: Sequence[str]) -> Iterator[Walk]:
    """No Python runs for each row here, which counts on a hundred thousand of them."""
    face = {str(face): face for face in _FACES}.__getitem__
    tops, fronts, moves = (map(itemgetter(part), rows) for part in (0, 2, slice(4, None, 2)))
    return map(
        tuple.__new__, repeat(Walk), zip(map(face, tops), map(face, fronts), moves, strict=True)
    )


def _spaced(moves: str) -> str:
    """Each move after a space."""
    return moves.replace("", " ")[:-1]


def _why_impossible(case: Walk) -> str:
    if case.top == case.front:
        return f"{case.top} cannot be both on top and in front"
    return f"{case.top} and {case.front} are opposite faces"
