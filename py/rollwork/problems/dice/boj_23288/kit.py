"""What checking a solution to Baekjoon 23288 needs."""

from rollwork.problems.dice.boj_23288 import PROBLEM
from rollwork.problems.dice.boj_23288.mistakes import MISTAKES
from rollwork.problems.dice.boj_23288.tests import GENERATOR
from rollwork.problems.dice.boj_23288.traits import TRAITS
from rollwork.problems.kit import CheckKit, random_numbers

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    growing=lambda n: f"9 9 {n}\n" + random_numbers(9, 1, 3) * 9,
)
