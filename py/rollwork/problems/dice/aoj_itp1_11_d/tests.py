"""Tests for Dice IV, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from rollwork.machines.die import Die
from rollwork.problems.cuts import without_runs
from rollwork.problems.dice import aoj, comparing
from rollwork.problems.dice.aoj_itp1_11_d.format import MOST_DICE
from rollwork.problems.dice.kit.face_tests import (
    edge_pairs,
    lookalike,
    marked,
    plainer_dice,
    random_die,
    randomly_turned,
)
from rollwork.problems.dice.same_dice import Dice
from rollwork.problems.kit import Generator, scaled, up_to


def _unrepeated_die(rng: Random) -> Die:
    return Die(*rng.sample(aoj.VALUES[1:], 6))


def _edge_sets() -> Iterator[Sequence[Dice]]:
    yield from edge_pairs()
    yield from ([dice] for dice in product([marked(), marked(5), marked(4, 5)], repeat=3))
    different = [aoj.die_of(0, 0, 0, 0, 0, value) for value in range(MOST_DICE)]
    yield [different]
    yield from ([(*different[:-1], different[twin].roll("N"))] for twin in (0, -2))


def _random_set(rng: Random, size: float) -> Dice:
    """Dice that all differ, as a rule narrowly. Half of the time, one gets a twin."""
    number = scaled(rng, size, 2, MOST_DICE)
    fresh = _unrepeated_die if size < 1 and rng.random() < 0.2 else random_die
    narrowly = 0.6 if fresh is random_die else 0
    die = fresh(rng)
    different: dict[comparing.Faces, Die] = {}
    while len(different) < number:
        different.setdefault(comparing.signature(die), die)
        die = lookalike(rng, die) if rng.random() < narrowly else fresh(rng)
    dice = list(different.values())
    rng.shuffle(dice)
    if rng.random() < 0.5:
        original, twin = rng.sample(range(number), 2)
        dice[twin] = randomly_turned(rng, dice[original])
    return dice


def _varied_set(rng: Random) -> Sequence[Dice]:
    """Chance seldom gives two dice with the same values, each on a different number of faces."""
    if rng.random() < 0.7:
        return [_random_set(rng, rng.uniform(0, 0.5))]
    values = rng.sample(aoj.VALUES, rng.choice((2, 2, 3)))
    return [[Die(*rng.choices(values, k=6)) for _ in range(2)]]


def _fewer_or_plainer_dice(case: Dice) -> Iterator[Dice]:
    for key in (comparing.signature, comparing.opposite_pairs, comparing.numbers):
        if pair := comparing.first_pair(case, key):
            yield [case[index] for index in pair]
    yield from without_runs(case)
    yield from plainer_dice(case)


GENERATOR = Generator(
    _edge_sets,
    up_to(1, _random_set),
    _fewer_or_plainer_dice,
    full_size_tests=4,
    varied_input=_varied_set,
)
