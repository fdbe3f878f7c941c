"""What checking a solution to Baekjoon 15662 needs."""

from rollwork.problems.gears.boj_15662 import MODEL, PROBLEM
from rollwork.problems.gears.boj_15662.format import MOST_COMMANDS
from rollwork.problems.gears.boj_15662.tests import GENERATOR
from rollwork.problems.gears.kit.mistakes import in_turning
from rollwork.problems.gears.kit.traits import of_gears
from rollwork.problems.gears.model import Turns
from rollwork.problems.kit import CheckKit
from rollwork.problems.traits import Tests, traits
from rollwork.sentences import tr

_LENGTHS: Tests[Turns] = [
    (tr("there is only one gear"), lambda case: len(case.train) == 1),
    (tr("there are fewer than four gears"), lambda case: len(case.train) < 4),
    (tr("there are more than four gears"), lambda case: len(case.train) > 4),
]
TRAITS = [*of_gears(MOST_COMMANDS), *traits(_LENGTHS)]
MISTAKES = in_turning(MODEL)

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    growing=lambda n: "100\n" + "01010101\n" * 100 + f"{n}\n" + "50 1\n" * n,
    slowest=lambda: "1000\n" + "00000000\n11111111\n" * 500 + "1000\n" + "500 1\n" * 1000,
)
