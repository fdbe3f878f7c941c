"""A cube that tips over its bottom edges.

North is +y and east is +x. The viewer stands to the south, so the *front* is the south face and
the *right* is the east face. A *move* is one of the letters N, S, E and W.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from rollwork.machines.search import visits
from rollwork.sentences import tr

Face = int
Move = str
Cell = tuple[int, int]

MOVES = "NSEW"
NAMES = {"N": tr("north"), "S": tr("south"), "E": tr("east"), "W": tr("west")}
OFFSETS: Mapping[Move, Cell] = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}
OPPOSITES: Mapping[Move, Move] = {"N": "S", "S": "N", "E": "W", "W": "E"}


class Die(NamedTuple):
    """What each side shows. Values may repeat."""

    top: Face
    bottom: Face
    north: Face
    south: Face
    east: Face
    west: Face

    def roll(self, move: Move) -> "Die":
        """Tip the die: its top goes to the side that it rolls towards."""
        top, bottom, north, south, east, west = self
        if move == "N":
            return Die(south, north, top, bottom, east, west)
        if move == "S":
            return Die(north, south, bottom, top, east, west)
        if move == "E":
            return Die(west, east, north, south, top, bottom)
        return Die(east, west, north, south, bottom, top)


STANDARD = Die(top=1, bottom=6, north=5, south=2, east=3, west=4)


def orientations(die: Die) -> dict[Die, str]:
    """Every way that `die` can lie, each with the fewest moves that put it so."""
    found = {die: ""}
    for before, move, after, is_new in visits(die, lambda d: ((m, d.roll(m)) for m in MOVES)):
        if is_new:
            found[after] = found[before] + move
    return found


@cache
def _standard_dice() -> dict[tuple[Face, Face], Die]:
    return {(die.top, die.south): die for die in orientations(STANDARD)}


def standard_die(top: Face, front: Face) -> Die | None:
    """The standard die that shows these faces, or None if they are equal or opposite."""
    return _standard_dice().get((top, front))


def neighbour(cell: Cell, move: Move) -> Cell:
    dx, dy = OFFSETS[move]
    return cell[0] + dx, cell[1] + dy
