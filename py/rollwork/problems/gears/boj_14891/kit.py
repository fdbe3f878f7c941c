"""What checking a solution to Baekjoon 14891 needs."""

from rollwork.problems.gears.boj_14891 import MODEL, PROBLEM
from rollwork.problems.gears.boj_14891.format import MOST_COMMANDS
from rollwork.problems.gears.kit.mistakes import in_turning_and_weighing
from rollwork.problems.gears.kit.tests import edge_cases, random_input, simpler
from rollwork.problems.gears.kit.traits import of_a_case
from rollwork.problems.kit import CheckKit, Generator
from rollwork.problems.traits import traits

GENERATOR = Generator(
    lambda: edge_cases([4], MOST_COMMANDS),
    random_input(1, MOST_COMMANDS),
    simpler,
)

TRAITS = traits(of_a_case(MOST_COMMANDS))


MISTAKES = in_turning_and_weighing(MODEL)

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    growing=lambda n: "01010101\n" * 4 + f"{n}\n" + "2 1\n" * n,
)
