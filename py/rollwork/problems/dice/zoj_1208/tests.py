"""Tests for ZOJ 1208, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from rollwork.machines.die import MOVES, STANDARD, orientations, standard_die
from rollwork.problems.dice.kit.roll_tests import (
    folds,
    random_moves,
    simpler_moves,
    varied_moves,
    varied_ways,
)
from rollwork.problems.dice.kit.traits import ROLLS
from rollwork.problems.dice.rolling import rolled
from rollwork.problems.dice.zoj_1208 import FACES
from rollwork.problems.dice.zoj_1208.format import MOST_MOVES
from rollwork.problems.dice.zoj_1208.model import Walk
from rollwork.problems.kit import Generator
from rollwork.problems.traits import Avoided, avoiding

_LYING = list(orientations(STANDARD))


def _edge_walks() -> Iterator[Sequence[Walk]]:
    for top, front in product(FACES, FACES):
        yield from ([Walk(top, front, m)] for m in (MOVES if standard_die(top, front) else "E"))
    yield from ([Walk(1, 2, first + second)] for first, second in product(MOVES, MOVES))
    yield from ([Walk(1, front, "E") for front in fronts] for fronts in product((1, 2), repeat=2))
    yield from ([Walk(1, 2, move * MOST_MOVES)] for move in MOVES)


def _random_walk(rng: Random, size: float, avoided: Avoided[str]) -> Walk:
    moves = random_moves(rng, size, MOST_MOVES, avoided)
    die = rolled(STANDARD, rng.choices(MOVES, k=rng.randint(6, 7)))
    front = rng.choice((die.top, die.bottom)) if rng.random() < 0.15 else die.south
    return Walk(die.top, front, moves)


def _varied_walks(rng: Random) -> Sequence[Walk]:
    ways, dice = varied_ways(rng), rng.choices(_LYING, k=rng.choice((1, 1, 3)))
    return [Walk(die.top, die.south, varied_moves(rng, ways, rng.randint(4, 16))) for die in dice]


def _simpler_walks(case: Walk) -> Iterator[Walk]:
    if start := standard_die(case.top, case.front):
        yield from (Walk(die.top, die.south, rest) for die, rest in folds(start, case.moves))
    yield from (case._replace(moves=moves) for moves in simpler_moves(case.moves))
    yield from (Walk(top, front, case.moves) for top, front in product(FACES, FACES))


GENERATOR = Generator(
    _edge_walks, avoiding(ROLLS, 100, _random_walk), _simpler_walks, varied_input=_varied_walks
)
