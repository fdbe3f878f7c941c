"""Tests for UVa 10409, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from rollwork.machines.die import MOVES, orientations
from rollwork.problems.dice.kit.roll_tests import (
    every_roll_of,
    folds,
    random_moves,
    simpler_moves,
    varied_moves,
    varied_ways,
)
from rollwork.problems.dice.kit.traits import ROLLS
from rollwork.problems.dice.top_face import Rolls
from rollwork.problems.dice.uva_10409.format import MOST_ROLLS
from rollwork.problems.dice.uva_10409.model import START
from rollwork.problems.kit import Generator
from rollwork.problems.traits import Avoided, avoiding


def _edge_games() -> Iterator[Sequence[Rolls]]:
    yield from every_roll_of(START)
    yield from ([Rolls(START, move) for move in moves] for moves in product(MOVES, MOVES))
    yield [Rolls(START, "E" * MOST_ROLLS)]


def _random_game(rng: Random, size: float, avoided: Avoided[str]) -> Rolls:
    return Rolls(START, random_moves(rng, size, MOST_ROLLS, avoided))


def _varied_games(rng: Random) -> Sequence[Rolls]:
    ways, games = varied_ways(rng), rng.choice((1, 1, 3))
    return [Rolls(START, varied_moves(rng, ways, rng.randint(4, 16))) for _ in range(games)]


def _simpler_games(case: Rolls) -> Iterator[Rolls]:
    # The starting die is fixed, so early rolls fold into the shortest way to where they led.
    routes = orientations(START)
    yield from (Rolls(START, routes[die] + rest) for die, rest in folds(*case))
    yield from (Rolls(START, moves) for moves in simpler_moves(case.moves))


GENERATOR = Generator(
    _edge_games,
    avoiding(ROLLS, 20, _random_game),
    _simpler_games,
    full_size_tests=3,
    varied_input=_varied_games,
)
