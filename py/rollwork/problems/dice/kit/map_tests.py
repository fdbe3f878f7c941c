"""Ways to make up and to simplify a map."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random

from rollwork.problems.cuts import without_runs
from rollwork.problems.dice.maps import LONGEST_SIDE, with_number
from rollwork.problems.kit import scaled
from rollwork.problems.trace import Grid


def smaller(grid: Grid) -> Iterator[tuple[Grid, Sequence[int], Sequence[int]]]:
    """The map less some rows or some columns, with the rows and the columns that it keeps."""
    rows, columns = range(len(grid)), range(len(grid[0]))
    for kept in filter(None, without_runs(rows)):
        yield [grid[row] for row in kept], kept, columns
    for kept in filter(None, without_runs(columns)):
        yield [[row[column] for column in kept] for row in grid], rows, kept


def plainer(grid: Grid, values: Iterable[int]) -> Iterator[Grid]:
    """The map with a lower value in place of a number: everywhere, then in one cell."""
    changes = [(old, new) for new in values for old in sorted(set().union(*grid)) if new < old]
    for old, new in changes:
        yield [[new if number == old else number for number in row] for row in grid]
    for row, column, (old, new) in product(range(len(grid)), range(len(grid[0])), changes):
        if grid[row][column] == old:
            yield with_number(grid, row, column, new)


def random_sides(rng: Random, size: float, least: int) -> tuple[int, int]:
    rows, columns = scaled(rng, size, least, LONGEST_SIDE), scaled(rng, size, least, LONGEST_SIDE)
    return rows, rows if rng.random() < 0.1 else columns
