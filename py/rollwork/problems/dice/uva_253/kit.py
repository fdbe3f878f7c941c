"""What checking a solution to UVa 253 needs."""

from rollwork.problems.dice.uva_253 import PROBLEM
from rollwork.problems.dice.uva_253.mistakes import MISTAKES
from rollwork.problems.dice.uva_253.starters import STARTERS
from rollwork.problems.dice.uva_253.tests import GENERATOR
from rollwork.problems.dice.uva_253.traits import TRAITS
from rollwork.problems.kit import CheckKit

KIT = CheckKit(PROBLEM, GENERATOR, MISTAKES, TRAITS, STARTERS)
