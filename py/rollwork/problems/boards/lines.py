"""Reading jumps, and remarking on those that a judge would never send."""

from collections.abc import Sequence
from typing import Literal

from rollwork.machines.board import GOAL, Jump, Square
from rollwork.reading.reader import Line, Number, Reader
from rollwork.sentences import tr

JUMP_OUTLINE = r"[1-9]\d? (?:[1-9]\d?|100)"
FEW_OUTLINE = "(?:[1-9]|1[0-5])"
START = 1
FROM_THE_START = tr("a jump starts on 1; no roll lands there to take it")
ROLL = Number(tr("a roll"), limit=(1, 6))

Kind = Literal["ladder", "snake", "jump"]

_EXPECTED = {
    "ladder": tr("a ladder, as two squares"),
    "snake": tr("a snake, as two squares"),
    "jump": tr("a jump, as two squares"),
}
_END = tr("the end of a jump")
_SQUARE = Number(
    tr("a square"),
    START,
    GOAL,
    refusal=lambda n: tr("there is no square {n}; squares are numbered 1 to 100", n=n),
)


class Clashes:
    """Notes the jumps of one board that meet on a square."""

    def __init__(self) -> None:
        self.starts: set[Square] = set()
        self.ends: set[Square] = set()

    def add_start(self, line: Line, start: Square) -> None:
        if start in self.starts:
            line.note("same start", tr("two jumps start on {n}; the last one counts", n=start))
        elif start in self.ends:
            _note_chain(line, start)
        self.starts.add(start)

    def add_end(self, line: Line, start: Square, end: Square) -> None:
        if start == end:
            line.note("no jump", tr("the jump from {n} to {n} leads nowhere", n=end))
        elif end in self.starts:
            _note_chain(line, end)
        self.ends.add(end)


def _note_chain(line: Line, n: Square) -> None:
    line.note("chain", tr("a jump ends on {n}, where another starts; a move stops there", n=n))


class JumpLines:
    """One board's jumps, one to a line as `from to`. No two should share a square."""

    def __init__(self, reader: Reader, *, ends: tuple[Square, Square]) -> None:
        """`ends` are the lowest and the highest square on which the judge lets a jump end."""
        self._reader, self._allowed_ends, self._clashes = reader, ends, Clashes()

    def read(self, number: int, kind: Kind) -> tuple[Jump, ...]:
        lines = (self._reader.line(_EXPECTED[kind]) for _ in range(number))
        return tuple(self._read_jump(line, kind) for line in lines)

    def _read_jump(self, line: Line, kind: Kind) -> Jump:
        line.expect_length(2)
        if (start := line.number(_SQUARE)) == GOAL:
            raise line.error(
                tr("no jump can start on 100, where the game ends; expected a lower square")
            )
        if start == START:
            line.note("from the start", FROM_THE_START)
        self._clashes.add_start(line, start)
        end = line.number(_SQUARE)
        line.check_limit(_END, end, self._allowed_ends)
        if kind == "ladder" and end < start:
            line.note("wrong way", tr("this ladder leads down; it is taken as written"))
        elif kind == "snake" and end > start:
            line.note("wrong way", tr("this snake leads up; it is taken as written"))
        elif end in self._clashes.ends:
            line.note(
                "same end", tr("two jumps end on {n}; the judge's never share a square", n=end)
            )
        self._clashes.add_end(line, start, end)
        line.end()
        return Jump(start, end)


def write_jumps(jumps: Sequence[Jump]) -> str:
    return "".join(f"{start} {end}\n" for start, end in jumps)
