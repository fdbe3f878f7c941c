"""What a problem puts on the stage after a step: plain data, which `drawing` turns into SVG.

A scene holds the state and the move that led to it, so two scenes in a row make an animation.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollwork.machines import board, die, gears

Facts = tuple[tuple[str, str], ...]
"""Up to three labelled readings shown beside the machine, such as ("Score", "12")."""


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


class ImpossibleDieScene(NamedTuple):
    """Two faces that cannot be the top and the front of one die."""

    top: die.Face
    front: die.Face
    reason: str


class DicePairScene(NamedTuple):
    """Two dice with numerals, side by side. The second turns on the spot."""

    first: die.Die
    second: die.Die
    names: tuple[str, str] = ("First die", "Second die")
    move: die.Move | None = None
    """The turn of the second die that led here."""
    facts: Facts = ()


class GearScene(NamedTuple):
    train: gears.Train
    worths: Sequence[int]
    """What each gear adds to the score when `scoring_pole` is at 12 o'clock."""
    motion: gears.Motion | None = None
    """The command that led here."""
    scoring_pole: gears.Pole = 1

    @property
    def points(self) -> list[int]:
        return [
            worth if gears.pole(gear, 0) == self.scoring_pole else 0
            for gear, worth in zip(self.train, self.worths, strict=True)
        ]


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


Scene = DieScene | ImpossibleDieScene | DicePairScene | GearScene | BoardScene
