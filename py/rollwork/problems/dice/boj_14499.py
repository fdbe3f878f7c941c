"""Baekjoon 14499, Rolling a Die."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rollwork.machines.die import NAMES, Cell, Die, Face, Move, neighbour
from rollwork.problems.controls import Action, Hand, Played, RefusedError
from rollwork.problems.dice import maps
from rollwork.problems.dice.maps import COLUMN, ROW
from rollwork.problems.dice.rolling import DIE, ROLL_PAD, Roll, trail_to, with_roll
from rollwork.problems.formats import Format, one_case
from rollwork.problems.judges import BAEKJOON
from rollwork.problems.models import Model
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.problems.scenes import DieScene
from rollwork.problems.trace import Grid, Name, Step, Trace, Value
from rollwork.reading.outline import COUNT, Outline
from rollwork.reading.reader import Number, Reader
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr, trc, trn

COMMANDS = "EWNS"
"""The moves that the commands 1 to 4 stand for."""
VALUES = range(10)

_COMMAND, _PRINTED = Name("command", tr("Command")), Name("printed", tr("Printed"))
_MAP = Name("map", tr("Map"))


class Trip(NamedTuple):
    grid: Grid
    row: int
    column: int
    moves: str


class State(NamedTuple):
    die: Die
    cell: Cell
    move: Move | None = None
    printed: int | None = None
    found: int | None = None
    """The number that the die landed on, or None if it did not move."""
    left: int = 0
    """The number on that cell afterwards."""


def exchange(bottom: Face, number: int) -> tuple[Face, int]:
    """The bottom face and the cell's number, after the one has landed on the other."""
    return (number, 0) if number else (bottom, bottom)


@dataclass(frozen=True)
class TripModel(Model[Trip]):
    commands: str = COMMANDS
    roll: Roll = Die.roll
    exchange: Callable[[Face, int], tuple[Face, int]] = exchange
    face_to_print: Callable[[Die], Face] = lambda die: die.top
    at_edge: Callable[[Die, Cell, Move], State] = State
    """Nothing changes, and nothing is printed."""

    def run(self, case: Trip) -> list[State]:
        grid = [list(row) for row in case.grid]
        states = [State(Die(0, 0, 0, 0, 0, 0), (case.column, -case.row))]
        for move in case.moves.translate(str.maketrans(COMMANDS, self.commands)):
            die, cell = states[-1][:2]
            x, y = target = neighbour(cell, move)
            if (found := maps.number_at(grid, target)) is None:
                states.append(self.at_edge(die, cell, move))
                continue
            die = self.roll(die, move)
            bottom, grid[-y][x] = self.exchange(die.bottom, found)
            die = Die(die.top, bottom, *die[2:])
            states.append(State(die, target, move, self.face_to_print(die), found, grid[-y][x]))
        return states

    def answer(self, case: Trip) -> str:
        return "".join(f"{s.printed}\n" for s in self.run(case) if s.printed is not None)

    def trace(self, case: Trip) -> Trace:
        states = self.run(case)
        cells = [state.cell for state in states]

        def at(step: int) -> Step:
            die, (x, y), move, printed, _, _ = states[step]
            grid = map_after(case.grid, states[: step + 1])
            shown = tr("nothing") if printed is None else str(printed)
            facts = ((_PRINTED.label, shown),) if step else ()
            command = _command(case.moves[step - 1]) if step else None
            state: dict[Name, Value] = {ROW: -y, COLUMN: x, DIE: die, _MAP: grid}
            return Step(
                DieScene(die, trail_to(cells, step), move, False, grid, facts=facts),
                _describe(states[step], len(case.moves)),
                {_COMMAND: command, _PRINTED: printed},
                state,
                Place(len(grid) + 1, step - 1) if step else Place(0, 2, 2),
            )

        return Trace(len(case.moves), at)


def map_after(grid: Grid, states: Sequence[State]) -> Grid:
    changed = [list(row) for row in grid]
    for _, (x, y), _, _, found, left in states:
        if found is not None:
            changed[-y][x] = left
    return changed


def _describe(state: State, commands: int) -> Sentence:
    _, (x, y), move, printed, found, left = state
    if move is None:
        return trn(
            "Start on row {row}, column {column}, with 0 on every face: {count:,} command to go.",
            "Start on row {row}, column {column}, with 0 on every face: {count:,} commands to go.",
            commands,
            row=-y,
            column=x,
        )
    values = {"way": NAMES[move], "found": found, "left": left}
    if found is None:
        roll = tr("Rolling {way} would leave the map, so it is skipped.", **values)
    elif found:
        roll = tr(
            "Roll {way}: the bottom face takes the cell's {found}, leaving {left} there.", **values
        )
    else:
        roll = tr("Roll {way}: the cell held 0, so it takes the bottom face's {left}.", **values)
    return paragraph(roll, tr("Print nothing.") if printed is None else tr("Print {n}.", n=printed))


