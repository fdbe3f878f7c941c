"""What checking a solution to NPTEL I needs."""

from rollwork.problems.boards.nptel_snakes_1 import PROBLEM
from rollwork.problems.boards.nptel_snakes_1.mistakes import MISTAKES
from rollwork.problems.boards.nptel_snakes_1.tests import GENERATOR
from rollwork.problems.boards.nptel_snakes_1.traits import TRAITS
from rollwork.problems.kit import CheckKit

KIT = CheckKit(PROBLEM, GENERATOR, MISTAKES, TRAITS)
