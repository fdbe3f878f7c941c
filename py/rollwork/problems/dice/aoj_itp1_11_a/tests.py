"""Tests for Dice I, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from rollwork.machines.die import MOVES, Die
from rollwork.problems.dice import aoj
from rollwork.problems.dice.aoj_itp1_11_a.format import MOST_ROLLS
from rollwork.problems.dice.kit.face_tests import (
    COUNTING,
    PLAINEST,
    random_die,
    relabelled,
    with_one_face,
)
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
from rollwork.problems.kit import Generator
from rollwork.problems.traits import Avoided, avoiding


def _edge_rolls() -> Iterator[Sequence[Rolls]]:
    """The judge allows no rolls at all, but that takes a blank line, which no test has."""
    yield from ([Rolls(die, move)] for die, move in product(PLAINEST, MOVES))
    yield from every_roll_of(COUNTING)
    yield [Rolls(aoj.die_of(100, 99, 98, 97, 96, 95), "E" * MOST_ROLLS)]


def _random_rolls(rng: Random, size: float, avoided: Avoided[str]) -> Rolls:
    moves = random_moves(rng, size, MOST_ROLLS, avoided)
    return Rolls(random_die(rng), moves)


def _varied_rolls(rng: Random) -> Sequence[Rolls]:
    die = Die(*rng.sample(rng.choice((range(1, 10), aoj.VALUES)), 6))
    return [Rolls(die, varied_moves(rng, varied_ways(rng), rng.randint(4, 16)))]


def _simpler_rolls(case: Rolls) -> Iterator[Rolls]:
    die, moves = case
    yield from folds(die, moves)
    yield from (Rolls(die, other) for other in simpler_moves(moves))
    yield from (Rolls(other, moves) for (other,) in relabelled([die]))
    yield from (Rolls(other, moves) for other in with_one_face(die, (0, 1)))


GENERATOR = Generator(
    _edge_rolls, avoiding(ROLLS, 1, _random_rolls), _simpler_rolls, varied_input=_varied_rolls
)
