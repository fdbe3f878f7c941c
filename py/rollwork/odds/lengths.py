"""The chance of each length of game, with the median and the likeliest length.

The chain is followed roll by roll in floating point. A long game is not followed to its end: once
the same share of the games left ends with every roll, the rest is a geometric series.
"""

from bisect import bisect_left
from itertools import accumulate, islice
from math import ceil, isclose, log, log1p
from operator import le
from typing import NamedTuple

from rollwork.odds import exact_lengths
from rollwork.odds.chain import Chain
from rollwork.odds.elimination import Outlook
from rollwork.odds.pausable import Pausable

_CHARTED = 0.99
_LONGEST_CHART = 2_000
_MOST_WORK = 1_200_000
"""Rolls followed, times squares."""
_STEADY = 1e-11
_STEADY_ROLLS = 20
_TOO_CLOSE = 1e-10
"""Chances that differ by less than this share are compared again in whole numbers."""
_HALF = 0.5 * (1 - _TOO_CLOSE)


class Lengths(NamedTuple):
    chances: list[float]
    median: int | None
    likeliest: int | None
    """None if it would take too long to find, like a median that `is_median_unknown`."""
    is_median_unknown: bool


class _Opening(NamedTuple):
    """The rolls that were followed one by one."""

    chances: list[float]
    is_past_peak: bool
    hazard: float | None = None
    """The share of the games left that ends with each later roll, if that has become steady."""


def lengths(chain: Chain, outlook: Outlook) -> Pausable[Lengths]:
    """`chain` has no traps, and its start is in play."""
    opening = yield from _follow(chain, outlook)
    median = yield from _median(chain, outlook, opening)
    likeliest = yield from _likeliest(chain, opening)
    is_unknown = median is None and outlook.finishes > 1 - _HALF
    return Lengths(_chart(outlook, opening), median, likeliest, is_unknown)


def _follow(chain: Chain, outlook: Outlook) -> Pausable[_Opening]:
    chances: list[float] = []
    rolls_left, to_finish = outlook
    finished = peak = hazard = 0.0
    steady, is_past_peak = 0, False
    before: list[float] = []
    for rolls, now in enumerate(islice(chain.chances(), _MOST_WORK // (len(chain.ends) + 10))):
        chance, in_play = now[-1], sum(now[:-1])
        chances.append(chance)
        # The hazard comes from the exact mean of what is left, so a lull cannot pass for the tail.
        is_steady = chance > 0 and isclose(chance, hazard * to_finish, rel_tol=_STEADY)
        steady = steady + 1 if is_steady else 0
        finished, peak = finished + chance, max(peak, chance)
        to_finish = outlook.finishes - finished
        hazard = in_play / rolls_left if rolls_left > 0 else 0
        rolls_left -= in_play
        if steady == _STEADY_ROLLS:
            return _Opening(chances, True, hazard)
        # Once no square gains, none ever will: each is fed by the same squares at every roll.
        is_past_peak = is_past_peak or in_play < peak or (rolls > 0 and all(map(le, now, before)))
        is_past_median = finished >= _HALF or outlook.finishes < _HALF
        is_charted = finished >= _CHARTED * outlook.finishes or rolls >= _LONGEST_CHART
        if is_past_peak and is_past_median and is_charted:
            break
        before = now
        yield
    return _Opening(chances, is_past_peak)


def _median(chain: Chain, outlook: Outlook, opening: _Opening) -> Pausable[int | None]:
    finished = list(accumulate(opening.chances))
    rolls = bisect_left(finished, _HALF)
    if rolls < len(finished):
        return rolls if finished[rolls] > 1 - _HALF else (yield from exact_lengths.median(chain))
    if opening.hazard is None or outlook.finishes <= 1 - _HALF:
        return None
    share_left = (outlook.finishes - 0.5) / (outlook.finishes - finished[-1])
    return rolls - 1 + ceil(log(share_left) / log1p(-opening.hazard))


def _likeliest(chain: Chain, opening: _Opening) -> Pausable[int | None]:
    if not opening.is_past_peak:
        return None
    close = max(opening.chances) * (1 - _TOO_CLOSE)
    rivals = [rolls for rolls, chance in enumerate(opening.chances) if chance >= close]
    return rivals[0] if len(rivals) == 1 else (yield from exact_lengths.likeliest(chain))


def _chart(outlook: Outlook, opening: _Opening) -> list[float]:
    chances = opening.chances[: _LONGEST_CHART + 1]
    while opening.hazard and len(chances) <= _LONGEST_CHART:
        chances.append(chances[-1] * (1 - opening.hazard))
    return chances[: bisect_left(list(accumulate(chances)), _CHARTED * outlook.finishes) + 1]
