"""Snakes and Ladders.

A *jump* leads from one square to another: a ladder if it leads up, else a snake. It is forced,
costs no roll, and is never followed by a second jump in the same move. Square 0 is off the board.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from rollwork.machines.search import reachable, shortest_path

Square = int
Roll = int
Finish = Literal["overshoot", "exact", "bounce"]
"""What a roll past the goal does: carries on past it, is wasted, or comes back by the excess."""

GOAL = 100
FACES = range(1, 7)
FINISHES: tuple[Finish, ...] = ("overshoot", "exact", "bounce")


class Jump(NamedTuple):
    start: Square
    end: Square

    @property
    def is_ladder(self) -> bool:
        return self.end > self.start


class Move(NamedTuple):
    start: Square
    roll: Roll
    landed: Square
    """Where the roll alone leads."""
    end: Square
    """Where the token rests, after any jump."""


Onward = Callable[[Square], Iterator[tuple[Move, Square]]]


class Match(NamedTuple):
    """Players who take turns with the rolls that are given."""

    players: int
    jumps: Sequence[Jump]
    rolls: Sequence[Roll]


class Game(NamedTuple):
    jumps: Mapping[Square, Square]
    start: Square = 0
    goal: Square = GOAL
    finish: Finish = "overshoot"

    def move(self, square: Square, roll: Roll) -> Move:
        landed = square + roll
        if landed > self.goal:
            if self.finish == "exact":
                return Move(square, roll, square, square)
            if self.finish == "bounce":
                # On a board shorter than the roll, the way back ends on the first square.
                landed = max(2 * self.goal - landed, 1)
        return Move(square, roll, landed, self.jumps.get(landed, landed))

    def play(self, rolls: Iterable[Roll]) -> list[Move]:
        """One token's moves from the start. Every roll is played, even after the goal."""
        moves = []
        square = self.start
        for roll in rolls:
            moves.append(self.move(square, roll))
            square = moves[-1].end
        return moves

    def onward(self, faces: Iterable[Roll] = FACES[::-1]) -> Onward:
        """The edges for one search. A second roll at a square leads nowhere new, so is left out."""
        aimed_at: set[Square] = set()

        def edges(square: Square) -> Iterator[tuple[Move, Square]]:
            for roll in faces if square < self.goal else ():
                if square + roll not in aimed_at:
                    aimed_at.add(square + roll)
                    move = self.move(square, roll)
                    yield move, move.end

        return edges

    def best_route(self) -> list[Move] | None:
        """The fewest moves that reach the goal if every roll may be chosen; None if none do."""
        return shortest_path(self.start, self.onward(), lambda square: square >= self.goal)

    def squares_in_reach(self) -> list[Square]:
        """Where the token can come to rest, nearest first."""
        onward = self.onward()
        return reachable(self.start, lambda square: (end for _, end in onward(square)))


def as_jumps(pairs: Iterable[tuple[Square, Square]]) -> list[Jump]:
    return list(map(Jump._make, pairs))


def row_and_column(square: Square, side: int) -> tuple[int, int]:
    """Where a square lies on a zigzag board, counted from the bottom left corner."""
    row, along = divmod(square - 1, side)
    return row, side - 1 - along if row % 2 else along
