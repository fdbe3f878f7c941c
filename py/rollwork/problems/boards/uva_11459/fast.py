"""UVa 11459 at speed: a million rolls read, played and written in a fraction of a second."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import add

from rollwork.machines.board import FACES, Game, Match, Move, Roll, Square
from rollwork.problems.boards.lines import ROLL
from rollwork.reading.reader import Reader

_DIGITS = b"123456"


class Positions(Mapping[int, Square]):
    """Every player's square after some turns, without a copy. Players count from 1."""

    def __init__(self, log: Sequence[Square], players: int, turns: int) -> None:
        """`log` has where each player starts, then where each turn ends: turn t leaves `log[t]`."""
        self.log, self._players, self.turns = log, players, turns

    def __len__(self) -> int:
        return self._players

    def __iter__(self) -> Iterator[int]:
        return iter(range(1, self._players + 1))

    def __getitem__(self, player: int) -> Square:
        if not 1 <= player <= self._players:
            raise KeyError(player)
        return self.log[self.turns + (player - 1 - self.turns) % self._players]

    def after(self, turns: int) -> "Positions":
        return Positions(self.log, self._players, turns)

    def in_order(self) -> list[Square]:
        first = self.turns + -self.turns % (self._players or 1)
        return [*self.log[first : self.turns + self._players], *self.log[self.turns : first]]


@lru_cache(maxsize=1)  # The page asks twice: for the output, and for the steps.
def play(
    case: Match,
    start: Square,
    rule: Callable[[Game, Square, Roll], Move],
    ends_game: Callable[[Move], bool],
) -> Positions:
    """The rules are asked once about each square and roll, so a million turns are look-ups."""
    game = Game(dict(case.jumps), start)
    ends: dict[Square, dict[Roll, Square]] = {}
    log = [start] * case.players
    # The list grows as it is read, and stays one round ahead.
    for square, roll in zip(log, case.rolls, strict=False):
        try:
            log.append(ends[square][roll])
        except KeyError:
            move = rule(game, square, roll)
            log.append(move.end)
            if ends_game(move):
                break
            ends.setdefault(square, {})[roll] = move.end
    return Positions(log, case.players, len(log) - case.players)


def hashable(case: Match) -> Match:
    rolls = case.rolls if isinstance(case.rolls, bytes) else tuple(case.rolls)
    return Match(case.players, tuple(case.jumps), rolls)


def read_rolls(reader: Reader, number: int) -> Sequence[Roll]:
    """Lines that hold a face and nothing else are converted all at once."""
    digits = "".join(reader.source.rows[reader.row : reader.row + number]).encode(errors="replace")
    if len(digits) == number <= reader.rows_left and not digits.translate(None, _DIGITS):
        reader.row += number
        return digits.translate(bytes.maketrans(_DIGITS, bytes(FACES)))
    return reader.each(number, ROLL.name, lambda line: line.numbers(ROLL)[0])


def write_rolls(rolls: Sequence[Roll]) -> str:
    lines = {roll: f"{roll}\n" for roll in set(rolls)}
    return "".join(map(lines.__getitem__, rolls))


def write_positions(squares: Sequence[Square]) -> str:
    """Writing a million numbers is slow, so each thousand shares its leading digits."""
    endings = {square: f" is {square}.\n" for square in set(squares)}
    parts = [f"Position of player {n}{endings[s]}" for n, s in enumerate(squares[:999], 1)]
    last_digits = [f"{n:03}" for n in range(1000)] if len(squares) > 999 else []
    for first in range(1000, len(squares) + 1, 1000):
        opening = f"Position of player {first // 1000}"
        rests = map(add, last_digits, map(endings.__getitem__, squares[first - 1 : first + 999]))
        parts.append(opening + opening.join(rests))
    return "".join(parts)
