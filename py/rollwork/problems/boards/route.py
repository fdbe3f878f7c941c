"""A route as steps, for the problems that ask for the best one and for the odds of any board."""

from collections.abc import Mapping, Sequence
from math import isqrt

from rollwork.machines.board import Game, Move, Square, as_jumps
from rollwork.problems.boards.moves import (
    SQUARE,
    count_rolls,
    describe_move,
    describe_start,
    move_event,
)
from rollwork.problems.scenes import BoardScene
from rollwork.problems.trace import Step, Trace
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr

_ONE_JUMP = tr("Another jump starts there, but a move takes only one.")


def board_scene(game: Game) -> BoardScene:
    """The board with nothing on it."""
    return BoardScene(
        as_jumps(game.jumps.items()), isqrt(game.goal), starts_off_board=game.start < 1
    )


def route_trace(
    game: Game, route: Sequence[Move] | None, places: Mapping[Square, Place] | None = None
) -> Trace:
    """The route roll by roll or, without one, a single picture that says why there is none.

    `places` says where in the input the jump from each square is written.
    """
    board, moves, opening = board_scene(game), route or (), _opening(game, route)
    fewest = tr("none") if route is None else str(len(route))

    def at(step: int) -> Step:
        move = moves[step - 1] if step else None
        square = move.end if move else game.start
        won = step > 0 and square >= game.goal
        facts = (tr("Rolls"), str(step)), (tr("Fewest"), fewest)
        scene = board._replace(
            tokens=[(0, square)], move=move, route=moves[:step], won=won, facts=facts
        )
        if not move:
            return Step(scene, opening, move_event(move), {SQUARE: square})
        took = tr("That took {rolls}.", rolls=count_rolls(step))
        caption = paragraph(
            describe_move(move, game, won=won),
            _ONE_JUMP if move.landed != square and square in game.jumps and not won else None,
            took if step == len(moves) else None,
        )
        place = places.get(move.landed) if places else None
        return Step(scene, caption, move_event(move), {SQUARE: square}, place)

    return Trace(len(moves), at, in_input_order=False)


def _opening(game: Game, route: Sequence[Move] | None) -> Sentence:
    if route is not None:
        rolls = count_rolls(len(route))
        best = tr("A best route to {goal} takes {rolls}.", goal=game.goal, rolls=rolls)
        return paragraph(describe_start(game), best)
    if (furthest := max(game.squares_in_reach())) >= game.goal:
        # Only a mistaken search misses a route that is there.
        return tr("The search finds no route to {goal}.", goal=game.goal)
    return tr(
        "No rolls lead to {goal}. The token gets as far as {furthest}, and every roll from there "
        "lands on a snake.",
        goal=game.goal,
        furthest=furthest,
    )
