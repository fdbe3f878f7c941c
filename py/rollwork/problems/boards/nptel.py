"""The line of `from:to` pairs that both NPTEL problems start with."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from rollwork.machines.board import GOAL, Jump
from rollwork.problems.boards.lines import Clashes
from rollwork.problems.controls import RefusedError
from rollwork.reading.reader import Line, Number, Reader
from rollwork.sentences import Sentence, tr

PAIRS_OUTLINE = r"\{?\d+:\d+, ... \{?\d+:\d+[,}]* +"
T = TypeVar("T")

SAMPLE_BOARD = "6:14, 11:28, 17:74, 22:7, 38:59, 49:12, 57:76, 61:54, 81:98, 88:4\n"
MILTON_BRADLEY = (
    "1:38, 4:14, 9:31, 16:6, 21:42, 28:84, 36:44, 47:26, 49:11, 51:67, 56:53, 62:19, 64:60, "
    "71:91, 80:100, 87:24, 93:73, 95:75, 98:78\n"
)

_SQUARE = Number(tr("a square"), least=None, limit=(1, GOAL))
_PAIR = tr("two squares with a colon between, as in 6:14")
_COMMA, _COLON = tr("a comma"), tr("a colon, as in 6:14")


def read_list(
    reader: Reader, expected: Sentence, read_item: Callable[[Line], T], brackets: str, more: str
) -> list[T]:
    """Items separated by commas, with or without a trailing comma and brackets round them.

    The list runs on inside brackets, and after a comma if the next line matches `more`. Without
    the comma, such a line might be the same list or a new one, and is an error.
    """
    line = reader.line(expected)
    closing = brackets[1] if line.skip(brackets[0]) else ""
    items: list[T] = []
    wants_item = True
    while True:
        if not line.peek() and reader.rows_left:
            following = reader.source.rows[reader.row]
            if closing or (wants_item and re.match(more, following)):
                line = reader.line(expected)
            elif re.match(more, following):
                line.word(tr("a comma, as the list goes on in the next line"))
        if items and line.peek() in (closing, ""):
            break
        if wants_item:
            items.append(read_item(line))
        else:
            line.require(",", _COMMA)
        wants_item = not wants_item
    if closing:
        line.require(closing, tr("a closing {bracket}", bracket=closing))
        line.skip(",")
    line.end()
    return items


def read_board(reader: Reader) -> Sequence[Jump]:
    clashes = Clashes()

    def read_jump(line: Line) -> Jump:
        if re.fullmatch(r"\d+\D+\d+", line.peek()):
            raise line.unexpected(line.word(_PAIR), _PAIR)
        clashes.add_start(line, start := line.number(_SQUARE))
        if start >= GOAL:
            message = tr("a jump starts on {n}, where the game is already won", n=start)
            line.note("from the goal", message)
        line.require(":", _COLON)
        if (end := line.number(_SQUARE)) == start:
            line.note("no jump", tr("{n}:{n} leads nowhere; it counts as a snake", n=end))
        clashes.add_end(line, start, end)
        return Jump(start, end)

    return tuple(read_list(reader, tr("pairs such as 6:14, 22:7"), read_jump, "{}", more=r".*:"))


def write_board(jumps: Sequence[Jump]) -> str:
    return ", ".join(f"{start}:{end}" for start, end in jumps) + "\n"


def sorted_board(jumps: Sequence[Jump]) -> Sequence[Jump]:
    """A board after an edit by hand."""
    if not jumps:
        raise RefusedError(tr("This input needs at least one snake or ladder."))
    return tuple(sorted(jumps, key=lambda jump: jump.start))
