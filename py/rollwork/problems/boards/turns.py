"""Several players who take turns on one board, until one of them wins."""

from collections.abc import Sequence
from typing import NamedTuple

from rollwork.machines.board import Finish, Game, Jump, Move, Roll, Square


class Match(NamedTuple):
    players: int
    jumps: Sequence[Jump]
    rolls: Sequence[Roll]


class Rules:
    """The judge's. The subclasses are mistakes."""

    def move(self, game: Game, square: Square, roll: Roll) -> Move:
        """A roll past the goal stops on it."""
        return game.move(square, min(roll, game.goal - square))._replace(roll=roll)

    def ends_game(self, game: Game, move: Move) -> bool:
        return move.end >= game.goal


class PlayingOn(Rules):
    def ends_game(self, game: Game, move: Move) -> bool:
        return False


class WinningByRollOnly(Rules):
    def ends_game(self, game: Game, move: Move) -> bool:
        return move.landed >= game.goal


class Finishing(Rules):
    """Another game's rule for a roll past the goal."""

    def __init__(self, finish: Finish) -> None:
        self._finish: Finish = finish

    def move(self, game: Game, square: Square, roll: Roll) -> Move:
        return game._replace(finish=self._finish).move(square, roll)


class RunningOn(Finishing):
    """Only the goal itself wins, so a token that passes it never stops."""

    def ends_game(self, game: Game, move: Move) -> bool:
        return move.end == game.goal


class Record(NamedTuple):
    """A match as far as it was played. Players count from 0."""

    players: int
    squares: list[Square]
    """Where each player starts, and then where each turn ends. So turn t starts on `squares[t]`."""

    @property
    def turns(self) -> int:
        return len(self.squares) - self.players

    def square(self, player: int, turns: int) -> Square:
        """Where a player is after that many turns."""
        return self.squares[turns + (player - turns) % self.players]

    def final_squares(self) -> list[Square]:
        last_round = self.squares[self.turns :]
        first = -self.turns % (self.players or 1)
        return last_round[first:] + last_round[:first]


def play(game: Game, players: int, rolls: Sequence[Roll], rules: Rules) -> Record:
    """The rules are asked once about each square and roll, so a million turns are look-ups."""
    ends: dict[Square, dict[Roll, Square]] = {}
    squares = [game.start] * players
    # The list grows as it is read, and stays one round ahead.
    for square, roll in zip(squares, rolls, strict=False):
        try:
            squares.append(ends[square][roll])
        except KeyError:
            move = rules.move(game, square, roll)
            squares.append(move.end)
            if rules.ends_game(game, move):
                break
            ends.setdefault(square, {})[roll] = move.end
    return Record(players, squares)
