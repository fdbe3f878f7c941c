"""How long the token stays in play, and how likely it is to finish.

Squares are taken out of the chain one by one, each handing its traffic on to its neighbours
(the state elimination of Grassmann, Taksar and Heyman). Nothing is ever subtracted, so a game of
10**15 rolls comes out to as many digits as a game of 40.
"""

from collections import defaultdict
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from rollwork.machines.board import FACES, Square
from rollwork.odds.chain import Chain, NoOddsError
from rollwork.odds.pausable import Pausable
from rollwork.sentences import tr

_TRAPPED = -1
_MOST_ROLLS = 1e280
_TOO_LONG = tr(
    "A game on this board takes too many rolls to count: more than 10 to the power of 280."
)


class Expectation(NamedTuple):
    rolls: float
    """The expected number of rolls until the token has finished or is trapped."""
    finishes: float
    """The chance that it finishes."""


def expectation_of(chain: Chain) -> Pausable[Expectation]:
    """`chain` has no traps, and its start is in play."""
    # From each square, a stay of `rolls` on average ends on the squares of its row.
    rows: dict[Square, dict[Square, float]] = {square: {} for square in chain.ends}
    rolls = dict.fromkeys(rows, 1.0)
    sources: dict[Square, set[Square]] = defaultdict(set)
    for square, row in rows.items():
        for end in chain.ends[square]:
            target = end if end in rows or end == chain.goal else _TRAPPED
            row[target] = row.get(target, 0) + 1 / len(FACES)
            sources[target].add(square)

    def leave(square: Square) -> tuple[dict[Square, float], float]:
        """Take a square out: where the token goes when at last it leaves, and after how long."""
        row = rows.pop(square)
        row.pop(square, None)
        leaving = sum(row.values())
        if rolls[square] > leaving * _MOST_ROLLS:
            raise NoOddsError(_TOO_LONG)
        return {end: chance / leaving for end, chance in row.items()}, rolls[square] / leaving

    def cost(square: Square) -> int:
        return len(sources[square]) * len(rows[square])

    # The cheapest square goes first, which keeps the rows short.
    queue = [(cost(square), square) for square in rows if square != chain.start]
    heapify(queue)
    while queue:
        known, square = heappop(queue)
        if cost(square) > known:
            heappush(queue, (cost(square), square))
            continue
        onward, stay = leave(square)
        before = sources.pop(square) - {square}
        for end in onward:
            sources[end] |= before
            sources[end].discard(square)
        for source in before:
            row = rows[source]
            share = row.pop(square)
            rolls[source] += share * stay
            for end, chance in onward.items():
                row[end] = row.get(end, 0.0) + share * chance
        yield
    onward, stay = leave(chain.start)
    return Expectation(stay, onward[chain.goal])
