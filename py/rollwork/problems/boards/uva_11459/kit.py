"""What checking a solution to UVa 11459 needs."""

from rollwork.problems.boards.uva_11459 import PROBLEM
from rollwork.problems.boards.uva_11459.mistakes import MISTAKES
from rollwork.problems.boards.uva_11459.tests import GENERATOR
from rollwork.problems.boards.uva_11459.traits import TRAITS
from rollwork.problems.kit import CheckKit

KIT = CheckKit(PROBLEM, GENERATOR, MISTAKES, TRAITS)