def _read(reader: Reader) -> Trip:
    def no_row(n: int) -> Sentence:
        return tr("there is no row {n}; rows are numbered 0 to {last}", n=n, last=rows - 1)

    def no_column(n: int) -> Sentence:
        return tr("there is no column {n}; columns are numbered 0 to {last}", n=n, last=columns - 1)

    line = reader.line(maps.ROWS)
    line.expect_length(5)
    rows, columns = maps.read_size(line, least=1)
    row = line.number(Number(tr("the starting row"), 0, rows - 1, refusal=no_row))
    column = line.number(Number(tr("the starting column"), 0, columns - 1, refusal=no_column))
    number = line.number(Number(tr("the number of commands"), limit=(1, maps.MOST_MOVES)))
    line.end()
    grid = maps.read_grid(reader, line, rows, columns, VALUES)
    if n := grid[row][column]:
        message = tr(
            "the die starts on {n}, in column {x}; the judge always puts 0 there", n=n, x=column
        )
        reader.note("start", message, line.row + 1 + row)
    return Trip(grid, row, column, _read_commands(reader, number))


def _no_command(n: int) -> Sentence:
    return tr("there is no command {n}; expected 1 (east), 2 (west), 3 (north) or 4 (south)", n=n)


def _read_commands(reader: Reader, number: int) -> str:
    """The judge sends them on one line, but a long line is often wrapped when it is copied."""
    command = Number(tr("a command"), 1, 4, refusal=_no_command)
    moves: list[Move] = []
    while len(moves) < number:
        line = reader.line(tr("command {n:,} of {all:,}", n=len(moves) + 1, all=number))
        while line.peek() and len(moves) < number:
            moves.append(COMMANDS[line.number(command) - 1])
        line.end()
    return "".join(moves)


def _command(move: Move) -> int:
    return COMMANDS.index(move) + 1


def _write(case: Trip) -> str:
    grid, row, column, moves = case
    heading = f"{len(grid)} {len(grid[0])} {row} {column} {len(moves)}\n"
    commands = " ".join(str(_command(move)) for move in moves)
    return heading + maps.write_grid(grid) + (commands and commands + "\n")


def _play(case: Trip, step: int, action: Action) -> Played[Trip]:
    if action.verb == "roll":
        return Played(case._replace(moves=with_roll(case.moves, step, action)))
    row, column, number = action.args
    if number and (row, column) == (case.row, case.column):
        raise RefusedError(tr("The die starts on that cell, so it must hold 0."))
    return Played(case._replace(grid=maps.with_number(case.grid, row, column, number)))


MODEL = TripModel()
PROBLEM = Problem(
    id="boj-14499",
    judge=BAEKJOON,
    number="14499",
    title=trc("title of Baekjoon 14499", "Rolling a Die"),
    seconds=2,
    machine="dice",
    statement=Statement(
        tr(
            "A die with 0 on every face stands on a map of numbers. Each command tips it onto the "
            "next cell; one that would leave the map is **skipped, and prints nothing**. If the "
            "cell that the die lands on holds 0, the bottom face is copied to the cell. Otherwise "
            "the cell's number is copied to the bottom face, and the cell becomes 0."
        ),
        tr(
            "`N M x y K`: N rows and M columns, each from 1 to 20; the start, on **row x and "
            "column y**, counted from 0; and K, from 1 to 1,000. Then N rows of M numbers from 0 "
            "to 9, north first, with 0 at the start. Then a line of K commands: `1` east, `2` "
            "west, `3` north, `4` south."
        ),
        tr("After each roll, a line with the number on top. There may be no lines at all."),
    ),
    examples=(
        Example(
            tr("Numbers picked up and put down"),
            "3 4 1 0 12\n2 0 7 0\n0 5 8 3\n6 0 0 9\n1 1 1 1 4 2 2 3 3 2 4 1\n",
        ),
        Example(
            tr("x is the row, and y the column"), "3 3 0 2 6\n1 2 0\n3 4 5\n6 7 8\n2 2 4 4 1 1\n"
        ),
        Example(
            tr("A number travels, and leaves a copy"), "1 6 0 0 9\n0 7 0 0 0 0\n1 1 1 1 1 2 2 2 2\n"
        ),
    ),
    format=Format(
        one_case(_read),
        _write,
        outline=Outline(
            [rf"(?:1?\d|20) (?:1?\d|20) 1?\d 1?\d {COUNT}", r"\d ... \d +", "[1-4] ... [1-4]"]
        ),
    ),
    model=MODEL,
    hand=Hand(
        lambda case: (ROLL_PAD, maps.number_control(case.grid, VALUES)),
        _play,
        blank=Trip([[0] * 4] * 4, 0, 0, ""),
    ),
)
