"""What happens in the right run of some inputs of Baekjoon 14499 and not of others."""

from functools import partial
from typing import NamedTuple

from rollwork.machines.die import MOVES, NAMES, Cell, Move, neighbour
from rollwork.problems.dice.boj_14499.model import MODEL, Trip
from rollwork.problems.dice.kit.map_traits import MAPS, RETURNS
from rollwork.problems.dice.kit.traits import AXES, IN_A_ROW, ways
from rollwork.problems.dice.maps import number_at
from rollwork.problems.trace import Grid
from rollwork.problems.traits import Tests, circumstantial, of_the_run, on, traits
from rollwork.sentences import tr


class _Path(NamedTuple):
    """Where the die goes. That is far quicker to find than what it carries."""

    grid: Grid
    cells: list[Cell]
    rolled: str
    skipped: str


def _path(trip: Trip) -> _Path:
    cells, rolled, skipped = [(trip.column, -trip.row)], "", ""
    for move in trip.moves:
        if number_at(trip.grid, target := neighbour(cells[-1], move)) is None:
            skipped += move
        else:
            cells.append(target)
            rolled += move
    return _Path(trip.grid, cells, rolled, skipped)


def _holds(move: Move, moves: str) -> bool:
    return move in moves


def _skips(move: Move, path: _Path) -> bool:
    return move in path.skipped


def _on_edge(move: Move, path: _Path) -> bool:
    """Whether the die lands where one more such move would leave the map."""
    return any(number_at(path.grid, neighbour(cell, move)) is None for cell in {*path.cells[1:]})


_PATHS: Tests[_Path] = [
    *on(lambda path: path.rolled, [*ways(MOVES), *AXES]),
    (RETURNS, lambda path: len(set(path.cells)) < len(path.cells)),
    (tr("a command would leave the map"), lambda path: bool(path.skipped)),
    *(
        (tr("a command would leave the map to the {way}", way=NAMES[move]), partial(_skips, move))
        for move in MOVES
    ),
    *(
        (tr("the die rolls onto the map's {way} edge", way=NAMES[move]), partial(_on_edge, move))
        for move in MOVES
    ),
]
_TRIPS: Tests[Trip] = [
    *of_the_run(_path, _PATHS),
    (
        tr("the die lands on a cell that holds 0"),
        lambda trip: any(state.found == 0 for state in MODEL.states(trip)),
    ),
    *on(lambda trip: trip.grid, MAPS),
    *on(
        lambda trip: trip.moves,
        [(tr("a command is {way}", way=NAMES[move]), partial(_holds, move)) for move in MOVES],
    ),
    (tr("x and y differ at the start"), lambda trip: trip.row != trip.column),
]
_CIRCUMSTANCES = of_the_run(_path, on(lambda path: path.rolled, IN_A_ROW))

TRAITS = [*traits(_TRIPS), *circumstantial(traits(_CIRCUMSTANCES))]
