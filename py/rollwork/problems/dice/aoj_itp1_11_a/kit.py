"""What checking a solution to Dice I needs."""

from rollwork.problems.dice.aoj_itp1_11_a import PROBLEM
from rollwork.problems.dice.aoj_itp1_11_a.mistakes import MISTAKES
from rollwork.problems.dice.aoj_itp1_11_a.tests import GENERATOR
from rollwork.problems.dice.kit.traits import FACES, REPEATS, of_rolls
from rollwork.problems.dice.top_face import Rolls
from rollwork.problems.kit import CheckKit, Trait
from rollwork.problems.traits import on, traits

TRAITS: list[Trait[Rolls]] = [
    *of_rolls(lambda case: case.moves),
    *traits(on(lambda case: [case.die], [*REPEATS, *FACES])),
]

KIT = CheckKit(PROBLEM, GENERATOR, MISTAKES, TRAITS, growing=lambda n: "0 1 2 3 4 5\n" + "NESW" * n)
