"""What the problems that roll a die over a map of numbers have in common.

Row r and column c, both from 0 in the north-west corner, are the cell (c, -r).
"""

from rollwork.machines.die import Cell
from rollwork.problems.controls import Button, Control, Field
from rollwork.problems.layout import Part, table
from rollwork.problems.trace import Grid, Name
from rollwork.reading.reader import Line, Number, Reader
from rollwork.sentences import tr, trn

LONGEST_SIDE = 20
MOST_MOVES = 1000
ROW, COLUMN = Name("row", tr("Row")), Name("column", tr("Column"))
ROWS = tr("the number of rows")

_LONGEST_SIDE_READ = 200
"""Every picture shows the whole map."""


def read_size(line: Line, least: int) -> tuple[int, int]:
    rows = Number(ROWS, least, _LONGEST_SIDE_READ, (least, LONGEST_SIDE))
    return line.number(rows), line.number(rows._replace(name=tr("the number of columns")))


def read_grid(reader: Reader, heading: Line, rows: int, columns: int, values: range) -> Grid:
    """The map whose size was given on the line `heading`, north first."""
    reader.require_rows(rows, trn("{count:,} row", "{count:,} rows", rows), heading)
    fields = [Number(tr("a number on the map"), None, limit=(values[0], values[-1]))] * columns
    return tuple(reader.each(rows, tr("a row of the map"), lambda line: line.numbers(*fields)))


def grid_lines(looks: str) -> Part:
    """The map in a layout, after the numbers `n` and `m`."""
    return table("grid", ("n", LONGEST_SIDE), looks, width=("m", LONGEST_SIDE))


def write_grid(grid: Grid) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in grid)


def number_at(grid: Grid, cell: Cell) -> int | None:
    """None off the map."""
    x, y = cell
    return grid[-y][x] if 0 <= -y < len(grid) and 0 <= x < len(grid[0]) else None


def with_number(grid: Grid, row: int, column: int, number: int) -> Grid:
    changed = (*grid[row][:column], number, *grid[row][column + 1 :])
    return (*grid[:row], changed, *grid[row + 1 :])


def number_control(grid: Grid, values: range) -> Control:
    """Sends the arguments of `with_number`."""
    fields = (
        Field(ROW.label, range(len(grid)), 0),
        Field(COLUMN.label, range(len(grid[0])), 0),
        Field(tr("Number"), values, values[0]),
    )
    return Control("set", tr("Change the map"), fields, [Button(tr("Set"))])
