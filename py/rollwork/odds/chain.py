"""A game as a Markov chain.

A game ends on reaching the goal or beyond, and all such squares count as the goal. A *trap* is a
square from which no rolls lead there. A token that is on neither is *in play*.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from rollwork.machines.board import FACES, Game, Square
from rollwork.machines.search import reachable
from rollwork.sentences import tr

_Gather = Callable[[list[Any]], Sequence[Any]]

_MOST_SQUARES = 1_024


class NoOddsError(ValueError):
    """A board that has no odds at all. Its argument is a `Sentence` for the user."""


class Chain(NamedTuple):
    start: Square
    goal: Square
    ends: Mapping[Square, Sequence[Square]]
    """For each square that the token can rest on before the goal, where each face leaves it."""

    def without_traps(self) -> "Chain":
        """The squares in play. A face that leads into a trap now leads out of the chain."""
        hopeful = set(reachable(self.goal, self._sources().__getitem__))
        return self._replace(ends={s: ends for s, ends in self.ends.items() if s in hopeful})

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

    def _sources(self) -> Mapping[Square, list[Square]]:
        """The squares that lead to each, once for every face that does."""
        sources = defaultdict(list)
        for square, ends in self.ends.items():
            for end in ends:
                sources[end].append(square)
        return sources

    def _gathers(self) -> list[_Gather]:
        """For each square, what picks its sources out of a list in the order of `ends`."""
        sources, index = self._sources(), {square: n for n, square in enumerate(self.ends)}
        return [_gather([index[s] for s in sources[end]]) for end in (*self.ends, self.goal)]


def _gather(indices: Sequence[int]) -> _Gather:
    """`itemgetter`, except that it gives a sequence for one index or none too."""
    if len(indices) > 1:
        return itemgetter(*indices)
    return itemgetter(slice(indices[0], indices[0] + 1) if indices else slice(0))


def ending_at_goal(game: Game) -> Game:
    """The game without the jumps that start where it is already over."""
    return game._replace(jumps={s: end for s, end in game.jumps.items() if s < game.goal})


def chain_of(game: Game) -> Chain:
    if game.goal > _MOST_SQUARES:
        raise NoOddsError(
            tr("This board has {n:,} squares; odds are worked out for up to 1,024.", n=game.goal)
        )
    game = ending_at_goal(game)
    ends: dict[Square, list[Square]] = {}

    def leave(square: Square) -> list[Square]:
        moves = [game.move(square, face) for face in FACES]
        for move in moves:
            if move.end < min(game.start, 1):
                reason = tr(
                    "The snake from {landed} to {end} leaves the board, so there are no odds.",
                    **move._asdict(),
                )
                raise NoOddsError(reason)
        ends[square] = [min(move.end, game.goal) for move in moves]
        return ends[square]

    reachable(game.start, lambda square: leave(square) if square < game.goal else ())
    return Chain(min(game.start, game.goal), game.goal, dict(sorted(ends.items())))
