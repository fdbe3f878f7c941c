"""What checking a solution to UVa 11459 needs."""

from rollwork.problems.boards.uva_11459 import PROBLEM
from rollwork.problems.boards.uva_11459.mistakes import MISTAKES
from rollwork.problems.boards.uva_11459.starters import STARTERS
from rollwork.problems.boards.uva_11459.tests import GENERATOR
from rollwork.problems.boards.uva_11459.traits import TRAITS
from rollwork.problems.kit import CheckKit, random_numbers

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    STARTERS,
    growing=lambda n: f"1\n{10 * n} 1 {10 * n}\n2 9\n" + random_numbers(10 * n, 1, 6, "\n"),
)
