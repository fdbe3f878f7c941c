"""Tests for Baekjoon 23288, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise, product
from random import Random

from rollwork.machines.die import Die
from rollwork.problems.cuts import lower
from rollwork.problems.dice.boj_23288.format import VALUES
from rollwork.problems.dice.boj_23288.model import MODEL, START, Journey
from rollwork.problems.dice.kit.map_tests import plainer, random_sides, smaller
from rollwork.problems.dice.maps import LONGEST_SIDE, MOST_MOVES
from rollwork.problems.kit import Generator, scaled, up_to
from rollwork.problems.trace import Grid

STEERING = replace(MODEL, regions=lambda grid: lambda cell: frozenset())
"""The way that the die takes, without the work of scoring it."""


def _edge_journeys() -> Iterator[Sequence[Journey]]:
    for numbers, moves in product(product((1, 2), repeat=4), (1, 2, 3)):
        yield [Journey([numbers[:2], numbers[2:]], moves)]
    # The first roll puts 3 underneath: greater than, equal to and less than these numbers.
    for first, later, moves in product((1, 3, 4), (2, 3, 5, 6), (2, 3, 4)):
        yield [Journey([(1, first), (1, later)], moves)]
        # On two columns, a turn either way comes to the same thing.
        yield [Journey([(1, first, 1), (1, 1, later)], moves)]
    yield from ([Journey([[n] * LONGEST_SIDE] * LONGEST_SIDE, MOST_MOVES)] for n in (1, 9))


def _numbers(rng: Random, rows: int, columns: int) -> list[list[int]]:
    # Few values make large regions.
    values = rng.sample(VALUES, rng.choice((2, 3, len(VALUES))))
    return [rng.choices(values, k=columns) for _ in range(rows)]


def _until_it_returns(grid: Grid) -> Journey:
    cells = set()
    for state in STEERING.states(Journey(grid, 20)):
        if state.cell in cells:
            break
        cells.add(state.cell)
    return Journey(grid, len(cells) - 1)


def _random_journey(rng: Random, size: float) -> Journey:
    rows, columns = random_sides(rng, size, 2)
    grid = _numbers(rng, rows, columns)
    moves, kind = scaled(rng, 0.2 + 0.8 * size, 1, MOST_MOVES), rng.random() if size < 1 else 1
    # A long journey has nearly every trait, unless the die meets its own bottom face all the way.
    if kind < 0.1:
        along = accumulate("E" * (columns - 1), Die.roll, initial=START)
        grid[0] = [die.bottom for die in along]
    elif kind < 0.15:
        moves = min(moves, rng.randint(1, 6))
    elif kind < 0.3:
        roomy = (_numbers(rng, max(rows, 4), max(columns, 4)) for _ in range(5))
        return max(map(_until_it_returns, roomy), key=lambda case: case.moves)
    elif kind < 0.55:
        return _never_turning(rng.choice((1, -1)), grid, max(moves, rng.randint(1, 30)))
    return Journey(grid, moves)


def _never_turning(turn: int, grid: list[list[int]], moves: int) -> Journey:
    """Where the die would turn that way, the cell takes its bottom face: the least wrong face then
    sends it elsewhere. After a few rounds of that, the journey is cut short instead."""
    for rounds_left in reversed(range(6)):
        states = STEERING.run(Journey(grid, moves))
        turning = [step for step, state in enumerate(states) if state.turn == turn]
        if not turning or not rounds_left:
            break
        for state in map(states.__getitem__, turning[:20]):
            grid[state.row][state.column] = state.die.bottom
    return Journey(grid, min([moves, *turning]))


def _varied_journey(rng: Random) -> Sequence[Journey]:
    """On a roomy map, for as long as it can go without a roll north, a roll west or a reversal."""
    grid = _numbers(rng, rng.randint(4, 7), rng.randint(4, 7))
    barred, moves = rng.choice(("N", "W", "reversal", "")), 0
    for before, after in pairwise(STEERING.states(Journey(grid, rng.randint(8, 16)))):
        if after.move == barred or (barred == "reversal" and after.move != before.heading):
            break
        moves += 1
    return [Journey(grid, moves)]


def _simpler_journeys(case: Journey) -> Iterator[Journey]:
    grid, moves = case
    # A wrong total can come right again, so the earliest failure is looked for one by one.
    yield from (Journey(grid, fewer) for fewer in (*range(1, min(moves, 10)), *lower(moves, 1)))
    # A smaller or plainer map sends the die another way, where it may fail sooner or later.
    for less, _, _ in smaller(grid):
        yield from (Journey(less, number) for number in (moves, *range(1, 10)))
    yield from (Journey(plain, moves) for plain in plainer(grid, VALUES))


GENERATOR = Generator(
    _edge_journeys, up_to(1, _random_journey), _simpler_journeys, 4, varied_input=_varied_journey
)
