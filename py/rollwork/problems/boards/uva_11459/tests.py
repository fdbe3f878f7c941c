"""Tests for UVa 11459, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from random import Random

from rollwork.machines.board import FACES, GOAL, Jump, Match
from rollwork.problems.boards.kit.game_tests import match_of, with_a_smaller_roll, with_less
from rollwork.problems.boards.kit.jumps import random_jumps, with_lower_squares
from rollwork.problems.boards.lines import START
from rollwork.problems.boards.uva_11459.format import MILLION
from rollwork.problems.boards.uva_11459.model import MODEL
from rollwork.problems.cuts import halvings, lower
from rollwork.problems.kit import Generator, scaled

_MOST_JUMPS = 49
_MOST_CASES = 100
_FEW = 20
_CROWD = 210_000
"""The players and rolls of a check's largest test. Arrays are sized at a round number and a few
more, such as 1,005, 100,010 or 200,005; a million lines of output would take the page seconds."""
_CROWD_STEPS = (2_100, 5_100, 10_100, 20_100, 50_100, 100_100, _CROWD)


def _edge_matches() -> Iterator[Sequence[Match]]:
    plain = match_of(1, [(2, 1)], 1)
    yield [plain]
    yield [match_of(1, [(2, 3)], 1)]
    yield [match_of(3, [(2, 3)], 2)]
    yield [match_of(2, [(7, 1)], 6, 5, 4)]
    for top in (94, 95, 99):
        for total in range(max(99, top + 1), min(101, top + 6) + 1):
            yield [match_of(1, [(2, top)], 1, total - top)]
    yield [match_of(1, [(2, 99)], 1, 6)]
    yield [match_of(1, [(2, 98), (99, 3)], 1, 1, 1)]
    # Wins by a ladder, by an exact roll and by a roll too far, with more rolls to come.
    for top, last in (100, ()), (99, (1, 1)), (99, (1, 2)):
        for left in (0, 1, 2, 7):
            won = match_of(2, [(2, top)], 1, *last, *[1] * left)
            yield [won]
            yield [won, match_of(2, [(3, 9)], 1, 2, 3)]
    yield [match_of(1, [(2, 100)], 1, 1), plain]
    yield [match_of(2, [(2, 100)], 2, 1, 3)]
    # Whatever is left over from one case changes the answer to the next.
    yield [match_of(1, [(2, 9)], 1), match_of(1, [(3, 4)], 1)]
    yield [match_of(101, [(2, 9)], *FACES, *[1] * 100)]
    yield [match_of(1_001, [(2, 9)], 1)]


def _crowd(players: int, rng: Random) -> Sequence[Match]:
    """A roll each: with many more, one of them would soon win."""
    board = random_jumps(rng, _MOST_JUMPS, range(START + 1, GOAL))
    return [Match(players, board, bytes(rng.choices(FACES, k=players)))]


def _random_matches(rng: Random, size: float) -> Sequence[Match]:
    """At full size, one case. Below it, many cases or long ones, but not both."""
    if size >= 1:
        return _crowd(_CROWD, rng)
    number = scaled(rng, size**2, 1, _MOST_CASES) if rng.random() < 0.5 else 1
    return [_random_match(rng, size / number**0.5) for _ in range(number)]


def _random_match(rng: Random, size: float) -> Match:
    board = random_jumps(rng, scaled(rng, size, 1, _MOST_JUMPS), range(START + 1, GOAL))
    if rng.random() < 0.4:
        # Small games seldom get as far as a win without a long ladder near the start.
        early = Jump(rng.randint(2, 7), rng.choice((GOAL, rng.randint(90, 99))))
        board = [early, *(jump for jump in board[1:] if set(early).isdisjoint(jump))]
    elif rng.random() < 0.2:
        board[0] = Jump(board[0].start, START)
    rng.shuffle(board)
    players = scaled(rng, size, 1, 200) + rng.randint(0, 2)
    if size > 0.9 and rng.random() < 0.3:
        players += 1_000
    rolls = scaled(rng, size, 1, 2_000) + rng.randint(0, 4 * min(players, 4))
    return Match(players, board, rng.choices(FACES, k=rolls))


def _smaller_crowd(case: Match) -> Iterator[Match]:
    """In steps that each just outgrow a usual array. To find its exact size would take minutes."""
    for size in _CROWD_STEPS:
        players, rolls = min(size, case.players), case.rolls[:size]
        ones = [1] * len(rolls)
        yield match_of(players, [(2, 1)], 1)
        yield match_of(1, [(2, 1)], *ones)
        yield match_of(players, [(2, 1)], *ones)
        yield Match(players, case.jumps, rolls)


def _simpler_match(case: Match) -> Iterator[Match]:
    players, board, rolls = case
    if max(players, len(rolls)) > _CROWD_STEPS[0]:
        yield from _smaller_crowd(case)
        return
    yield Match(players, board[:1], rolls[:1])
    for kept in lower(len(rolls), 1):
        yield Match(min(players, kept), board, rolls[:kept])
    for fewer in lower(players, 1):
        yield Match(fewer, board, rolls)
    played = MODEL.play(case)
    if 1 < players <= len(rolls):
        # The player who moved last, alone or with one other.
        own = rolls[(played.turns - 1) % players :: players]
        yield Match(1, board, own)
        yield Match(2, board, [roll for roll in own for roll in (roll, 1)])
    # One ladder from square 2 stands in for the first turns.
    for folded in halvings(played.turns):
        ladder = Jump(START + 1, played.log[folded])
        for rest in ([], [jump for jump in board if set(ladder).isdisjoint(jump)]):
            yield match_of(players, [ladder, *rest], *[1] * min(players, folded), *rolls[folded:])
    yield from with_less(case)
    # Fine cuts are many, and a run with a crowd is slow however short its input.
    if max(players, len(rolls)) <= _FEW:
        yield from with_a_smaller_roll(case)
        yield from (Match(players, lowered, rolls) for lowered in with_lower_squares(board))
    else:
        yield Match(players, board, [1] * len(rolls))


GENERATOR = Generator(
    _edge_matches,
    _random_matches,
    _simpler_match,
    full_size_tests=1,
    at_the_limits=lambda rng, size: _crowd(MILLION, rng),
)
