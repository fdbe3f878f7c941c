"""The median and the likeliest length in whole numbers, for when floating point cannot tell.

That happens on tiny boards, where chances tie exactly, and on very slow ones, where thousands of
lengths agree to every digit. The numbers grow with each roll, so only so many are followed: both
functions give None if that is not enough.
"""

from collections.abc import Iterator
from itertools import islice
from math import isqrt

from rollwork.machines.board import FACES
from rollwork.odds.chain import Chain
from rollwork.odds.pausable import Pausable

_MOST_WORK = 600_000_000
"""Squares, times the square of the rolls followed."""


def _counts(chain: Chain) -> Iterator[tuple[int, list[int]]]:
    return enumerate(islice(chain.counts(), isqrt(_MOST_WORK // (len(chain.ends) + 50))))


def median(chain: Chain) -> Pausable[int | None]:
    finished, games = 0, 1
    for rolls, counts in _counts(chain):
        finished += counts[-1]
        if 2 * finished >= games:
            return rolls
        finished, games = finished * len(FACES), games * len(FACES)
        yield
    return None


def likeliest(chain: Chain) -> Pausable[int | None]:
    """The shortest, if several lengths are equally likely."""
    best = peak = 0
    before: list[int] = []
    for rolls, counts in _counts(chain):
        peak *= len(FACES)
        if counts[-1] > peak:
            best, peak = rolls, counts[-1]
        pairs = zip(counts, before, strict=True)
        none_gains = rolls > 0 and all(now <= then * len(FACES) for now, then in pairs)
        if none_gains or sum(counts[:-1]) <= peak:
            return best
        before = counts
        yield
    return None
