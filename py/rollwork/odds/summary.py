"""A board's headline figures, and the reason for any that it lacks."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rollwork.machines.board import Game, Move, Square
from rollwork.odds.chain import chain_of, ending_at_goal
from rollwork.odds.elimination import expectation_of
from rollwork.odds.lengths import Lengths, lengths
from rollwork.odds.pausable import Pausable
from rollwork.sentences import Sentence, listed, paragraph, tr, trn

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
    explanation: Sentence | None
    """Why a figure is missing or approximate."""


def summarise(game: Game) -> Pausable[Summary]:
    """Raises `NoOddsError` for a board that has no odds at all."""
    whole = chain_of(game)
    if whole.start == whole.goal:
        return Summary(0.0, 0, 0, [], [1.0], None)
    yield
    chain = whole.without_traps()
    traps = [square for square in whole.ends if square not in chain.ends]
    route = ending_at_goal(game).best_route()
    if route is None:
        no_way = tr("This board cannot be finished: no rolls lead to {goal}.", goal=game.goal)
        stuck = trn(
            "The token stays on square {squares} for ever.",
            "The token stays on squares {squares} for ever.",
            len(traps),
            squares=_in_runs(traps),
        )
        return Summary(None, None, None, None, [], paragraph(no_way, stuck))
    yield
    expectation = yield from expectation_of(chain)
    found = yield from lengths(chain, expectation)
    explanation = paragraph(*_remarks(traps, expectation.finishes, found)) or None
    expected = None if traps else expectation.rolls
    return Summary(expected, found.median, found.likeliest, route, found.chances, explanation)


def _remarks(traps: list[Square], finishes: float, found: Lengths) -> Iterator[Sentence]:
    if traps:
        yield trn(
            "The token can be trapped for ever: from square {squares} no rolls lead to the goal.",
            "The token can be trapped for ever: from squares {squares} no rolls lead to the goal.",
            len(traps),
            squares=_in_runs(traps),
        )
        if finishes > 0.999:
            yield tr(
                "The chance of ever finishing is more than 99.9% but not 100%, so there is no "
                "expected length."
            )
        else:
            yield tr(
                "The chance of ever finishing is {chance}, so there is no expected length.",
                chance=f"{100 * finishes:.3g}%",
            )
    if found.is_median_unknown and found.likeliest is None:
        yield tr("Games here run too long to work out the median or the likeliest length.")
    elif found.is_median_unknown:
        yield tr("Games here run too long to work out the median length.")
    elif found.likeliest is None:
        yield tr("Games here run too long to work out the likeliest length.")
    if found.median is None and not found.is_median_unknown:
        yield tr("There is no median, because no number of rolls ends half of all games.")
    if found.median and found.median > _LONGEST_EXACT_MEDIAN:
        yield tr("The median is so large that only its first ten digits are sure.")


def _in_runs(squares: list[Square]) -> Sentence | Square:
    """`4`, or `4, 7 to 9 and 12`."""
    groups = groupby(enumerate(squares), key=lambda pair: pair[1] - pair[0])
    runs = [[square for _, square in group] for _, group in groups]
    names: list[Sentence | Square] = [
        tr("{first} to {last}", first=run[0], last=run[-1]) if run[1:] else run[0] for run in runs
    ]
    if rest := runs[_MOST_RUNS_NAMED:]:
        names[_MOST_RUNS_NAMED:] = [tr("{number} more", number=sum(map(len, rest)))]
    *others, last = names
    return tr("{first} and {second}", first=listed(others), second=last) if others else last
