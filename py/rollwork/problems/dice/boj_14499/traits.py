"""What happens in the right run of some inputs of Baekjoon 14499 and not of others."""

from collections.abc import Sequence
from functools import partial

from rollwork.machines.die import MOVES, NAMES, Move
from rollwork.problems.dice.boj_14499.model import MODEL, State, Trip
from rollwork.problems.dice.kit.map_traits import MAPS, RETURNS, route
from rollwork.problems.dice.kit.traits import ROLLS
from rollwork.problems.traits import Tests, of_the_run, on, traits
from rollwork.sentences import tr


def _skips(move: Move, states: Sequence[State]) -> bool:
    return any(state.move == move and state.found is None for state in states)


def _holds(move: Move, moves: str) -> bool:
    return move in moves


_TRIP_RUNS: Tests[list[State]] = [
    *on(route, ROLLS),
    (RETURNS, lambda run: len({state.cell for state in run}) <= len(route(run))),
    (tr("a command would leave the map"), lambda run: any(s.found is None for s in run[1:])),
    *(
        (tr("a command would leave the map to the {way}", way=NAMES[move]), partial(_skips, move))
        for move in MOVES
    ),
    (tr("the die picks up a number"), lambda run: any(state.found for state in run)),
    (tr("the die leaves a number on a cell"), lambda run: any(state.left for state in run)),
    (tr("a 0 comes to the top"), lambda run: any(state.printed == 0 for state in run)),
    (tr("a number other than 0 comes to the top"), lambda run: any(s.printed for s in run)),
]
_TRIPS: Tests[Trip] = [
    *of_the_run(MODEL.run, _TRIP_RUNS),
    *on(lambda trip: trip.grid, MAPS),
    *on(
        lambda trip: trip.moves,
        [(tr("a command is {way}", way=NAMES[move]), partial(_holds, move)) for move in MOVES],
    ),
    (tr("x and y differ at the start"), lambda trip: trip.row != trip.column),
]

TRAITS = traits(_TRIPS)
