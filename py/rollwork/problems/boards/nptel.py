"""The line of `from:to` pairs that both NPTEL problems start with."""

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from rollwork.machines.board import Jump
from rollwork.problems.boards.jumps import note_chain, random_jumps
from rollwork.problems.controls import RefusedError
from rollwork.problems.legacy import scaled
from rollwork.reading.reader import Line, Number, Reader

T = TypeVar("T")

GOAL = 100
MOST_JUMPS = 30
SAMPLE_BOARD = "6:14, 11:28, 17:74, 22:7, 38:59, 49:12, 57:76, 61:54, 81:98, 88:4\n"
MILTON_BRADLEY = (
    "1:38, 4:14, 9:31, 16:6, 21:42, 28:84, 36:44, 47:26, 49:11, 51:67, 56:53, 62:19, 64:60, "
    "71:91, 80:100, 87:24, 93:73, 95:75, 98:78\n"
)
STARTER = 'pairs = [pair.split(":") for pair in input().split(",")]\n'

_SQUARE = Number("a square", least=None, limit=(1, GOAL))


def read_list(
    reader: Reader, expected: str, read_item: Callable[[Line], T], brackets: str, more: str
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
                line.word("a comma, as the list goes on in the next line")
        if items and line.peek() in (closing, ""):
            break
        if wants_item:
            items.append(read_item(line))
        else:
            line.require(",", "a comma")
        wants_item = not wants_item
    if closing:
        line.require(closing, f"a closing {closing}")
        line.skip(",")
    line.end()
    return items


def read_board(reader: Reader) -> tuple[Jump, ...]:
    starts: set[int] = set()
    ends: set[int] = set()

    def read_jump(line: Line) -> Jump:
        if re.fullmatch(r"\d+\D+\d+", line.peek()):
            raise line.unexpected(line.word(""), "two squares with a colon between, as in 6:14")
        start = line.number(_SQUARE)
        if start in starts:
            line.note("same start", f"two pairs start on {start}; in play the last one counts")
        if start >= GOAL:
            line.note("from the goal", f"a jump starts on {start}, where the game is already won")
        line.require(":", "a colon, as in 6:14")
        end = line.number(_SQUARE)
        if start == end:
            line.note("no jump", f"{start}:{end} leads nowhere; it counts as a snake")
        elif start in ends or end in starts:
            note_chain(line, start if start in ends else end)
        starts.add(start)
        ends.add(end)
        return Jump(start, end)

    return tuple(read_list(reader, "pairs such as 6:14, 22:7", read_jump, "{}", more=r".*:"))


def write_board(jumps: Sequence[Jump]) -> str:
    return ", ".join(f"{start}:{end}" for start, end in jumps) + "\n"


def sorted_board(jumps: Sequence[Jump]) -> tuple[Jump, ...]:
    """A board after an edit by hand."""
    if not jumps:
        raise RefusedError("This input needs at least one snake or ladder.")
    return tuple(sorted(jumps, key=lambda jump: jump.start))


def random_board(rng: Random, size: float) -> tuple[Jump, ...]:
    jumps = random_jumps(rng, scaled(rng, size, 1, MOST_JUMPS), range(1, GOAL))
    if rng.random() < 0.15:
        jumps[-1] = Jump(jumps[-1].start, GOAL)
    return tuple(jumps)
