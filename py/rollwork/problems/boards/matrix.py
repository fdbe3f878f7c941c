"""A board as a JSON matrix, top row first: -1 for a plain square, else where its jump leads."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rollwork.machines.board import Square, row_and_column
from rollwork.problems.boards.jumps import FROM_THE_GOAL, FROM_THE_START
from rollwork.reading.errors import counted
from rollwork.reading.reader import Line, Number, Reader

LEAST_SIDE = 2
MOST_SIDE = 20

Numbering = Callable[[Square, int], tuple[int, int]]
"""As `row_and_column`."""

_PLAIN = -1
_LONGEST_SIDE = 100
_ENTRY = "-1 or a square"


class Matrix(NamedTuple):
    side: int
    jumps: Mapping[Square, Square]

    @property
    def goal(self) -> Square:
        return self.side**2


def written_order(side: int, numbering: Numbering = row_and_column) -> list[Square]:
    """The squares in the order of the matrix's entries."""
    squares = [0] * side**2
    for square in range(1, side**2 + 1):
        row, column = numbering(square, side)
        squares[(side - 1 - row) * side + column] = square
    return squares


def write_matrix(matrix: Matrix) -> str:
    side = matrix.side
    entries = [str(matrix.jumps.get(square, _PLAIN)) for square in written_order(side)]
    rows = (",".join(entries[start : start + side]) for start in range(0, len(entries), side))
    return f"[[{'],['.join(rows)}]]\n"


def read_matrix(reader: Reader) -> Matrix:
    """The first row is read twice: what an entry means depends on the length of a row."""
    first_row = reader.row
    side = _Tokens(reader).measure()
    reader.row = first_row
    tokens, goal = _Tokens(reader), side**2
    squares = iter(written_order(side))
    refusal = f"there is no square {{}}; expected -1 or a square from 1 to {goal:,}"
    entry = Number(_ENTRY, _PLAIN, goal, refusal=refusal)
    jumps = {}

    def read_entry(line: Line) -> None:
        square, end = next(squares), line.number(entry)
        if end == _PLAIN:
            return
        if end == 0:
            raise line.error(refusal.format(end))
        if square == goal:
            raise line.error(f"{FROM_THE_GOAL.format(goal)}; expected -1")
        if square == 1:
            line.note("from the start", FROM_THE_START)
        jumps[square] = end

    def read_row(_: Line) -> None:
        tokens.read_list(read_entry, side, "number")

    tokens.read_list(read_row, side, "row")
    tokens.line.skip(",")
    tokens.line.end()
    return Matrix(side, dict(sorted(jumps.items())))


class _Tokens:
    """Nested lists, which may break into lines between any two tokens."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.line = reader.line("a matrix such as [[-1,-1],[-1,3]]")

    def _ahead(self) -> Line:
        """The line that holds the next token, or else the last line."""
        if not self.line.peek() and self._reader.rows_left:
            self.line = self._reader.line("more of the matrix")
        return self.line

    def _closes(self) -> bool:
        """Take what follows an item: a comma, a closing bracket, or both."""
        if self._ahead().skip("]"):
            return True
        self.line.require(",", "a comma or a closing ]")
        return self._ahead().skip("]")

    def measure(self) -> int:
        """The length of the first row."""
        self._ahead().require("[", "a matrix, starting with [[")
        self._ahead().require("[", "a row, starting with [")
        for side in range(1, _LONGEST_SIDE + 1):
            self._ahead().number(Number(_ENTRY, least=None))
            if self._closes():
                self.line.check_limit("the length of a row", side, (LEAST_SIDE, MOST_SIDE))
                return side
        raise self.line.error(f"this row goes on; expected at most {_LONGEST_SIDE} numbers in it")

    def read_list(self, read_item: Callable[[Line], None], length: int, noun: str) -> None:
        self._ahead().require("[", "a row, starting with [")
        expected = f"expected {length}, because the first row has {counted(length, 'number')}"
        for number in range(1, length + 1):
            read_item(self._ahead())
            if self._closes():
                if number < length:
                    raise self.line.error(f"this closes after {counted(number, noun)}; {expected}")
                return
        self.line.word("a closing ]")
        raise self.line.error(f"found more than {counted(length, noun)}; {expected}")
