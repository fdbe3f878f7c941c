"""What checking a solution to Baekjoon 14891 needs."""

from rollwork.problems.gears.boj_14891 import MODEL, PROBLEM
from rollwork.problems.gears.boj_14891.format import MOST_COMMANDS
from rollwork.problems.gears.kit.mistakes import in_turning_and_weighing
from rollwork.problems.gears.kit.tests import edge_cases, random_input, simpler, varied_input
from rollwork.problems.gears.kit.traits import of_gears
from rollwork.problems.kit import CheckKit, Generator

GENERATOR = Generator(
    lambda: edge_cases([4], MOST_COMMANDS),
    random_input(1, MOST_COMMANDS),
    simpler,
    varied_input=varied_input([4]),
)

TRAITS = of_gears(MOST_COMMANDS)


MISTAKES = in_turning_and_weighing(MODEL)

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    growing=lambda n: "01010101\n" * 4 + f"{n}\n" + "2 1\n" * n,
)
