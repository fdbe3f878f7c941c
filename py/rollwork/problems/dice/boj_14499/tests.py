"""Tests for Baekjoon 14499, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from random import Random

from rollwork.machines.die import neighbour
from rollwork.problems.cuts import halvings
from rollwork.problems.dice.boj_14499.format import VALUES
from rollwork.problems.dice.boj_14499.model import COMMANDS, MODEL, State, Trip
from rollwork.problems.dice.kit.map_tests import plainer, random_sides, smaller
from rollwork.problems.dice.kit.roll_tests import (
    random_moves,
    simpler_moves,
    varied_moves,
    varied_ways,
)
from rollwork.problems.dice.kit.traits import ROLLS
from rollwork.problems.dice.maps import LONGEST_SIDE, MOST_MOVES, with_number
from rollwork.problems.kit import Generator
from rollwork.problems.trace import Grid
from rollwork.problems.traits import Avoided, avoiding


def _trip(grid: Grid, row: int, column: int, moves: str) -> Trip:
    """A trip with 0 put on its start, as the judge promises."""
    return Trip(with_number(grid, row, column, 0), row, column, moves)


def _edge_trips() -> Iterator[Sequence[Trip]]:
    for rows, columns in product((1, 2), repeat=2):
        for row, column, move in product(range(rows), range(columns), COMMANDS):
            yield [_trip([[1] * columns] * rows, row, column, move)]
    # It takes three cells in a line to bring a number from the map to the top.
    for start, length in product((0, 1), (3, 4, 5)):
        for moves in product("EW", repeat=length):
            yield [_trip([[1, 1, 1]], 0, start, "".join(moves))]
    numbered = [[(3 * row + column) % 9 + 1 for column in range(7)] for row in range(7)]
    for first, second in product(COMMANDS, repeat=2):
        yield [_trip(numbered, 3, 3, first + second * 2 + "NESW")]
    # What a roll leaves on a cell takes longer to show: another face must come back for it.
    for trip in (
        Trip([[0, 0, 0], [1, 0, 0]], 0, 0, "SENWSEE"),
        Trip([[0, 0, 0], [1, 0, 0]], 0, 0, "SEWENWSEE"),
        Trip([[0, 0, 0], [9, 0, 0], [8, 0, 0]], 0, 0, "SESEWWNEEN"),
        Trip([[0, 1, 2, 3, 4, 5]], 0, 0, "EEEEEWWWWWEEEEE"),
    ):
        yield from ([each] for each in (trip, *_reflections(trip)))
    laps = "".join(move * LONGEST_SIDE for move in "ESWN") * MOST_MOVES
    yield [_trip([[9] * LONGEST_SIDE] * LONGEST_SIDE, 0, 0, laps[:MOST_MOVES])]


def _random_trip(rng: Random, size: float, avoided: Avoided[str]) -> Trip:
    # Nothing but 0 reaches the top on the very smallest maps, so sizes start further up.
    size = 0.25 + 0.75 * size
    rows, columns = random_sides(rng, size, 1)
    values = [*VALUES, *[0] * rng.choice((0, 0, 8, 8, 200))]
    grid = [rng.choices(values, k=columns) for _ in range(rows)]
    moves = random_moves(rng, size, MOST_MOVES, avoided)
    trip = _trip(grid, rng.randrange(rows), rng.randrange(columns), moves)
    if size < 1 and rng.random() < 0.2:
        return trip._replace(moves=_on_the_map(MODEL.run(trip)) or moves)
    return trip


def _varied_trip(rng: Random) -> Sequence[Trip]:
    return [_to_and_fro(rng) if rng.random() < 0.4 else _roaming(rng)]


def _numbered(rng: Random, rows: int, columns: int) -> Grid:
    values = [*VALUES[1:], *[0] * rng.choice((0, 0, 3))]
    return [rng.choices(values, k=columns) for _ in range(rows)]


def _to_and_fro(rng: Random) -> Trip:
    """What a roll leaves on a cell shows only when another face comes back for it. On a straight
    line that takes a map more than four cells long."""
    ways, (rows, columns) = varied_ways(rng), rng.choices((2, 3, 6, 6, 7), k=2)
    has_both = {axis: set(axis) <= set(ways) for axis in ("NS", "EW")}
    if has_both["NS"] != has_both["EW"]:
        rows, columns = (6, columns) if has_both["NS"] else (rows, 6)
    start = row, column = rng.randrange(rows), rng.randrange(columns)
    moves = ""
    for way in rng.choices(ways, k=24):
        room = {"N": row, "S": rows - 1 - row, "W": column, "E": columns - 1 - column}[way]
        for _ in range(min(room, rng.choice((1, 2, 6, 6, 6)))):
            column, y = neighbour((column, -row), way)
            row, moves = -y, moves + way
    return _trip(_numbered(rng, rows, columns), *start, moves[:40] or ways)


def _roaming(rng: Random) -> Trip:
    """The walk comes first and the map is laid round it, so that few directions are still enough
    to bring a number from the map to the top. Each edge is kept clear of, reached or run into."""
    moves = varied_moves(rng, varied_ways(rng), rng.randint(8, 18))
    while max(map(moves.count, COMMANDS)) > LONGEST_SIDE - 3:
        moves = moves[:-1]
    xs, ys = zip(*accumulate(moves, neighbour, initial=(0, 0)), strict=True)
    margins = rng.choice(((1,), (0, 1), (-1, 0, 1), (-2, -1, 1), (-2, -1, 1)))
    north, south, west, east = (
        max(0, reach + rng.choice(margins)) for reach in (max(ys), -min(ys), -min(xs), max(xs))
    )
    if rng.random() < 0.2:
        north = west = max(north, west)
    rows, columns = (min(LONGEST_SIDE, side) for side in (north + 1 + south, west + 1 + east))
    if rng.random() < 0.2:
        rows = columns = max(rows, columns)
    return _trip(_numbered(rng, rows, columns), north, west, moves)


def _on_the_map(states: Sequence[State]) -> str:
    return "".join(state.move or "" for state in states if state.found is not None)


def _simpler_trips(case: Trip) -> Iterator[Trip]:
    grid, row, column, moves = case
    states = MODEL.run(case)
    # The input cannot give the die numbers, so a fold keeps only the map and the position.
    for folded in halvings(len(moves)):
        yield case._replace(moves=moves[:-folded])
        x, y = states[folded].cell
        yield _trip(states[folded].map, -y, x, moves[folded:])
    yield case._replace(moves=_on_the_map(states))
    for less, rows, columns in smaller(grid):
        yield _trip(less, _nearest(rows, row), _nearest(columns, column), moves)
    # A detour that ends where it began can go without shifting the rest of the route.
    for first, state in enumerate(states):
        for last in range(first + 2, min(first + 9, len(states))):
            if states[last].cell == state.cell:
                yield case._replace(moves=moves[:first] + moves[last:])
    yield from (case._replace(moves=other) for other in simpler_moves(moves))
    yield from _reflections(case)
    yield from (case._replace(grid=plain) for plain in plainer(grid, (0, 1, 2)))


def _nearest(kept: Sequence[int], index: int) -> int:
    """Where a row or column is among those kept, or else where its closest one is."""
    return min(range(len(kept)), key=lambda at: abs(kept[at] - index))


def _reflections(case: Trip) -> Iterator[Trip]:
    """The same trip in a mirror, which prints the same numbers."""
    grid, row, column, moves = case

    def exchanging(pairs: str) -> str:
        return moves.translate(str.maketrans(pairs, pairs[::-1]))

    yield Trip(list(zip(*grid, strict=True)), column, row, exchanging("NSEW"))
    yield Trip(grid[::-1], len(grid) - 1 - row, column, exchanging("NS"))
    yield Trip([line[::-1] for line in grid], row, len(grid[0]) - 1 - column, exchanging("EW"))


GENERATOR = Generator(
    _edge_trips,
    avoiding(ROLLS, 1, _random_trip),
    _simpler_trips,
    full_size_tests=10,
    varied_input=_varied_trip,
)
