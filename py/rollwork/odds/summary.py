"""A board's headline figures, and the reason for any that it lacks."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from rollwork.machines.board import Game, Move, Square
from rollwork.odds.chain import chain_of, ending_at_goal
from rollwork.odds.fate import fate
from rollwork.odds.lengths import Lengths, lengths
from rollwork.odds.work import Work

_MOST_RUNS_NAMED = 8
_LONGEST_EXACT_MEDIAN = 10**10


class Summary(NamedTuple):
    """Lengths of a game in rolls. None stands for no finite answer, or for none within reach."""

    expected: float | None
    median: int | None
    """The fewest rolls within which at least half of all games end."""
    likeliest: int | None
    """The shortest, if several lengths are equally likely."""
    route: list[Move] | None
    """A shortest game."""
    chances: list[float]
    """The chance of exactly 0, 1, 2… rolls, out to 99% of the games that end, or 2,000 rolls."""
    explanation: str | None
    """Why a figure is missing or approximate."""


def summarise(game: Game) -> Work[Summary]:
    """Raises `NoOddsError` for a board that has no odds at all."""
    whole = chain_of(game)
    if whole.start == whole.goal:
        return Summary(0.0, 0, 0, [], [1.0], None)
    yield
    chain = whole.without_traps()
    traps = [square for square in whole.ends if square not in chain.ends]
    route = ending_at_goal(game).best_route()
    if route is None:
        reason = (
            f"This board cannot be finished: no rolls lead to {game.goal}. The token stays on "
            f"{_named(traps)} for ever."
        )
        return Summary(None, None, None, None, [], reason)
    yield
    outlook = yield from fate(chain)
    found = yield from lengths(chain, outlook)
    explanation = " ".join(_remarks(traps, outlook.finishes, found)) or None
    expected = None if traps else outlook.rolls
    return Summary(expected, found.median, found.likeliest, route, found.chances, explanation)


def _remarks(traps: list[Square], finishes: float, found: Lengths) -> Iterator[str]:
    if traps:
        yield (
            f"The token can be trapped for ever: from {_named(traps)} no rolls lead to the goal. "
            f"The chance of ever finishing is {_percent(finishes)}, so there is no expected length."
        )
    if found.median is None and "median" not in found.unknown:
        yield "There is no median, because no number of rolls ends half of all games."
    if found.unknown:
        yield f"Games here run too long to work out the {' or the '.join(found.unknown)} length."
    if found.median and found.median > _LONGEST_EXACT_MEDIAN:
        yield "The median is so large that only its first ten digits are sure."


def _percent(chance: float) -> str:
    return "more than 99.9%" if chance > 0.999 else f"{100 * chance:.3g}%"


def _named(squares: Iterable[Square]) -> str:
    """`square 4`, `squares 4, 7 to 9 and 12`."""
    groups = groupby(enumerate(squares), key=lambda pair: pair[1] - pair[0])
    runs = [[square for _, square in group] for _, group in groups]
    names = [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs]
    if len(runs) > _MOST_RUNS_NAMED:
        names[_MOST_RUNS_NAMED:] = [f"{sum(map(len, runs[_MOST_RUNS_NAMED:]))} more"]
    if len(names) > 1:
        return f"squares {', '.join(names[:-1])} and {names[-1]}"
    return f"squares {names[0]}" if runs[0][1:] else f"square {names[0]}"
