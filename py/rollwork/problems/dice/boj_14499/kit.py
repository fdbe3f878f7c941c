"""What checking a solution to Baekjoon 14499 needs."""

from rollwork.problems.dice.boj_14499 import PROBLEM
from rollwork.problems.dice.boj_14499.mistakes import MISTAKES
from rollwork.problems.dice.boj_14499.tests import GENERATOR
from rollwork.problems.dice.boj_14499.traits import TRAITS
from rollwork.problems.kit import CheckKit, random_numbers

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    growing=lambda n: f"9 9 4 4 {n}\n" + "0 0 0 0 0 0 0 0 0\n" * 9 + random_numbers(n, 1, 4),
)
