"""What happens in some runs of a die over a map and not in others: Baekjoon 14499 and 23288."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise

from rollwork.machines.die import MOVES, NAMES, Move
from rollwork.problems.dice import boj_14499, boj_23288
from rollwork.problems.dice.maps import LONGEST_SIDE
from rollwork.problems.generators.dice_traits import IN_A_ROW, ROLLS, ways
from rollwork.problems.generators.traits import Tests, of_the_run, on, traits
from rollwork.problems.trace import Grid
from rollwork.sentences import tr


def _route(states: Iterable[boj_14499.State | boj_23288.State]) -> str:
    return "".join(b.move or "" for a, b in pairwise(states) if a.cell != b.cell)


_MAPS: Tests[Grid] = [
    (tr("the map is not square"), lambda grid: len(grid) != len(grid[0])),
    (tr("the map has more rows than columns"), lambda grid: len(grid) > len(grid[0])),
    (tr("the map has more columns than rows"), lambda grid: len(grid) < len(grid[0])),
    (
        tr("a side of the map is as long as the judge allows"),
        lambda grid: LONGEST_SIDE in (len(grid), len(grid[0])),
    ),
]
_RETURNS = tr("the die comes back to a cell")


def _skips(move: Move, states: Sequence[boj_14499.State]) -> bool:
    return any(state.move == move and state.found is None for state in states)


def _holds(move: Move, moves: str) -> bool:
    return move in moves


_TRIP_RUNS: Tests[list[boj_14499.State]] = [
    *on(_route, ROLLS),
    (_RETURNS, lambda run: len({state.cell for state in run}) <= len(_route(run))),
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
_TRIPS: Tests[boj_14499.Trip] = [
    *of_the_run(boj_14499.MODEL.run, _TRIP_RUNS),
    *on(lambda trip: trip.grid, _MAPS),
    *on(
        lambda trip: trip.moves,
        [(tr("a command is {way}", way=NAMES[move]), partial(_holds, move)) for move in MOVES],
    ),
    (tr("x and y differ at the start"), lambda trip: trip.row != trip.column),
]


def _turns(turn: int, states: Sequence[boj_23288.State]) -> bool:
    """The turn after the last move changes nothing."""
    return any(state.turn == turn for state in states[1:-1])


def _heads(move: Move, states: Sequence[boj_23288.State]) -> bool:
    """Before a reversal at an edge, or after one."""
    return any(move in (before.heading, after.move) for before, after in pairwise(states))


_JOURNEY_RUNS: Tests[list[boj_23288.State]] = [
    # Every journey begins with a roll east.
    *on(_route, [*ways("NSW"), *IN_A_ROW]),
    *((tr("the die heads {way}", way=NAMES[move]), partial(_heads, move)) for move in "NW"),
    (tr("the die rolls east a second time"), lambda run: "E" in _route(run)[1:]),
    (_RETURNS, lambda run: len({state.cell for state in run}) < len(run)),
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
_JOURNEYS: Tests[boj_23288.Journey] = [
    *of_the_run(boj_23288.MODEL.run, _JOURNEY_RUNS),
    *on(lambda journey: journey.grid, _MAPS),
]

BOJ_14499, BOJ_23288 = traits(_TRIPS), traits(_JOURNEYS)
