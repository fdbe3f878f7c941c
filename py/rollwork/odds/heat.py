"""Where the token is likely to be."""

from itertools import islice

from rollwork.machines.board import Game, Square
from rollwork.odds.chain import chain_of
from rollwork.odds.pausable import Pausable


def whereabouts(game: Game, rolls: int) -> Pausable[list[dict[Square, float]]]:
    """The chance of each possible square after 0 to `rolls` rolls. Finished games stay on the goal.

    Raises `NoOddsError` for a board that has no odds at all.
    """
    chain = chain_of(game)
    squares = [*chain.ends, chain.goal]
    maps: list[dict[Square, float]] = []
    finished = 0.0
    for chances in islice(chain.chances(), rolls + 1):
        yield
        finished += chances[-1]
        pairs = zip(squares, [*chances[:-1], finished], strict=True)
        maps.append({square: chance for square, chance in pairs if chance})
    return maps
