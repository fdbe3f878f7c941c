"""Known mistakes in the problems that ask for the fewest rolls."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from math import isqrt

from rollwork.machines.board import FACES, Game, Move, Roll, Square, row_and_column
from rollwork.machines.search import shortest_path
from rollwork.problems.boards import leetcode_909
from rollwork.problems.boards.fewest_rolls import FewestRolls
from rollwork.problems.boards.matrix import Matrix, Numbering, written_order
from rollwork.problems.boards.two_lists import Board
from rollwork.problems.generators.jumps import end_of_chain
from rollwork.problems.kit import Mistake
from rollwork.problems.models import Model
from rollwork.sentences import tr

Route = list[Move] | None


def _search(
    game: Game,
    taken: Callable[[Move], Iterable[Move]] = lambda move: [move],
    faces: Iterable[Roll] = FACES[::-1],
    goal: Square = 0,
) -> Route:
    """`taken` says what becomes of each move.

    The highest face is first, as in `Game.best_route`, so that routes do not part at a mere tie.
    """
    right = game.onward(faces)

    def onward(square: Square) -> Iterator[tuple[Move, Square]]:
        return ((each, each.end) for move, _ in right(square) for each in taken(move))

    return shortest_path(game.start, onward, lambda square: square == (goal or game.goal))


def _ending_on(end_of: Callable[[Game, Square], Square]) -> Callable[[Game], Route]:
    """The right search, with the jump from each square taken to end somewhere else."""
    return lambda game: game._replace(jumps={s: end_of(game, s) for s in game.jumps}).best_route()


def _with_one_visited_set(tested: tuple[str, ...], faces: Iterable[Roll], game: Game) -> Route:
    """Both squares of a move are marked, and a move is dropped if a `tested` square is marked."""
    visited = {game.start}

    def taken(move: Move) -> Iterator[Move]:
        if visited.isdisjoint(getattr(move, name) for name in tested):
            visited.update((move.landed, move.end))
            yield move

    return _search(game, taken, faces)


def in_two_lists(model: FewestRolls[Board]) -> list[Mistake[Board]]:
    def taking(taken: Callable[[Move], Iterable[Move]]) -> Model[Board]:
        return replace(model, search=partial(_search, taken=taken))

    return [
        Mistake(
            "no-snakes",
            tr("Snakes are ignored: the token rests on a snake's head as on any other square."),
            tr("You choose the roll, but not what happens on the square where it lands."),
            replace(model, search=_ending_on(lambda game, start: max(start, game.jumps[start]))),
        ),
        Mistake(
            "optional-jumps",
            tr("Jumps are optional: the token may stay where a snake or ladder starts."),
            tr("Can a move ever end on the square where a jump starts?"),
            taking(lambda move: [move, move._replace(end=move.landed)]),
        ),
        Mistake(
            "never-down",
            tr("Snakes are always avoided, even where the best route goes down one."),
            tr("A step back can be worth it. What might lie just beyond a snake's tail?"),
            taking(lambda move: [move] if move.end >= move.landed else []),
        ),
    ]


def _searching(search: Callable[[Game], Route]) -> Model[Matrix]:
    return replace(leetcode_909.MODEL, search=search)


def _numbered(numbering: Numbering) -> Model[Matrix]:
    def misread(case: Matrix) -> Game:
        taken_for = dict(
            zip(written_order(case.side), written_order(case.side, numbering), strict=True)
        )
        return Matrix(case.side, {taken_for[s]: end for s, end in case.jumps.items()}).game()

    return replace(leetcode_909.MODEL, game=misread)


def _from_the_top_left(square: Square, side: int) -> tuple[int, int]:
    row, column = row_and_column(square, side)
    return row, side - 1 - column if side % 2 else column


LEETCODE_909 = [
    Mistake(
        "chained",
        tr("A chain of jumps is followed in one move."),
        tr("A ladder ends where another jump starts. Where does the token rest?"),
        _searching(_ending_on(lambda game, start: end_of_chain(game.jumps, start))),
        _searching(_ending_on(lambda game, start: game.move(game.jumps[start], 0).end)),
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
        _searching(lambda game: _search(game, goal=written_order(isqrt(game.goal))[0])),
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
