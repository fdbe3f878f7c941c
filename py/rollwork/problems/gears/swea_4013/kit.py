"""What checking a solution to SWEA 4013 needs."""

from collections.abc import Iterator, Sequence

from rollwork.problems.gears.kit.tests import (
    FIRST_COMMAND,
    edge_cases,
    random_input,
    simpler,
    varied_input,
)
from rollwork.problems.gears.kit.traits import of_gears
from rollwork.problems.gears.model import Turns
from rollwork.problems.gears.swea_4013 import PROBLEM
from rollwork.problems.gears.swea_4013.format import MOST_CASES, MOST_COMMANDS
from rollwork.problems.gears.swea_4013.mistakes import MISTAKES
from rollwork.problems.kit import CheckKit, Generator
from rollwork.problems.traits import SEVERAL_CASES


def _edge_cases_with_two() -> Iterator[Sequence[Turns]]:
    yield from edge_cases([4], MOST_COMMANDS)
    yield [Turns(bytes([0b00000001, 0, 0, 0]), [FIRST_COMMAND])] * 2


GENERATOR = Generator(
    _edge_cases_with_two,
    random_input(MOST_CASES, MOST_COMMANDS),
    simpler,
    varied_input=varied_input([4]),
)
TRAITS = [*of_gears(MOST_COMMANDS), SEVERAL_CASES]

KIT = CheckKit(PROBLEM, GENERATOR, MISTAKES, TRAITS)
