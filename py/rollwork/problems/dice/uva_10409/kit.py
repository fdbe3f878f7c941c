"""What checking a solution to UVa 10409 needs."""

from rollwork.problems.dice.kit.traits import LONGEST, of_rolls
from rollwork.problems.dice.top_face import Rolls
from rollwork.problems.dice.uva_10409 import PROBLEM
from rollwork.problems.dice.uva_10409.format import MOST_ROLLS
from rollwork.problems.dice.uva_10409.mistakes import MISTAKES
from rollwork.problems.dice.uva_10409.tests import GENERATOR
from rollwork.problems.kit import CheckKit, Trait, many_cases
from rollwork.problems.traits import SEVERAL_CASES, Tests, traits
from rollwork.sentences import tr

_GAMES: Tests[Rolls] = [
    (LONGEST, lambda game: len(game.moves) == MOST_ROLLS),
]
_SEVERAL_GAMES = SEVERAL_CASES._replace(clause=tr("there is more than one game"))
TRAITS: list[Trait[Rolls]] = [*of_rolls(lambda game: game.moves), *traits(_GAMES), _SEVERAL_GAMES]

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    slowest=lambda: PROBLEM.format.write(many_cases(GENERATOR, 1, 100)),
)
