"""What checking a solution to ZOJ 1208 needs."""

from rollwork.problems.dice.zoj_1208 import PROBLEM
from rollwork.problems.dice.zoj_1208.mistakes import MISTAKES
from rollwork.problems.dice.zoj_1208.starters import STARTERS
from rollwork.problems.dice.zoj_1208.tests import GENERATOR
from rollwork.problems.dice.zoj_1208.traits import TRAITS
from rollwork.problems.kit import CheckKit

KIT = CheckKit(PROBLEM, GENERATOR, MISTAKES, TRAITS, STARTERS)
