"""What happens in the right run of some inputs of NPTEL I and not of others."""

from rollwork.machines.board import GOAL
from rollwork.problems.boards.kit.traits import BoardTests, of_cases
from rollwork.problems.boards.nptel_snakes_1.model import Pairs
from rollwork.sentences import tr

_PAIRS: BoardTests[Pairs] = {
    tr("there is a snake"): lambda case: not all(jump.is_ladder for jump in case),
    tr("there is a ladder"): lambda case: any(jump.is_ladder for jump in case),
    tr("there is more than one pair"): lambda case: case[1:],
    tr("there is only one pair"): lambda case: len(case) == 1,
    tr("a ladder ends on 100"): lambda case: any(jump.end == GOAL for jump in case),
    tr("the two squares of a pair have different numbers of digits"): lambda case: any(
        len(str(start)) != len(str(end)) for start, end in case
    ),
}
TRAITS = of_cases(_PAIRS)
