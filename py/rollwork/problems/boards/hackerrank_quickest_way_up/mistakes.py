"""Known mistakes in The Quickest Way Up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rollwork.machines.board import Game, Square
from rollwork.problems.boards.hackerrank_quickest_way_up import MODEL
from rollwork.problems.boards.kit.routes import Route, route_by
from rollwork.problems.boards.kit.search_mistakes import at_the_goal, in_two_lists
from rollwork.problems.boards.two_lists import Board, board_of
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import Lingering, carrying_over
from rollwork.problems.models import Model
from rollwork.sentences import tr


def _keeping_visited(cases: Sequence[Board]) -> Iterator[Model[Board]]:
    def search(visited: set[Square], game: Game) -> Route:
        return route_by(game, lambda move: [] if move.end in visited else [move])

    visited: set[Square] = set()
    for case in cases:
        yield replace(_HACKERRANK, search=partial(search, visited))
        # A roll onto a marked square leads nowhere new, just like a snake to the start.
        game = case.game()
        closed = {s: game.start for s in range(game.goal + 1) if game.jumps.get(s, s) in visited}
        visited = visited | {*game._replace(jumps={**game.jumps, **closed}).squares_in_reach()}


_HACKERRANK = MODEL
MISTAKES = [
    *in_two_lists(_HACKERRANK),
    *at_the_goal(_HACKERRANK),
    Mistake(
        "jumps-left-over",
        tr("The snakes and ladders of one case are still there in the next."),
        tr("What has to be emptied before each case?"),
        carrying_over(_HACKERRANK, lambda old, new: board_of(dict(old.jumps + new.jumps).items())),
    ),
    Mistake(
        "visited-left-over",
        tr("Squares that were visited in one case still count as visited in the next."),
        tr("What has to be emptied before each case?"),
        Lingering(_keeping_visited),
    ),
]
