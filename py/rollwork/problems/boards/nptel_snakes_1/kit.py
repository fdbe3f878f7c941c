"""What checking a solution to NPTEL I needs."""

from rollwork.problems.boards.kit.jumps import many_ladders
from rollwork.problems.boards.nptel import write_board
from rollwork.problems.boards.nptel_snakes_1 import PROBLEM
from rollwork.problems.boards.nptel_snakes_1.mistakes import MISTAKES
from rollwork.problems.boards.nptel_snakes_1.starters import STARTERS
from rollwork.problems.boards.nptel_snakes_1.tests import GENERATOR
from rollwork.problems.boards.nptel_snakes_1.traits import TRAITS
from rollwork.problems.kit import CheckKit

KIT = CheckKit(
    PROBLEM, GENERATOR, MISTAKES, TRAITS, STARTERS, growing=lambda n: write_board(many_ladders(n))
)
