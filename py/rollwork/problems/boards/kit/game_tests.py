"""Ways to make and to cut the tests of the board problems in which nothing is chosen."""

from collections.abc import Iterable, Iterator
from random import Random

from rollwork.machines.board import GOAL, Jump, Match, Roll, Square, as_jumps
from rollwork.problems.boards.kit.jumps import random_jumps
from rollwork.problems.boards.nptel_snakes_1.model import Pairs
from rollwork.problems.cuts import lower, with_one_changed, without_runs
from rollwork.problems.kit import scaled

MOST_PAIRS = 30


def match_of(players: int, jumps: Iterable[tuple[Square, Square]], *rolls: Roll) -> Match:
    return Match(players, as_jumps(jumps), rolls)


def with_less(case: Match) -> Iterator[Match]:
    yield from (case._replace(jumps=fewer) for fewer in without_runs(case.jumps))
    yield from (case._replace(rolls=fewer) for fewer in without_runs(case.rolls))


def with_a_smaller_roll(case: Match) -> Iterator[Match]:
    return (case._replace(rolls=r) for r in with_one_changed(case.rolls, lambda n: range(1, n)))


def with_a_lower_end(jumps: Pairs) -> Iterator[Pairs]:
    return with_one_changed(jumps, lambda jump: (Jump(jump.start, e) for e in lower(jump.end, 1)))


def random_pairs(rng: Random, size: float) -> Pairs:
    jumps = random_jumps(rng, scaled(rng, size, 1, MOST_PAIRS), range(1, GOAL))
    if rng.random() < 0.15:
        jumps[-1] = Jump(jumps[-1].start, GOAL)
    return tuple(jumps)
