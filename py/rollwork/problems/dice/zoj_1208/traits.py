"""What happens in the right run of some inputs of ZOJ 1208 and not of others."""

from rollwork.machines.die import MOVES, OPPOSITES, Move, standard_die
from rollwork.problems.dice.kit.traits import LONGEST, of_rolls
from rollwork.problems.dice.zoj_1208.format import MOST_MOVES
from rollwork.problems.dice.zoj_1208.model import Walk
from rollwork.problems.traits import SEVERAL_CASES, Tests, traits
from rollwork.sentences import tr


def _rolls_made(walk: Walk) -> str:
    return walk.moves if standard_die(walk.top, walk.front) else ""


def _ends_beyond(way: Move, walk: Walk) -> int:
    moves = _rolls_made(walk)
    return moves.count(way) - moves.count(OPPOSITES[way])


_WALKS: Tests[Walk] = [
    (LONGEST, lambda walk: len(_rolls_made(walk)) == MOST_MOVES),
    (tr("the top and the front are equal"), lambda walk: walk.top == walk.front),
    (tr("the top and the front are opposite faces"), lambda walk: walk.top + walk.front == 7),
    (tr("x ends below 0"), lambda walk: _ends_beyond("W", walk) > 0),
    (tr("y ends below 0"), lambda walk: _ends_beyond("S", walk) > 0),
    (tr("x or y ends with two digits"), lambda w: any(_ends_beyond(m, w) >= 10 for m in MOVES)),
]

TRAITS = [*of_rolls(_rolls_made), *traits(_WALKS), SEVERAL_CASES]
