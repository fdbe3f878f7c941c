"""Tests for Baekjoon 15662, and the ways to simplify one."""

from collections.abc import Iterator, Sequence

from rollwork.machines.gears import Command
from rollwork.problems.cuts import without_runs
from rollwork.problems.gears.boj_15662.format import MOST_COMMANDS, MOST_GEARS
from rollwork.problems.gears.kit.tests import (
    FIRST_COMMAND,
    edge_cases,
    random_input,
    simpler,
    varied_input,
)
from rollwork.problems.gears.model import Turns
from rollwork.problems.kit import Generator


def _shorter_or_simpler(case: Turns) -> Iterator[Turns]:
    for kept in without_runs(range(len(case.train))):
        renumbered = {old: new for new, old in enumerate(kept)}
        commands = [Command(renumbered[g], spin) for g, spin in case.commands if g in renumbered]
        yield Turns(bytes(case.train[index] for index in kept), commands)
    yield from simpler(case)


def _edge_cases_of_any_length() -> Iterator[Sequence[Turns]]:
    yield from edge_cases((1, 2, 3, 4), MOST_COMMANDS)
    # A contact that holds for the first command alone, and for the second alone.
    for first in 0b00100000, 0b01000000:
        yield [Turns(bytes([first, 0b01000000]), [FIRST_COMMAND] * 2)]
    for length in (5, MOST_GEARS):
        for driven in (0, length - 1):
            yield [Turns(bytes([0b00100001]) * length, [Command(driven, 1)])]


GENERATOR = Generator(
    _edge_cases_of_any_length,
    random_input(1, MOST_COMMANDS, MOST_GEARS),
    _shorter_or_simpler,
    full_size_tests=3,
    varied_input=varied_input([2, 3, 4, 5, 6, 7]),
)
