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
from rollwork.odds.elimination import Expectation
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


class _FirstRolls(NamedTuple):
    """The rolls that were followed one by one."""

    chances: list[float]
    is_past_peak: bool
    hazard: float | None = None
    """The share of the games left that ends with each later roll, if that has become steady."""


def lengths(chain: Chain, expectation: Expectation) -> Pausable[Lengths]:
    """`chain` has no traps, and its start is in play."""
    early = yield from _follow(chain, expectation)
    median = yield from _median(chain, expectation, early)
    likeliest = yield from _likeliest(chain, early)
    is_unknown = median is None and expectation.finishes > 1 - _HALF
    return Lengths(_chart(expectation, early), median, likeliest, is_unknown)


def _follow(chain: Chain, expectation: Expectation) -> Pausable[_FirstRolls]:
    chances: list[float] = []
    rolls_left, to_finish = expectation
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
        to_finish = expectation.finishes - finished
        hazard = in_play / rolls_left if rolls_left > 0 else 0
        rolls_left -= in_play
        if steady == _STEADY_ROLLS:
            return _FirstRolls(chances, True, hazard)
        # Once no square gains, none ever will: each is fed by the same squares at every roll.
        is_past_peak = is_past_peak or in_play < peak or (rolls > 0 and all(map(le, now, before)))
        is_past_median = finished >= _HALF or expectation.finishes < _HALF
        is_charted = finished >= _CHARTED * expectation.finishes or rolls >= _LONGEST_CHART
        if is_past_peak and is_past_median and is_charted:
            break
        before = now
        yield
    return _FirstRolls(chances, is_past_peak)


def _median(chain: Chain, expectation: Expectation, early: _FirstRolls) -> Pausable[int | None]:
    finished = list(accumulate(early.chances))
    rolls = bisect_left(finished, _HALF)
    if rolls < len(finished):
        return rolls if finished[rolls] > 1 - _HALF else (yield from exact_lengths.median(chain))
    if early.hazard is None or expectation.finishes <= 1 - _HALF:
        return None
    share_left = (expectation.finishes - 0.5) / (expectation.finishes - finished[-1])
    return rolls - 1 + ceil(log(share_left) / log1p(-early.hazard))


def _likeliest(chain: Chain, early: _FirstRolls) -> Pausable[int | None]:
    if not early.is_past_peak:
        return None
    close = max(early.chances) * (1 - _TOO_CLOSE)
    candidates = [rolls for rolls, chance in enumerate(early.chances) if chance >= close]
    return candidates[0] if len(candidates) == 1 else (yield from exact_lengths.likeliest(chain))


def _chart(expectation: Expectation, early: _FirstRolls) -> list[float]:
    chances = early.chances[: _LONGEST_CHART + 1]
    while early.hazard and len(chances) <= _LONGEST_CHART:
        chances.append(chances[-1] * (1 - early.hazard))
    return chances[: bisect_left(list(accumulate(chances)), _CHARTED * expectation.finishes) + 1]
