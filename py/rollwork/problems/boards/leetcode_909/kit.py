"""What checking a solution to LeetCode 909 needs."""

from math import isqrt

from rollwork.problems.boards.leetcode_909 import PROBLEM
from rollwork.problems.boards.leetcode_909.mistakes import MISTAKES
from rollwork.problems.boards.leetcode_909.starters import STARTERS
from rollwork.problems.boards.leetcode_909.tests import GENERATOR
from rollwork.problems.boards.leetcode_909.traits import TRAITS
from rollwork.problems.kit import CheckKit

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    STARTERS,
    growing=lambda n: str([[-1] * isqrt(n // 5)] * isqrt(n // 5)),
)
