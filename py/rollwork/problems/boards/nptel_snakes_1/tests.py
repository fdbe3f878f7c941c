"""Tests for NPTEL I, and the ways to simplify one."""

from collections.abc import Iterator, Sequence

from rollwork.machines.board import Jump
from rollwork.problems.boards.kit.game_tests import MOST_PAIRS, random_pairs, with_a_lower_end
from rollwork.problems.boards.nptel_snakes_1.model import Pairs
from rollwork.problems.cuts import lower, with_one_changed, without_runs
from rollwork.problems.kit import Generator, up_to


def _edge_pairs() -> Iterator[Sequence[Pairs]]:
    for low, high in (1, 2), (2, 10), (9, 10), (10, 11), (1, 99), (19, 20):
        yield [(Jump(low, high),)]
        yield [(Jump(high, low),)]
    yield [(Jump(1, 100),)]
    yield [(Jump(99, 100),)]
    yield [(Jump(1, 2), Jump(3, 2))]
    yield [(Jump(3, 4), Jump(2, 1))]
    yield [tuple(Jump(start, start + 50) for start in range(1, MOST_PAIRS + 1))]
    yield [tuple(Jump(end + 50, end) for end in range(1, MOST_PAIRS + 1))]


def _simpler_pairs(case: Pairs) -> Iterator[Pairs]:
    yield from without_runs(case)
    yield from with_one_changed(case, lambda j: (Jump(s, j.end) for s in lower(j.start, 1)))
    yield from with_a_lower_end(case)


GENERATOR = Generator(_edge_pairs, up_to(1, random_pairs), _simpler_pairs)
