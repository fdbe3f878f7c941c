"""What the problems about one rolling die have in common."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from rollwork.machines.die import MOVES, NAMES, Cell, Die, Move, orientations
from rollwork.problems.controls import Button, Control
from rollwork.problems.generators.cuts import with_one_changed, without_runs
from rollwork.reading.reader import Line

FACE_COLUMNS = ("Top", "Front", "Right")
ROLL_PAD = Control(
    "roll",
    "Roll",
    buttons=[
        Button(
            f"{arrow} {NAMES[move].capitalize()}",
            (MOVES.index(move),),
            f"Roll {NAMES[move]}",
            key=move,
        )
        for move, arrow in zip("WNSE", "←↑↓→", strict=True)
    ],
)
"""Sends the index of a move in `MOVES`."""

UNTURNED = Die(*range(6))
"""Each side shows its own index. Once turned, it says where every side came from."""

_LONGEST_TRAIL = 400


def visible_faces(die: Die) -> tuple[int, int, int]:
    return die.top, die.south, die.east


def trail_to(cells: Sequence[Cell], step: int) -> Sequence[Cell]:
    """The recent part of a path, which is all that a picture has room for."""
    return cells[max(0, step - _LONGEST_TRAIL) : step + 1]


@cache
def _rolls() -> dict[Die, dict[Move, Die]]:
    return {die: {move: die.roll(move) for move in MOVES} for die in orientations(UNTURNED)}


def rolled(die: Die, moves: Iterable[Move]) -> Die:
    """Follows the sides through a table, which is quicker than making a die for each move."""
    rolls, sides = _rolls(), UNTURNED
    for move in moves:
        sides = rolls[sides][move]
    return Die(*(die[side] for side in sides))


def mirrored(die: Die) -> Die:
    return die._replace(east=die.west, west=die.east)


def simpler_moves(moves: str) -> Iterator[str]:
    """Fewer moves, but never none; then other moves."""
    yield from map("".join, filter(None, without_runs(moves)))
    yield from (move * len(moves) for move in MOVES)
    yield from map("".join, with_one_changed(moves, lambda _: MOVES))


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
