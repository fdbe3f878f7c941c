"""What a problem puts on the stage after a step: plain data, which `drawing` turns into SVG.

A scene holds the state and the move that led to it, so two scenes in a row make an animation.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollwork.machines import board, die, gears
from rollwork.sentences import Sentence, tr

Facts = tuple[tuple[Sentence, str], ...]
"""Up to three labelled readings shown beside the machine, such as ("Score", "12")."""


class _Unknown(int):
    def __str__(self) -> str:
        return "?"


UNKNOWN = _Unknown(-(2**31))
"""On a face or a cell of a solution's own state, where no variable was found that holds it."""


def differ(one: object, other: object) -> bool:
    return one != other and UNKNOWN not in (one, other)


class DieScene(NamedTuple):
    """One die on an endless floor, or on a map."""

    die: die.Die
    trail: Sequence[die.Cell]
    """The cells visited in order. The die is on the last."""
    move: die.Move | None = None
    """The roll, or rolls, that led here. If a lone one left the die on its cell, the edge refused
    it."""
    pips: bool = True
    """Whether the faces carry pips (1 to 6) or numerals."""
    grid: Sequence[Sequence[int]] | None = None
    """A bounded map of numbers, north first. Row r, column c is the cell (c, -r)."""
    lit: frozenset[die.Cell] = frozenset()
    heading: die.Move | None = None
    """The way that the die will go next, where the rules keep one."""
    facts: Facts = ()
    has_coordinates: bool = True
    """Not if the problem never asks where the die is."""


class ImpossibleDieScene(NamedTuple):
    """Two faces that cannot be the top and the front of one die."""

    top: die.Face
    front: die.Face
    reason: Sentence


class DicePairScene(NamedTuple):
    """Two dice with numerals or colours, side by side. The second turns on the spot."""

    first: die.Die
    second: die.Die
    names: tuple[Sentence, Sentence] = (tr("First die"), tr("Second die"))
    move: die.Move | None = None
    """The turn of the second die that led here."""
    facts: Facts = ()
    question: Sentence | None = None
    """What the problem asks, where two dice alone would suggest something else."""


class GearScene(NamedTuple):
    train: gears.Train
    worths: Sequence[int]
    """What each gear adds to the score when `scoring_pole` is at 12 o'clock."""
    motion: gears.Motion | None = None
    """The command that led here."""
    scoring_pole: gears.Pole = 1
    compares_first: bool | None = True
    """Whether this run compares the poles before it turns anything, as the right one does. None if
    that is not known."""

    @property
    def points(self) -> list[int]:
        return [
            worth if gears.pole(gear, 0) == self.scoring_pole else 0
            for gear, worth in zip(self.train, self.worths, strict=True)
        ]


class Wave(NamedTuple):
    """How far a breadth-first search of a board has got."""

    distances: Mapping[board.Square, int]
    """The fewest rolls to each square reached so far."""
    queue: Sequence[board.Square] | None = ()
    """Those that wait, the next one first. None in a solution's table, whose `source` is wrong."""
    source: board.Square | None = None
    """The square that is being searched from."""
    is_skipped: bool = False
    """Whether the scene's move ended on a square that had been reached already."""


class BoardScene(NamedTuple):
    jumps: Sequence[board.Jump]
    """As in the input, so some may lie off the board or share a square."""
    side: int = 10
    tokens: Sequence[tuple[int, board.Square]] = ()
    """Up to eight (player, square) pairs. Player 0 is the only player, and has no number."""
    mover: int = 0
    move: board.Move | None = None
    """The move by `mover` that led here."""
    route: Sequence[board.Move] = ()
    """A route so far, to leave marked on the board."""
    lit: int | None = None
    """The index of a jump to single out."""
    won: bool = False
    starts_off_board: bool = False
    heat: Mapping[board.Square, float] | None = None
    """The chance that the token is on each square."""
    facts: Facts = ()
    tokens_left_out: int = 0
    wave: Wave | None = None
    """In the search view. `move` is then the roll being tried, and `route` is read backwards: it
    grows at its front, from the goal."""


class BlankScene(NamedTuple):
    """A solution's state that no picture shows, such as a die off its map."""

    size_of: "Scene"
    reason: Sentence


Scene = DieScene | ImpossibleDieScene | DicePairScene | GearScene | BoardScene | BlankScene
