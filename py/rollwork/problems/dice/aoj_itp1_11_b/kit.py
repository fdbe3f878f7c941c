"""What checking a solution to Dice II needs."""

from rollwork.problems.dice.aoj_itp1_11_b import PROBLEM
from rollwork.problems.dice.aoj_itp1_11_b.mistakes import MISTAKES
from rollwork.problems.dice.aoj_itp1_11_b.tests import GENERATOR
from rollwork.problems.dice.aoj_itp1_11_b.traits import TRAITS
from rollwork.problems.kit import CheckKit

KIT = CheckKit(
    PROBLEM, GENERATOR, MISTAKES, TRAITS, growing=lambda n: f"0 1 2 3 4 5\n{n}\n" + "0 1\n" * n
)
