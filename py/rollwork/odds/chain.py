"""A game as a Markov chain.

A game ends on reaching the goal or beyond, and all such squares count as the goal. A *trap* is a
square from which no rolls lead there. A token that is on neither is *in play*.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from rollwork.machines.board import FACES, Game, Square

_Gather = Callable[[list[Any]], Sequence[Any]]

MOST_SQUARES = 32 * 32

_SQUARES_PER_PAUSE = 3_000


class NoOddsError(ValueError):
    """A board that has no odds at all. The message is for the user."""


class Chain(NamedTuple):
    start: Square
    goal: Square
    ends: Mapping[Square, Sequence[Square]]
    """For each square that the token can rest on before the goal, where each face leaves it."""

    def without_traps(self) -> "Chain":
        """The squares in play. A face that leads into a trap now leads out of the chain."""
        sources = defaultdict(list)
        for square, ends in self.ends.items():
            for end in ends:
                sources[end].append(square)
        hopeful = set()
        queue = [self.goal]
        for square in queue:
            for source in sources[square]:
                if source not in hopeful:
                    hopeful.add(source)
                    queue.append(source)
        return self._replace(ends={s: ends for s, ends in self.ends.items() if s in hopeful})

    @property
    def rolls_per_pause(self) -> int:
        return _SQUARES_PER_PAUSE // (len(self.ends) + 10)

    def chances(self) -> Iterator[list[float]]:
        """After 0, 1, 2… rolls, the chance of each square in `ends`, and last the chance of
        having reached the goal with that very roll."""
        gathers, faces = self._gathers(), len(FACES)
        chances = [float(square == self.start) for square in (*self.ends, self.goal)]
        while True:
            yield chances
            chances = [sum(gather(chances)) / faces for gather in gathers]

    def counts(self) -> Iterator[list[int]]:
        """As `chances`, but exact: the number of sequences of rolls that lead to each."""
        gathers = self._gathers()
        counts = [int(square == self.start) for square in (*self.ends, self.goal)]
        while True:
            yield counts
            counts = [sum(gather(counts)) for gather in gathers]

    def _gathers(self) -> list[_Gather]:
        """For each square, what picks out those that lead to it, once for every face that does."""
        sources: dict[Square, list[int]] = {square: [] for square in (*self.ends, self.goal)}
        for index, ends in enumerate(self.ends.values()):
            for end in ends:
                if end in sources:
                    sources[end].append(index)
        return list(map(_gather, sources.values()))


def _gather(indices: Sequence[int]) -> _Gather:
    """`itemgetter`, except that it gives a sequence for one index or none too."""
    if len(indices) > 1:
        return itemgetter(*indices)
    return itemgetter(slice(indices[0], indices[0] + 1) if indices else slice(0))


def ending_at_goal(game: Game) -> Game:
    """The game without the jumps that start where it is already over."""
    return game._replace(jumps={s: end for s, end in game.jumps.items() if s < game.goal})


def chain_of(game: Game) -> Chain:
    if game.goal > MOST_SQUARES:
        raise NoOddsError(
            f"This board has {game.goal:,} squares; odds are worked out for up to {MOST_SQUARES:,}."
        )
    game = ending_at_goal(game)
    lowest = min(game.start, 1)
    ends: dict[Square, Sequence[Square]] = {}
    queue = [game.start]
    for square in queue:
        if square in ends or square >= game.goal:
            continue
        moves = [game.move(square, face) for face in FACES]
        for move in moves:
            if move.end < lowest:
                raise NoOddsError(
                    f"The snake from {move.landed} to {move.end} leaves the board, so the game "
                    "has no odds."
                )
        ends[square] = [min(move.end, game.goal) for move in moves]
        queue += ends[square]
    return Chain(min(game.start, game.goal), game.goal, dict(sorted(ends.items())))
