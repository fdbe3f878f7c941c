"""How the input of LeetCode 909 is read and written."""

from collections.abc import Callable, Iterator

from rollwork.machines.board import Square
from rollwork.problems.boards.leetcode_909.model import Matrix, written_order
from rollwork.problems.boards.lines import FROM_THE_START
from rollwork.problems.formats import Format, one_case
from rollwork.problems.layout import Layout
from rollwork.reading.outline import Outline
from rollwork.reading.reader import Line, Number, Reader
from rollwork.sentences import Sentence, tr, trn

LEAST_SIDE = 2
MOST_SIDE = 20

_PLAIN = -1
_LONGEST_SIDE = 100
_ENTRY = Number(tr("-1 or a square"), least=None)
_COMMA = tr("a comma or a closing ]")
_ROW = tr("a row, starting with [")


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
    tokens, squares = _Tokens(reader), iter(written_order(side))
    jumps = {}
    for _ in tokens.items(side, lambda n: trn("{count} row", "{count} rows", n)):
        for line in tokens.items(side, lambda n: trn("{count} number", "{count} numbers", n)):
            square = next(squares)
            if (end := line.number(_ENTRY)) != _PLAIN:
                _check_jump(line, square, end, side**2)
                jumps[square] = end
    tokens.line.skip(",")
    tokens.line.end()
    return Matrix(side, dict(sorted(jumps.items())))


def _check_jump(line: Line, start: Square, end: Square, goal: Square) -> None:
    if not 1 <= end <= goal:
        raise line.error(tr("there is no square {n}; expected -1 or 1 to {goal}", n=end, goal=goal))
    if start == goal:
        raise line.error(tr("no jump can start on {n}, where the game ends; expected -1", n=goal))
    if start == 1:
        line.note("from the start", FROM_THE_START)


class _Tokens:
    """Nested lists, which may break into lines between any two tokens."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.line = reader.line(tr("a matrix such as [[-1,-1],[-1,3]]"))

    def _ahead(self) -> Line:
        """The line that holds the next token, or else the last line."""
        if not self.line.peek() and self._reader.rows_left:
            self.line = self._reader.line(tr("more of the matrix"))
        return self.line

    def _closes(self) -> bool:
        """Take what follows an item: a comma, a closing bracket, or both."""
        if self._ahead().skip("]"):
            return True
        self.line.require(",", _COMMA)
        return self._ahead().skip("]")

    def measure(self) -> int:
        """The length of the first row."""
        self._ahead().require("[", tr("a matrix, starting with [["))
        self._ahead().require("[", _ROW)
        for side in range(1, _LONGEST_SIDE + 1):
            self._ahead().number(_ENTRY)
            if self._closes():
                self.line.check_limit(tr("the length of a row"), side, (LEAST_SIDE, MOST_SIDE))
                return side
        raise self.line.error(
            tr("this row goes on; expected at most {most} numbers in it", most=side)
        )

    def items(self, length: int, count: Callable[[int], Sentence]) -> Iterator[Line]:
        """A list of just so many items. The caller reads each from the line that it is given."""
        self._ahead().require("[", _ROW)
        for number in range(1, length + 1):
            yield self._ahead()
            if self._closes():
                if number == length:
                    return
                message = tr(
                    "this closes after {items}; expected {length}, the length of the first row",
                    items=count(number),
                    length=length,
                )
                raise self.line.error(message)
        self.line.word(tr("a closing ]"))
        raise self.line.error(
            tr(
                "found more than {items}; expected as many as the first row has numbers",
                items=count(length),
            )
        )


FORMAT = Format(
    one_case(read_matrix),
    write_matrix,
    Layout(Outline([r"\[+-?\d*,? \[*-?\d+\]*, ... \[*-?\d+\]+,? +"])),
)
