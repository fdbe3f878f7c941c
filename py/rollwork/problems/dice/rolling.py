"""What the problems about one rolling die have in common."""

from collections.abc import Iterable, Sequence

from rollwork.machines.die import MOVES, NAMES, Cell, Die, Move
from rollwork.problems.controls import Button, Control
from rollwork.reading.reader import Line

FACE_COLUMNS = ("Top", "Front", "Right")
ROLL_PAD = Control(
    "roll",
    "Roll",
    buttons=[
        Button(f"{arrow} {move}", (MOVES.index(move),), f"Roll {NAMES[move]}", key=move)
        for move, arrow in zip("WNSE", "←↑↓→", strict=True)
    ],
)
"""Sends the index of a move in `MOVES`."""

_LONGEST_TRAIL = 400


def visible_faces(die: Die) -> tuple[int, int, int]:
    return die.top, die.south, die.east


def trail_to(cells: Sequence[Cell], step: int) -> Sequence[Cell]:
    """The recent part of a path, which is all that a picture has room for."""
    return cells[max(0, step - _LONGEST_TRAIL) : step + 1]


def rolled(die: Die, moves: Iterable[Move]) -> Die:
    for move in moves:
        die = die.roll(move)
    return die


def read_moves(line: Line) -> str:
    """The rest of a line as move letters, in either case, with or without spaces."""
    expected = "a move: N, S, E or W"
    words = []
    while line.peek():
        word = line.word(expected)
        if stray := word.lstrip(MOVES + MOVES.lower()):
            raise line.unexpected(stray[0], expected, within=len(word) - len(stray))
        words.append(word)
    return "".join(words).upper()
