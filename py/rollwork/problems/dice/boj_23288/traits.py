"""What happens in the right run of some inputs of Baekjoon 23288 and not of others."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from rollwork.machines.die import NAMES, Move
from rollwork.problems.dice.boj_23288.model import MODEL, Journey, State
from rollwork.problems.dice.kit.map_traits import MAPS, RETURNS, route
from rollwork.problems.dice.kit.traits import AXES, IN_A_ROW, ways
from rollwork.problems.traits import Tests, circumstantial, of_the_run, on, traits
from rollwork.sentences import tr


def _turns(turn: int, states: Sequence[State]) -> bool:
    """The turn after the last move changes nothing."""
    return any(state.turn == turn for state in states[1:-1])


def _heads(move: Move, states: Sequence[State]) -> bool:
    """Before a reversal at an edge, or after one."""
    return any(move in (before.heading, after.move) for before, after in pairwise(states))


_JOURNEY_RUNS: Tests[list[State]] = [
    # Every journey begins with a roll east.
    *on(route, [*ways("NSW"), AXES[0]]),
    *((tr("the die heads {way}", way=NAMES[move]), partial(_heads, move)) for move in "NW"),
    (RETURNS, lambda run: len({state.cell for state in run}) < len(run)),
    (tr("the die scores a region again"), lambda run: len({s.region for s in run}) < len(run)),
    (
        tr("the die reverses at an edge"),
        lambda run: any(after.move != before.heading for before, after in pairwise(run)),
    ),
    (tr("the heading turns clockwise"), partial(_turns, 1)),
    (tr("the heading turns anticlockwise"), partial(_turns, -1)),
    (tr("the bottom face equals the cell's number"), partial(_turns, 0)),
    (tr("the die lands on a region of several cells"), lambda r: any(len(s.region) > 1 for s in r)),
    (tr("the die lands on a region of one cell"), lambda r: any(len(s.region) == 1 for s in r)),
]
_CIRCUMSTANCES: Tests[list[State]] = [
    *on(route, IN_A_ROW),
    (tr("the die rolls east a second time"), lambda run: "E" in route(run)[1:]),
]
_JOURNEYS: Tests[Journey] = [
    *of_the_run(MODEL.run, _JOURNEY_RUNS),
    *on(lambda journey: journey.grid, MAPS),
]
TRAITS = [*traits(_JOURNEYS), *circumstantial(traits(of_the_run(MODEL.run, _CIRCUMSTANCES)))]
