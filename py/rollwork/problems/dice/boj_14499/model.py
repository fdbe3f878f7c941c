"""The rules of Baekjoon 14499."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from rollwork.machines.die import NAMES, Cell, Die, Face, Move, neighbour
from rollwork.problems.dice import maps
from rollwork.problems.dice.maps import COLUMN, ROW
from rollwork.problems.dice.rolling import DIE, Roll, trail_to
from rollwork.problems.models import SteppingModel
from rollwork.problems.scenes import DieScene
from rollwork.problems.trace import Grid, Name, Step, Trace, Value
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr, trn

COMMANDS = "EWNS"
"""The moves that the commands 1 to 4 stand for."""

_COMMAND, _PRINTED = Name("command", tr("Command")), Name("printed", tr("Printed"))
_MAP = Name("map", tr("Map"))


class Trip(NamedTuple):
    grid: Grid
    row: int
    column: int
    moves: str


class State(NamedTuple):
    row: int
    column: int
    die: Die
    map: Grid
    move: Move | None = None
    printed: int | None = None
    found: int | None = None
    """The number that the die landed on, or None if it did not move."""
    left: int = 0
    """The number on that cell afterwards."""

    @property
    def cell(self) -> Cell:
        return self.column, -self.row


def exchange(bottom: Face, number: int) -> tuple[Face, int]:
    """The bottom face and the cell's number, after the one has landed on the other."""
    return (number, 0) if number else (bottom, bottom)


@dataclass(frozen=True)
class TripModel(SteppingModel[Trip, State, Move]):
    commands: str = COMMANDS
    roll: Roll = Die.roll
    exchange: Callable[[Face, int], tuple[Face, int]] = exchange
    face_to_print: Callable[[Die], Face] = lambda die: die.top
    at_edge: Callable[[State, Move], State] = lambda state, move: state
    """Nothing changes, and nothing is printed."""

    def first_state(self, case: Trip) -> State:
        return State(case.row, case.column, Die(0, 0, 0, 0, 0, 0), case.grid)

    def commands_in(self, case: Trip) -> str:
        return case.moves.translate(str.maketrans(COMMANDS, self.commands))

    def step(self, state: State, command: Move) -> State:
        row, column, die, grid = state[:4]
        x, y = target = neighbour((column, -row), command)
        if (found := maps.number_at(grid, target)) is None:
            return self.at_edge(State(row, column, die, grid, command), command)
        die = self.roll(die, command)
        bottom, left = self.exchange(die.bottom, found)
        die = Die(die.top, bottom, *die[2:])
        grid = grid if left == found else maps.with_number(grid, -y, x, left)
        return State(-y, x, die, grid, command, self.face_to_print(die), found, left)

    def run(self, case: Trip) -> list[State]:
        return list(self.states(case))

    def answer(self, case: Trip) -> str:
        return "".join(f"{s.printed}\n" for s in self.run(case) if s.printed is not None)

    def trace(self, case: Trip) -> Trace:
        states = self.run(case)
        cells = [state.cell for state in states]

        def at(step: int) -> Step:
            row, column, die, grid, move, printed, _, _ = states[step]
            shown = tr("nothing") if printed is None else str(printed)
            facts = ((_PRINTED.label, shown),) if step else ()
            command = command_for(case.moves[step - 1]) if step else None
            state: dict[Name, Value] = {ROW: row, COLUMN: column, DIE: die, _MAP: grid}
            return Step(
                DieScene(die, trail_to(cells, step), move, False, grid, facts=facts),
                _describe(states[step], len(case.moves)),
                {_COMMAND: command, _PRINTED: printed},
                state,
                Place(len(grid) + 1, step - 1) if step else Place(0, 2, 2),
            )

        return Trace(len(case.moves), at)


def _describe(state: State, commands: int) -> Sentence:
    row, column, _, _, move, printed, found, left = state
    if move is None:
        return trn(
            "Start on row {row}, column {column}, with 0 on every face: {count:,} command to go.",
            "Start on row {row}, column {column}, with 0 on every face: {count:,} commands to go.",
            commands,
            row=row,
            column=column,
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


def command_for(move: Move) -> int:
    return COMMANDS.index(move) + 1


MODEL = TripModel()
