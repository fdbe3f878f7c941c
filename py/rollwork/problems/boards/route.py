"""A route as steps, for the problems that ask for the best one and for the odds of any board."""

from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from math import isqrt

from rollwork.machines.board import Game, Move, Roll, Square, as_jumps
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

    def remark(rolls: int, square: Square) -> Sentence | None:
        is_last = rolls == len(route or ())
        return tr("That took {rolls}.", rolls=count_rolls(rolls)) if is_last else None

    return _trace(game, route or (), route, remark, places or {})


def attempt_trace(game: Game, rolls: Sequence[Roll], *, hides_the_best: bool = False) -> Trace:
    """A route of the user's own, measured against the best. Rolls after a win are left out."""
    moves = list(takewhile(lambda move: move.start < game.goal, game.play(rolls)))
    best = game.best_route()

    def remark(rolls: int, square: Square) -> Sentence | None:
        if hides_the_best and square < game.goal:
            return None
        rest = game._replace(start=square).best_route()
        if best is None or rest is None:
            return tr("No rolls lead from here to {goal}.", goal=game.goal)
        total, extra = count_rolls(rolls + len(rest)), rolls + len(rest) - len(best)
        if rest and extra:
            return tr("At best this now takes {rolls}, instead of {n}.", rolls=total, n=len(best))
        if rest:
            return tr("This can still be a best route.")
        if extra and hides_the_best:
            return tr("That took {rolls}, but there is a shorter route.", rolls=total)
        if extra:
            return tr("That took {rolls}: {n} more than a best route.", rolls=total, n=extra)
        return tr("That took {rolls}, and no route is shorter.", rolls=total)

    return _trace(game, moves, best, remark, {})


def _trace(
    game: Game,
    moves: Sequence[Move],
    best: Sequence[Move] | None,
    remark: Callable[[int, Square], Sentence | None],
    places: Mapping[Square, Place],
) -> Trace:
    board, fewest = board_scene(game), tr("none") if best is None else str(len(best))
    opening = paragraph(None if best is None else describe_start(game), describe_best(game, best))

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
        caption = paragraph(
            describe_move(move, game, won=won),
            _ONE_JUMP if move.landed != square and square in game.jumps and not won else None,
            remark(step, square),
        )
        return Step(scene, caption, move_event(move), {SQUARE: square}, places.get(move.landed))

    return Trace(len(moves), at, in_input_order=False)


def describe_best(game: Game, route: Sequence[Move] | None) -> Sentence:
    if route is not None:
        rolls = count_rolls(len(route))
        return tr("A best route to {goal} takes {rolls}.", goal=game.goal, rolls=rolls)
    if (furthest := max(game.squares_in_reach())) >= game.goal:
        # Only a mistaken search misses a route that is there.
        return tr("The search finds no route to {goal}.", goal=game.goal)
    return tr(
        "No rolls lead to {goal}. The token gets as far as {furthest}, and every roll from there "
        "lands on a snake.",
        goal=game.goal,
        furthest=furthest,
    )
