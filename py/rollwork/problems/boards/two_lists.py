"""A list of ladders, a list of snakes and the fewest rolls to 100: all but the two formats."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rollwork.machines.board import GOAL, Game, Jump, Square, as_jumps
from rollwork.problems.boards.hand import editing_jumps
from rollwork.problems.boards.lines import START
from rollwork.reading.reader import Number
from rollwork.reading.source import Place
from rollwork.sentences import tr

RULES = tr(
    "The token starts on square 1 of 100, and **you choose every roll**, from 1 to 6. A roll past "
    "100 is not allowed. Landing where a ladder or a snake starts takes the token to its other "
    "end: that is **forced**, and costs no roll."
)

MOST_OF_A_KIND = 15
LADDERS = Number(tr("the number of ladders"), limit=(1, MOST_OF_A_KIND))
SNAKES = Number(tr("the number of snakes"), limit=(1, MOST_OF_A_KIND))


class Board(NamedTuple):
    ladders: Sequence[Jump]
    snakes: Sequence[Jump]

    @property
    def jumps(self) -> tuple[Jump, ...]:
        return *self.ladders, *self.snakes

    def game(self) -> Game:
        return Game(dict(self.jumps), START, GOAL, "exact")

    def places(self, rows_between_lists: int = 0) -> dict[Square, Place]:
        return {
            jump.start: Place(1 + index + rows_between_lists * (index >= len(self.ladders)))
            for index, jump in enumerate(self.jumps)
        }


def board_of(pairs: Iterable[tuple[Square, Square]]) -> Board:
    jumps = as_jumps(pairs)
    return Board([j for j in jumps if j.is_ladder], [j for j in jumps if not j.is_ladder])


HAND = editing_jumps(
    Board.game, lambda case: case.jumps, lambda _, jumps: board_of(jumps), Board((), ()), "restart"
)
