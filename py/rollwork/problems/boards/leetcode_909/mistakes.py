"""Known mistakes in LeetCode 909."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from math import isqrt

from rollwork.machines.board import FACES, Game, Move, Roll, Square, row_and_column
from rollwork.problems.boards.kit.jumps import end_of_chain
from rollwork.problems.boards.kit.routes import Route, Search, route_by, with_ends
from rollwork.problems.boards.kit.search_mistakes import at_the_goal, in_searching
from rollwork.problems.boards.leetcode_909.model import MODEL, Matrix, Numbering, written_order
from rollwork.problems.kit import Mistake
from rollwork.problems.models import Model
from rollwork.sentences import tr


def _with_one_visited_set(tested: tuple[str, ...], faces: Iterable[Roll], game: Game) -> Route:
    """Both squares of a move are marked, and a move is dropped if a `tested` square is marked."""
    visited = {game.start}

    def taken(move: Move) -> Iterator[Move]:
        if visited.isdisjoint(getattr(move, name) for name in tested):
            visited.update((move.landed, move.end))
            yield move

    return route_by(game, taken, faces)


def _searching(search: Search) -> Model[Matrix]:
    return replace(MODEL, search=search)


def _numbered(numbering: Numbering) -> Model[Matrix]:
    def misread(case: Matrix) -> Game:
        taken_for = dict(
            zip(written_order(case.side), written_order(case.side, numbering), strict=True)
        )
        return Matrix(case.side, {taken_for[s]: end for s, end in case.jumps.items()}).game()

    return replace(MODEL, game=misread)


def _from_the_top_left(square: Square, side: int) -> tuple[int, int]:
    row, column = row_and_column(square, side)
    return row, side - 1 - column if side % 2 else column


MISTAKES = [
    *in_searching(MODEL),
    *at_the_goal(MODEL),
    Mistake(
        "chained",
        tr("A chain of jumps is followed in one move."),
        tr("A ladder ends where another jump starts. Where does the token rest?"),
        _searching(with_ends(lambda game, start: end_of_chain(game.jumps, start))),
        _searching(with_ends(lambda game, start: game.move(game.jumps[start], 0).end)),
    ),
    Mistake(
        "left-to-right",
        tr("Every row is numbered from left to right."),
        tr("Number a 3 × 3 board by hand. Which square is directly above 3?"),
        _numbered(lambda square, side: divmod(square - 1, side)),
    ),
    Mistake(
        "odd-side",
        tr("The last square is put in the top left corner even when n is odd."),
        tr("Which row always runs from left to right: the top one or the bottom one?"),
        _numbered(_from_the_top_left),
        _searching(lambda game: route_by(game, goal=written_order(isqrt(game.goal))[0])),
    ),
    Mistake(
        "one-visited-set",
        tr(
            "One visited set serves for squares that are rolled onto and squares that are "
            "jumped to."
        ),
        tr(
            "Rolling onto a square and arriving there by a jump need not lead to the same "
            "place. Which of the two does your mark stand for?"
        ),
        *(
            _searching(partial(_with_one_visited_set, tested, faces))
            for tested in (("landed",), ("end",), ("landed", "end"))
            for faces in (FACES, FACES[::-1])
        ),
    ),
]
