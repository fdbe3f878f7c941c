"""ZOJ 1208's reading and answering again, made quick enough for a hundred thousand lines."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import repeat
from operator import itemgetter
from typing import TypeVar

from rollwork.machines.die import MOVES, STANDARD, Cell, Die, Face, Move, orientations

Fields = tuple[Face, Face, str, Cell]
Walk = TypeVar("Walk", bound=Fields)
_Node = dict[Move, "_Node"]
"""An orientation, as the ones that each move leads to."""


def read_tidy(walk: type[Walk], rows: Sequence[str]) -> Iterator[Walk]:
    """Rows with single spaces and nothing amiss. No Python runs for each of them."""
    face = {str(face): face for face in STANDARD}.__getitem__
    tops, fronts, moves = (map(itemgetter(part), rows) for part in (0, 2, slice(4, None, 2)))
    fields = zip(map(face, tops), map(face, fronts), moves, repeat((0, 0)))
    return map(tuple.__new__, repeat(walk), fields)


@cache
def answerer(invalid: str, initial: str, final: str, position: str) -> Callable[[Fields], str]:
    """The right answer, with the rolls and these templates worked out once for each orientation."""
    nodes: dict[Die, _Node] = {die: {} for die in orientations(STANDARD)}
    starts: list[list[tuple[_Node, str] | None]] = [[None] * 7 for _ in range(7)]
    for die, node in nodes.items():
        node.update({move: nodes[die.roll(move)] for move in MOVES})
        starts[die.top][die.south] = node, initial % (die.top, die.south)
    finals = {id(node): final % (die.top, die.south) for die, node in nodes.items()}
    at = lru_cache(maxsize=4096)(position.__mod__)

    def answer(walk: Fields) -> str:
        top, front, moves, (x, y) = walk
        if (start := starts[top][front]) is None:
            return invalid % (top, front)
        node, heading = start
        for move in moves:
            node = node[move]
        end = x + moves.count("E") - moves.count("W"), y + moves.count("N") - moves.count("S")
        return f"{heading}{moves.replace('', ' ')[:-1]}{finals[id(node)]}{at(end)}"

    return answer
