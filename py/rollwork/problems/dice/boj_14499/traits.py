"""What happens in the right run of some inputs of Baekjoon 14499 and not of others."""

from collections.abc import Sequence
from functools import partial

from rollwork.machines.die import MOVES, NAMES, Move, neighbour
from rollwork.problems.dice.boj_14499.model import MODEL, State, Trip
from rollwork.problems.dice.kit.map_traits import MAPS, RETURNS, route
from rollwork.problems.dice.kit.traits import AXES, IN_A_ROW, ways
from rollwork.problems.dice.maps import number_at
from rollwork.problems.traits import Tests, circumstantial, of_the_run, on, traits
from rollwork.sentences import tr


def _skips(move: Move, states: Sequence[State]) -> bool:
    return any(state.move == move and state.found is None for state in states)


def _holds(move: Move, moves: str) -> bool:
    return move in moves


def _on_edge(move: Move, states: Sequence[State]) -> bool:
    """Whether the die lands where one more such move would leave the map."""
    landed = {state.cell for state in states if state.found is not None}
    return any(number_at(states[0].map, neighbour(cell, move)) is None for cell in landed)


_RUNS: Tests[list[State]] = [
    (RETURNS, lambda run: len({state.cell for state in run}) <= len(route(run))),
    (tr("a command would leave the map"), lambda run: any(s.found is None for s in run[1:])),
    *(
        (tr("a command would leave the map to the {way}", way=NAMES[move]), partial(_skips, move))
        for move in MOVES
    ),
    *(
        (tr("the die rolls onto the map's {way} edge", way=NAMES[move]), partial(_on_edge, move))
        for move in MOVES
    ),
    (tr("the die lands on a cell that holds 0"), lambda run: any(s.found == 0 for s in run)),
]
_TRIPS: Tests[Trip] = [
    *of_the_run(MODEL.run, [*on(route, [*ways(MOVES), *AXES]), *_RUNS]),
    *on(lambda trip: trip.grid, MAPS),
    *on(
        lambda trip: trip.moves,
        [(tr("a command is {way}", way=NAMES[move]), partial(_holds, move)) for move in MOVES],
    ),
    (tr("x and y differ at the start"), lambda trip: trip.row != trip.column),
]

TRAITS = [*traits(_TRIPS), *circumstantial(traits(of_the_run(MODEL.run, on(route, IN_A_ROW))))]
