"""What checking a solution to Dice III needs."""

from random import Random

from rollwork.problems.dice.aoj_itp1_11_c import PROBLEM
from rollwork.problems.dice.aoj_itp1_11_c.model import MODEL
from rollwork.problems.dice.kit.face_tests import (
    edge_pairs,
    lookalike,
    plainer_dice,
    random_die,
    randomly_turned,
)
from rollwork.problems.dice.kit.same_dice_mistakes import in_comparing
from rollwork.problems.dice.kit.traits import PAIRS
from rollwork.problems.dice.same_dice import Dice
from rollwork.problems.kit import CheckKit, Generator, up_to
from rollwork.problems.traits import traits


def _random_pair(rng: Random, size: float) -> Dice:
    die = random_die(rng)
    return die, (randomly_turned if rng.random() < 0.35 else lookalike)(rng, die)


GENERATOR = Generator(edge_pairs, up_to(1, _random_pair), plainer_dice)
TRAITS = traits(PAIRS)


MISTAKES = in_comparing(MODEL)

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    growing=lambda n: "0 1 2 3 4 5\n1 2 3 4 5 6\n" + "\n" * (20 * n),
)
