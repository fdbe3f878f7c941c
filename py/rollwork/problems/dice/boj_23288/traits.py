"""What happens in the right run of some inputs of Baekjoon 23288 and not of others."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from rollwork.machines.die import NAMES, Move
from rollwork.problems.dice.boj_23288.model import MODEL, Journey, State
from rollwork.problems.dice.boj_23288.tests import STEERING
from rollwork.problems.dice.kit.map_traits import MAPS, RETURNS
from rollwork.problems.dice.kit.traits import IN_A_ROW, ways
from rollwork.problems.traits import Tests, circumstantial, of_the_run, on, traits
from rollwork.sentences import tr


def _route(states: Sequence[State]) -> str:
    return "".join(state.move or "" for state in states)


def _turns(turn: int, states: Sequence[State]) -> bool:
    """The turn after the last move changes nothing."""
    return any(state.turn == turn for state in states[1:-1])


def _heads(move: Move, states: Sequence[State]) -> bool:
    """Before a reversal at an edge, or after one."""
    return any(move in (before.heading, after.move) for before, after in pairwise(states))


_STEERED: Tests[list[State]] = [
    *on(_route, ways("NW")),
    *((tr("the die heads {way}", way=NAMES[move]), partial(_heads, move)) for move in "NW"),
    (
        tr("the die reverses at an edge"),
        lambda run: any(after.move != before.heading for before, after in pairwise(run)),
    ),
    (tr("the bottom face equals the cell's number"), partial(_turns, 0)),
]
_SCORED: Tests[list[State]] = [
    (tr("the die scores a region again"), lambda run: len({s.region for s in run}) < len(run)),
    (tr("the die lands on a region of several cells"), lambda r: any(len(s.region) > 1 for s in r)),
    (tr("the die lands on a region of one cell"), lambda r: any(len(s.region) == 1 for s in r)),
]
_CIRCUMSTANCES: Tests[list[State]] = [
    # Every journey begins with a roll east along the north edge, so its first turn leads south.
    *on(_route, [*ways("S"), *IN_A_ROW]),
    (tr("the heading turns clockwise"), partial(_turns, 1)),
    (tr("the heading turns anticlockwise"), partial(_turns, -1)),
    (tr("the die rolls east a second time"), lambda run: "E" in _route(run)[1:]),
    (RETURNS, lambda run: len({state.cell for state in run}) < len(run)),
]
_JOURNEYS: Tests[Journey] = [
    *of_the_run(STEERING.run, _STEERED),
    *of_the_run(MODEL.run, _SCORED),
    *on(lambda journey: journey.grid, MAPS),
]
TRAITS = [*traits(_JOURNEYS), *circumstantial(traits(of_the_run(STEERING.run, _CIRCUMSTANCES)))]
