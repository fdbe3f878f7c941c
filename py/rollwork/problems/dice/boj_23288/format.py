"""How the input of Baekjoon 23288 is read and written."""

from rollwork.problems.dice import maps
from rollwork.problems.dice.boj_23288.model import Journey
from rollwork.problems.formats import Format, one_case
from rollwork.problems.layout import numbers, once
from rollwork.reading.outline import COUNT
from rollwork.reading.reader import Number, Reader
from rollwork.sentences import tr

VALUES = range(1, 10)
MOST_READ = 100_000
"""No data stands behind the number of moves, and every move is kept for stepping."""
_MOVES = Number(tr("the number of moves"), most=MOST_READ, limit=(1, maps.MOST_MOVES))


def _read(reader: Reader) -> Journey:
    line = reader.line(maps.ROWS)
    line.expect_length(3)
    # On a map one cell wide, the die could be left with no way to go.
    rows, columns = maps.read_size(line, least=2)
    moves = line.number(_MOVES)
    line.end()
    return Journey(maps.read_grid(reader, line, rows, columns, VALUES), moves)


def _write(case: Journey) -> str:
    return f"{len(case.grid)} {len(case.grid[0])} {case.moves}\n{maps.write_grid(case.grid)}"


FORMAT = Format(
    one_case(_read),
    _write,
    once(numbers("n m k", rf"{COUNT} {COUNT} \d+"), maps.grid_lines("[1-9] [1-9] ... [1-9]")),
)
