"""The rules of LeetCode 909."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rollwork.machines.board import Game, Square, row_and_column
from rollwork.problems.boards.fewest_rolls import FewestRolls
from rollwork.reading.source import Place

Numbering = Callable[[Square, int], tuple[int, int]]
"""As `row_and_column`."""


class Matrix(NamedTuple):
    side: int
    jumps: Mapping[Square, Square]

    def game(self) -> Game:
        return Game(self.jumps, 1, self.side**2, "exact")

    def places(self) -> dict[Square, Place]:
        return {square: Place(0, item) for item, square in enumerate(written_order(self.side))}


def written_order(side: int, numbering: Numbering = row_and_column) -> list[Square]:
    """The squares in the order of the matrix's entries."""
    squares = [0] * side**2
    for square in range(1, side**2 + 1):
        row, column = numbering(square, side)
        squares[(side - 1 - row) * side + column] = square
    return squares


MODEL = FewestRolls(Matrix.game, Matrix.places)
