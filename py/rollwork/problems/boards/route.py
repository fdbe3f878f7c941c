"""A best route as steps, for the problems that ask for one and for the odds of any board."""

from collections.abc import Mapping, Sequence
from math import isqrt

from rollwork.machines.board import FACES, Game, Jump, Move, Square
from rollwork.problems.boards.jumps import MOVE_COLUMNS, describe_move, move_cells
from rollwork.problems.legacy import Step, Trace
from rollwork.problems.scenes import BoardScene
from rollwork.reading.errors import counted
from rollwork.reading.source import Place


def route_trace(
    game: Game, route: Sequence[Move] | None, places: Mapping[Square, Place] | None = None
) -> Trace:
    """The route roll by roll or, without one, a single picture that says why there is none.

    `places` says where in the input the jump from each square is written.
    """
    jumps = list(map(Jump._make, game.jumps.items()))
    board = BoardScene(jumps, isqrt(game.goal), starts_off_board=game.start < 1)
    moves = route or ()
    opening = _opening(game, route)

    def at(step: int) -> Step:
        facts = ("Rolls", str(step)), ("Fewest", "none" if route is None else str(len(route)))
        if not step:
            scene = board._replace(tokens=[(0, game.start)], facts=facts)
            return Step(scene, opening, ("", "", "", game.start))
        move = moves[step - 1]
        won = move.end >= game.goal
        scene = board._replace(
            tokens=[(0, move.end)], move=move, route=moves[:step], won=won, facts=facts
        )
        caption = describe_move(move, game, won=won)
        if move.landed != move.end and move.end in game.jumps and not won:
            caption += " Another jump starts there, but a move takes only one."
        if step == len(moves):
            caption += f" That took {counted(step, 'roll')}."
        place = places.get(move.landed) if places else None
        return Step(scene, caption, move_cells(move), place)

    return Trace(len(moves), MOVE_COLUMNS, at, in_input_order=False)


def _opening(game: Game, route: Sequence[Move] | None) -> str:
    if route is not None:
        where = f"on {game.start}" if game.start else "off the board, on 0"
        rolls = counted(len(route), "roll")
        return f"The token starts {where}. A best route to {game.goal} takes {rolls}."
    furthest = _furthest(game)
    if furthest >= game.goal:
        # Only a mistaken search misses a route that is there.
        return f"The search finds no route to {game.goal}."
    return (
        f"No rolls lead to {game.goal}. The token gets as far as {furthest}, and every roll from "
        "there lands on a snake."
    )


def _furthest(game: Game) -> Square:
    reached = {game.start}
    queue = [game.start]
    for square in queue:
        if square >= game.goal:
            return square
        new = {game.move(square, face).end for face in FACES} - reached
        reached |= new
        queue += new
    return max(reached)
