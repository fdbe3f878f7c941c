"""The rules of Baekjoon 14499."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rollwork.machines.die import NAMES, Cell, Die, Face, Move, neighbour
from rollwork.problems.dice import maps
from rollwork.problems.dice.maps import COLUMN, ROW
from rollwork.problems.dice.rolling import DIE, Roll, trail_to
from rollwork.problems.models import Model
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
            command = command_for(case.moves[step - 1]) if step else None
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


def command_for(move: Move) -> int:
    return COMMANDS.index(move) + 1


MODEL = TripModel()
