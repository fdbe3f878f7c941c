"""Jumps written one to a line as `from to`, on a board of 100 squares that starts on 1."""

from collections.abc import Sequence
from typing import Literal

from rollwork.machines.board import Jump, Square
from rollwork.problems.boards.jumps import FROM_THE_GOAL, FROM_THE_START, name_of, note_chain
from rollwork.reading.reader import Line, Number, Reader

START = 1
GOAL = 100

Kind = Literal["ladder", "snake", "jump"]

_SQUARE = Number(
    "a square", START, GOAL, refusal=f"there is no square {{}}; squares are numbered 1 to {GOAL}"
)


class JumpLines:
    """Reads the jumps of one board, no two of which should share a square."""

    def __init__(self, reader: Reader, *, ends: tuple[Square, Square]) -> None:
        """`ends` are the lowest and the highest square on which the judge lets a jump end."""
        self._reader = reader
        self._allowed_ends = ends
        self._starts: set[Square] = set()
        self._ends: set[Square] = set()

    def read(self, number: int, kind: Kind) -> tuple[Jump, ...]:
        expected = f"a {kind}, as two squares"
        return tuple(self._read_jump(self._reader.line(expected), kind) for _ in range(number))

    def _read_jump(self, line: Line, kind: Kind) -> Jump:
        line.expect_length(2)
        start = line.number(_SQUARE)
        if start == GOAL:
            raise line.error(f"{FROM_THE_GOAL.format(GOAL)}; expected a lower square")
        if start == START:
            line.note("from the start", FROM_THE_START)
        elif start in self._starts:
            line.note("same start", f"two jumps start on {start}; the last one counts")
        elif start in self._ends:
            note_chain(line, start)
        jump = Jump(start, end := line.number(_SQUARE))
        line.check_limit("the end of a jump", end, self._allowed_ends)
        if start == end:
            line.note("no jump", f"the {kind} from {start} to {end} leads nowhere")
        elif kind not in ("jump", name_of(jump)):
            way = "up" if jump.is_ladder else "down"
            line.note("wrong way", f"this {kind} leads {way}; it is taken as written")
        elif end in self._starts:
            note_chain(line, end)
        elif end in self._ends:
            line.note("same end", f"two jumps end on {end}; the judge's never share a square")
        line.end()
        self._starts.add(start)
        self._ends.add(end)
        return jump


def write_jumps(jumps: Sequence[Jump]) -> str:
    return "".join(f"{start} {end}\n" for start, end in jumps)
