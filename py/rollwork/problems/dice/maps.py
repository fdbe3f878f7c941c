"""What the problems that roll a die over a map of numbers have in common.

Row r and column c, both from 0 in the north-west corner, are the cell (c, -r).
"""

from collections.abc import Iterable, Iterator, Sequence

from rollwork.machines.die import Cell
from rollwork.problems.controls import Button, Control, Field
from rollwork.problems.generators.cuts import without_runs
from rollwork.reading.errors import counted
from rollwork.reading.reader import Line, Number, Reader

Grid = Sequence[Sequence[int]]
"""Rows of numbers, north first."""

LONGEST_SIDE = 20
MOST_MOVES = 1000

_LONGEST_SIDE_READ = 200
"""Every picture shows the whole map."""


def read_size(line: Line, least: int) -> tuple[int, int]:
    rows, columns = (
        line.number(
            Number(f"the number of {noun}", least, _LONGEST_SIDE_READ, (least, LONGEST_SIDE))
        )
        for noun in ("rows", "columns")
    )
    return rows, columns


def read_grid(reader: Reader, heading: Line, rows: int, columns: int, values: range) -> Grid:
    """The map whose size was given on the line `heading`."""
    reader.require_rows(rows, counted(rows, "row"), heading)
    fields = [Number("a number on the map", least=None, limit=(values[0], values[-1]))] * columns
    return tuple(reader.each(rows, "a row of the map", lambda line: line.numbers(*fields)))


def write_grid(grid: Grid) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in grid)


def holds(grid: Grid, cell: Cell) -> bool:
    return 0 <= -cell[1] < len(grid) and 0 <= cell[0] < len(grid[0])


def with_number(grid: Grid, row: int, column: int, number: int) -> Grid:
    changed = (*grid[row][:column], number, *grid[row][column + 1 :])
    return (*grid[:row], changed, *grid[row + 1 :])


def number_control(grid: Grid, values: range) -> Control:
    """Sends the arguments of `with_number`."""
    fields = (
        Field("Row", range(len(grid)), 0),
        Field("Column", range(len(grid[0])), 0),
        Field("Number", values, values[0]),
    )
    return Control("set", "Change the map", fields, [Button("Set")])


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
    for row, numbers in enumerate(grid):
        for column, number in enumerate(numbers):
            yield from (
                with_number(grid, row, column, new) for old, new in changes if old == number
            )
