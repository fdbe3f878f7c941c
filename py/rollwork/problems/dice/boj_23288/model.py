"""The rules of Baekjoon 23288."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rollwork.machines.die import NAMES, OFFSETS, OPPOSITES, Cell, Die, Move, neighbour
from rollwork.machines.search import reachable
from rollwork.problems.dice.maps import COLUMN, ROW, number_at
from rollwork.problems.dice.rolling import DIE, MOVE, Roll, trail_to
from rollwork.problems.models import SteppingModel
from rollwork.problems.scenes import DieScene
from rollwork.problems.trace import Grid, Name, Step, Trace
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr, trn

START = Die(top=1, bottom=6, north=2, south=5, east=3, west=4)

_CLOCKWISE = "NESW"
_NUMBER, _REGION = Name("number", tr("Number")), Name("region", tr("Region"))
_HEADING, _SCORE = Name("heading", tr("Heading")), Name("score", tr("Score"))

Region = frozenset[Cell]


class Journey(NamedTuple):
    grid: Grid
    moves: int


class State(NamedTuple):
    grid: Grid
    region_of: Callable[[Cell], Region]
    row: int
    column: int
    die: Die
    heading: Move
    score: int = 0
    move: Move | None = None
    turn: int = 0
    region: Region = frozenset()

    @property
    def cell(self) -> Cell:
        return self.column, -self.row


def regions(grid: Grid, links: Iterable[Cell] = OFFSETS.values()) -> Callable[[Cell], Region]:
    """Gives the region of a cell: all that can be reached from it by steps onto its number."""
    known: dict[Cell, Region] = {}

    def joined(cell: Cell) -> list[Cell]:
        x, y = cell
        around = ((x + dx, y + dy) for dx, dy in links)
        return [near for near in around if number_at(grid, near) == grid[-y][x]]

    def region_of(cell: Cell) -> Region:
        if cell not in known:
            region = frozenset(reachable(cell, joined))
            known.update(dict.fromkeys(region, region))
        return known[cell]

    return region_of


@dataclass(frozen=True)
class JourneyModel(SteppingModel[Journey, State, None]):
    start: Die = START
    roll: Roll = Die.roll
    regions: Callable[[Grid], Callable[[Cell], Region]] = regions
    points: Callable[[int, Region], int] = lambda number, region: number * len(region)
    turn: Callable[[Die, int], int] = lambda die, n: (die.bottom > n) - (die.bottom < n)
    """Quarter turns clockwise, on landing on a number."""
    turns_from: Callable[[Move, Move], Move] = lambda heading, move: move
    """A reversal at the edge is for good."""

    def run(self, case: Journey) -> list[State]:
        return list(self.states(case))

    def first_state(self, case: Journey) -> State:
        return State(case.grid, self.regions(case.grid), 0, 0, self.start, "E")

    def commands_in(self, case: Journey) -> Sequence[None]:
        """The die steers itself."""
        return [None] * case.moves

    def step(self, state: State, command: None) -> State:
        grid, region_of, row, column, die, heading, score = state[:7]
        at_edge = number_at(grid, neighbour((column, -row), heading)) is None
        move = OPPOSITES[heading] if at_edge else heading
        die, (x, y) = self.roll(die, move), neighbour((column, -row), move)
        number, region = grid[-y][x], region_of((x, y))
        score += self.points(number, region)
        turn = self.turn(die, number)
        heading = _CLOCKWISE[(_CLOCKWISE.index(self.turns_from(heading, move)) + turn) % 4]
        return State(grid, region_of, -y, x, die, heading, score, move, turn, region)

    def answer(self, case: Journey) -> str:
        return f"{self.run(case)[-1].score}\n"

    def trace(self, case: Journey) -> Trace:
        states = self.run(case)
        cells = [state.cell for state in states]

        def at(step: int) -> Step:
            _, _, row, column, die, heading, score, move, _, region = states[step]
            number, trail = case.grid[row][column], trail_to(cells, step)
            facts = (tr("Bottom face"), str(die.bottom)), (_SCORE.label, f"{score:,}")
            return Step(
                DieScene(die, trail, move, True, case.grid, region, heading, facts),
                _describe(states[step - 1], states[step], number, case.moves),
                {MOVE: move, _NUMBER: number, _REGION: len(region) or None},
                {ROW: row, COLUMN: column, DIE: die, _HEADING: heading, _SCORE: score},
                Place(1 + row, column) if step else Place(0),
            )

        return Trace(case.moves, at, in_input_order=False)


def _describe(before: State, state: State, n: int, moves: int) -> Sentence:
    if state.move is None:
        return trn(
            "Start in the north-west corner, heading east: {count:,} move to go.",
            "Start in the north-west corner, heading east: {count:,} moves to go.",
            moves,
        )
    size, points = len(state.region), state.score - before.score
    values = {"way": NAMES[state.move], "n": n, "size": size, "points": points}
    onward = tr(
        "Roll {way} onto {n}, in a region of {size:,}: add {points:,} to the score.", **values
    )
    back = tr(
        "Reverse at the edge and roll {way} onto {n}, in a region of {size:,}: add {points:,} to "
        "the score.",
        **values,
    )
    face, way = state.die.bottom, NAMES[state.heading]
    turn = (
        tr("Keep heading {way}.", way=way),
        tr("Turn clockwise to head {way}.", way=way),
        tr("Turn anticlockwise to head {way}.", way=way),
    )[state.turn]
    comparison = (
        tr("The bottom face, {face}, is equal to {n}.", face=face, n=n),
        tr("The bottom face, {face}, is greater than {n}.", face=face, n=n),
        tr("The bottom face, {face}, is less than {n}.", face=face, n=n),
    )[(face > n) - (face < n)]
    return paragraph(onward if state.move == before.heading else back, comparison, turn)


MODEL = JourneyModel()
