"""Learning where a solution's search keeps its fewest rolls, and what it counts from."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from rollwork.machines.board import Game, Square
from rollwork.machines.search import visits
from rollwork.wrong_line.searches.notes import Note, Source, least_rolls

_NEAR = 100
"""The weight of a square one roll away. Far ones count less, as a wrong search drifts."""
_ENOUGH = 10 * _NEAR
_TRUST_IN_A_COUNTER = 0.8
"""A number that is stored with its square is surer than one that only stands nearby."""


class DistanceStore(NamedTuple):
    source: Source
    to_square: int
    to_rolls: int
    """What must be added to the solution's numbers."""

    def notes(self, noted: Sequence[Note], game: Game) -> list[Note]:
        shifted = (Note(s + self.to_square, n + self.to_rolls, moment) for s, n, moment in noted)
        return [note for note in shifted if game.start < note.square <= game.goal]


def distances(game: Game) -> dict[Square, int]:
    found = {game.start: 0}
    for start, _, end, _ in visits(game.start, game.onward()):
        found.setdefault(min(end, game.goal), found[start] + 1)
    return found


async def learn_store(
    runs: Sequence[tuple[Game, dict[Source, list[Note]]]],
) -> DistanceStore | None:
    right, wrong, leaps, firsts = (Counter[DistanceStore]() for _ in range(4))
    for game, noted in runs:
        await asyncio.sleep(0)
        fewest = distances(game)
        # Only the end of a ladder is nearer than the squares on both sides of it.
        tops = {s for s, n in fewest.items() if fewest.get(s - 1, 0) > n < fewest.get(s + 1, 0)}
        for source, notes in noted.items():
            least = least_rolls(notes)
            for to_square, to_rolls in (
                product((0, 1), (0, 1, -1)) if len(set(least.values())) > 1 else ()
            ):
                store = DistanceStore(source, to_square, to_rolls)
                firsts[store] += least.get(game.start) == 1 - to_rolls
                for own, rolls in least.items():
                    if (n := fewest.get(square := own + to_square)) and square not in game.jumps:
                        is_right = rolls + to_rolls == n
                        (right if is_right else wrong)[store] += _NEAR // n**2
                        leaps[store] += is_right and square in tops

    def counts_squares_so(store: DistanceStore) -> bool:
        """Ladders tell. Failing that, one roll reaches the index 1 only if squares start at 0."""
        lead = leaps[store] - leaps[store._replace(to_square=1 - store.to_square)]
        return lead > 0 if abs(lead) > 1 else store.to_square == (2 * firsts[store] > len(runs))

    def merit(store: DistanceStore) -> float:
        trust = _TRUST_IN_A_COUNTER if store.source.counter else 1
        return (right[store] - wrong[store] / 2) * trust

    best = max(filter(counts_squares_so, right), key=merit, default=None)
    return best if best and right[best] >= max(_ENOUGH, wrong[best]) else None
