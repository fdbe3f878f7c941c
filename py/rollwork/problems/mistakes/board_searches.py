"""Known mistakes in the problems that ask for the fewest rolls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import isqrt

from rollwork.machines.board import FACES, Game, Move, Roll, Square, row_and_column
from rollwork.machines.search import shortest_path
from rollwork.problems.boards import boj_16928, hackerrank_quickest_way_up, leetcode_909
from rollwork.problems.boards.fewest_rolls import FewestRolls
from rollwork.problems.boards.matrix import Matrix, Numbering, written_order
from rollwork.problems.boards.two_lists import Board, board_of
from rollwork.problems.generators import board_routes as routes
from rollwork.problems.generators.board_routes import Route, Search, route_by, with_ends
from rollwork.problems.generators.jumps import end_of_chain
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes.general import Lingering, carrying_over, each_case_as
from rollwork.problems.models import Case, Model
from rollwork.sentences import tr


def _in_searching(model: FewestRolls[Case]) -> list[Mistake[Case]]:
    return [
        Mistake(
            "no-snakes",
            tr("Snakes are ignored: the token rests on a snake's head as on any other square."),
            tr("You choose the roll, but not what happens on the square where it lands."),
            replace(model, search=routes.ignoring_snakes),
        ),
        Mistake(
            "optional-jumps",
            tr("Jumps are optional: the token may stay where a snake or ladder starts."),
            tr("Can a move ever end on the square where a jump starts?"),
            replace(model, search=routes.with_optional_jumps),
        ),
        Mistake(
            "never-down",
            tr("Snakes are always avoided, even where the best route goes down one."),
            tr("A step back can be worth it. What might lie just beyond a snake's tail?"),
            replace(model, search=routes.avoiding_snakes),
        ),
        Mistake(
            "six-or-jump",
            tr("Only a 6 is tried, or a roll that lands on a jump or on the goal."),
            tr("A 6 would land on a snake, and no jump is nearer. Which roll is best then?"),
            replace(model, search=routes.by_sixes_and_jumps),
        ),
        Mistake(
            "no-six",
            tr("Only the rolls from 1 to 5 are tried."),
            tr("Which is the last value that your loop over the rolls takes?"),
            replace(model, search=partial(route_by, faces=range(5, 0, -1))),
        ),
    ]


def _short_of_the_goal(faces: Iterable[Roll], game: Game) -> Route:
    return route_by(game, lambda move: [] if move.landed == game.goal else [move], faces)


def _at_the_goal(model: FewestRolls[Case]) -> list[Mistake[Case]]:
    """Only where a ladder can win. Elsewhere the last two look like any fruitless search."""
    return [
        Mistake(
            "ladder-win",
            tr("A ladder that ends on the goal does not end the search."),
            tr("When do you look for the goal: before the jump or after it?"),
            replace(model, search=routes.not_jumping_to_the_goal),
        ),
        Mistake(
            "goal-excluded",
            tr("No roll may land on the goal, so only a ladder gets there."),
            tr("Is the goal itself inside the bound that you test?"),
            replace(model, search=partial(_short_of_the_goal, FACES[::-1])),
        ),
        Mistake(
            "range-one-short",
            tr(
                "The loop over the rolls stops one short: it tries no 6, and no roll onto the goal."
            ),
            tr("Which is the last value that your loop over the rolls takes?"),
            replace(model, search=partial(_short_of_the_goal, range(5, 0, -1))),
        ),
    ]


def _paying_for_jumps(game: Game) -> Route:
    def onward(square: Square) -> Iterator[tuple[Move, Square]]:
        if square in game.jumps:
            return iter([(game.move(square, 0), game.jumps[square])])
        return walk(square)

    walk = game._replace(jumps={}).onward()
    return shortest_path(game.start, onward, lambda square: square == game.goal)


def _in_two_lists(model: FewestRolls[Board]) -> list[Mistake[Board]]:
    def keeping(ladders: slice, snakes: slice) -> Model[Board]:
        return each_case_as(model, lambda case: Board(case.ladders[ladders], case.snakes[snakes]))

    return [
        *_in_searching(model),
        Mistake(
            "jump-costs-a-roll",
            tr("Taking a snake or ladder is counted as one more roll."),
            tr("How many rolls does it take to get from the foot of a ladder to its top?"),
            replace(model, search=_paying_for_jumps),
        ),
        Mistake(
            "first-skipped",
            tr("The first jump of a list is left out."),
            tr("At which index does your loop over the ladders or the snakes start?"),
            keeping(slice(1, None), slice(None)),
            keeping(slice(1, None), slice(1, None)),
        ),
        Mistake(
            "last-skipped",
            tr("The last jump of a list is left out."),
            tr("At which index does your loop over the ladders or the snakes stop?"),
            keeping(slice(None), slice(-1)),
            keeping(slice(-1), slice(-1)),
        ),
    ]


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


_HACKERRANK = hackerrank_quickest_way_up.MODEL

BOJ_16928 = _in_two_lists(boj_16928.MODEL)
HACKERRANK = [
    *_in_two_lists(_HACKERRANK),
    *_at_the_goal(_HACKERRANK),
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


def _with_one_visited_set(tested: tuple[str, ...], faces: Iterable[Roll], game: Game) -> Route:
    """Both squares of a move are marked, and a move is dropped if a `tested` square is marked."""
    visited = {game.start}

    def taken(move: Move) -> Iterator[Move]:
        if visited.isdisjoint(getattr(move, name) for name in tested):
            visited.update((move.landed, move.end))
            yield move

    return route_by(game, taken, faces)


def _searching(search: Search) -> Model[Matrix]:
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
    *_in_searching(leetcode_909.MODEL),
    *_at_the_goal(leetcode_909.MODEL),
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
