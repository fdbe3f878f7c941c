"""Tests for NPTEL II, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from random import Random

from rollwork.machines.board import FACES, GOAL, Game, Match, Roll
from rollwork.problems.boards.kit.game_tests import (
    match_of,
    random_pairs,
    with_a_lower_end,
    with_a_smaller_roll,
    with_less,
)
from rollwork.problems.cuts import halvings
from rollwork.problems.kit import Generator, scaled, up_to

_MOST_ROLLS = 100


def _edge_races() -> Iterator[Sequence[Match]]:
    for top in (99, 100):
        for start in (1, 2):
            for roll in (1, 2):
                yield [match_of(1, [(start, top)], roll)]
    for top in (94, 95, 98, 99):
        for total in range(max(99, top + 1), min(101, top + 6) + 1):
            yield [match_of(1, [(1, top)], 1, total - top)]
    yield [match_of(1, [(99, 1)], 1, 1)]
    yield [match_of(1, [(1, 98), (99, 2)], 1, 1, 1)]
    yield [match_of(1, [(1, 98), (99, 2)], 1, 2)]
    yield [match_of(1, [(1, 9), (10, 100)], 1, 1)]
    yield [match_of(1, [(96, 1)], *[6] * 17)]
    for last in (3, 4, 5):
        yield [match_of(1, [(2, 1)], *[6] * 16, last)]
    yield [match_of(1, [(3, 1)], 1, 1, 1, 3, *[1] * (_MOST_ROLLS - 4))]


def _random_race(rng: Random, size: float) -> Match:
    """A game that ends on its winning roll or just short of it, where slips show most."""
    length = _MOST_ROLLS if size >= 1 else 8 + scaled(rng, size, 12, _MOST_ROLLS - 8)
    while True:
        board = random_pairs(rng, size)
        game = Game(dict(board))
        rolls: list[Roll] = []
        square = game.start
        while square < GOAL and len(rolls) < length:
            faces = rng.choices(FACES, k=1)
            if size >= 1:
                faces = [f for f in FACES if game.move(square, f).end < GOAL] or faces
            rolls.append(rng.choice(faces))
            square = game.move(square, rolls[-1]).end
        if size < 1 or len(rolls) == length:
            rolls[-1] = rng.choice(FACES)
            return Match(1, board, rolls)


def _simpler_race(case: Match) -> Iterator[Match]:
    _, board, rolls = case
    moves = Game(dict(board)).play(rolls)
    # One ladder from square 1 stands in for the first rolls.
    for folded in (*halvings(len(rolls) + 1), *range(len(rolls) - 1, 1, -1)):
        needed = {move.landed for move in moves[folded:]}
        rest = [jump for jump in board if 1 not in jump]
        for kept in ([jump for jump in rest if jump.start in needed], rest):
            yield match_of(1, [(1, moves[folded - 1].end), *kept], 1, *rolls[folded:])
    yield from with_less(case)
    for at in range(len(rolls) - 1):
        yield match_of(1, board, *rolls[:at], rolls[at] + rolls[at + 1], *rolls[at + 2 :])
    yield from with_a_smaller_roll(case)
    yield from (Match(1, moved, rolls) for moved in with_a_lower_end(board))


GENERATOR = Generator(_edge_races, up_to(1, _random_race), _simpler_race)
