"""LeetCode 909, Snakes and Ladders."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import isqrt
from random import Random

from rollwork.machines.board import FACES, Game, Jump, Square, row_and_column
from rollwork.problems.boards import jumps, searches
from rollwork.problems.boards.matrix import (
    LEAST_SIDE,
    MOST_SIDE,
    Matrix,
    Numbering,
    read_matrix,
    write_matrix,
    written_order,
)
from rollwork.problems.boards.quickest import QuickestProblem
from rollwork.problems.controls import Action, Control
from rollwork.problems.generators.cuts import without_runs
from rollwork.problems.legacy import Example, Mistake, Statement, scaled
from rollwork.reading.reader import Reader
from rollwork.reading.source import Place

_CIRCLES_FROM_SIZE = 0.6
"""Smaller boards have no jumps that lead in a circle. A solution that follows chains would hang on
one, where a wrong answer can be shrunk and named."""


class MatrixBoard(QuickestProblem[Matrix]):
    id = "leetcode-909"
    judge = "LeetCode 909"
    title = "Snakes and Ladders"
    telltale = r"\A\[|\[\s*-1"
    filler = "-1"
    statement = Statement(
        rules="The squares of an n × n board are numbered from 1 at the bottom left, and each row "
        "runs the opposite way to the one below it. The token starts on 1. In each move you "
        "choose a square 1 to 6 further on, up to n². If a snake or ladder starts there, the "
        "token must take it, but **only one jump per move**: it rests at the end even if another "
        "starts there. Jumps may share an end, and none starts on 1 or n².",
        input="A JSON matrix with n from 2 to 20, **top row first**. `-1` is a plain square, and "
        "any other number is where that square's jump leads.",
        output="The fewest moves that reach n², or `-1`. A solution is a class `Solution` whose "
        "method `snakesAndLadders(self, board)` returns that number.",
    )
    examples = (
        Example(
            "The best route goes down a snake",
            "[[-1,-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1,-1],"
            "[-1,20,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1,49],[-1,-1,-1,-1,-1,-1,-1],"
            "[-1,-1,25,-1,-1,-1,-1]]\n",
        ),
        Example(
            "One jump per move",
            "[[-1,-1,-1,-1,-1],[-1,25,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],"
            "[-1,-1,19,-1,-1]]\n",
        ),
        Example("No way through", "[[-1,3,2,1],[1,2,3,4],[-1,-1,-1,-1],[-1,-1,8,-1]]\n"),
    )
    starter = (
        "class Solution:\n"
        "    def snakesAndLadders(self, board: List[List[int]]) -> int:\n"
        "        n = len(board)\n"
    )

    def read_case(self, reader: Reader) -> Matrix:
        return read_matrix(reader)

    def write_case(self, case: Matrix) -> str:
        return write_matrix(case)

    def game(self, case: Matrix) -> Game:
        return Game(case.jumps, 1, case.goal, "exact")

    def places(self, case: Matrix) -> Mapping[Square, Place]:
        return {square: Place(0, item) for item, square in enumerate(written_order(case.side))}

    def controls(self, case: Matrix) -> Sequence[Control]:
        return jumps.jump_controls(_listed(case), case.goal) if case.side > 1 else ()

    def play(self, case: Matrix, step: int, action: Action) -> tuple[Matrix, int]:
        edited = jumps.edited_short_of(case.goal, _listed(case), action)
        return Matrix(case.side, dict(sorted(edited))), 0

    def edge_cases(self) -> Iterator[Sequence[Matrix]]:
        for side in (2, 3, 4, 5, MOST_SIDE - 1, MOST_SIDE):
            yield [Matrix(side, {})]
        # A ladder to the goal from each square shows how the squares are numbered.
        for side in (2, 3, 4, 5):
            for foot in range(2, side**2):
                yield [Matrix(side, {foot: side**2})]
        for side, board in (
            (2, {3: 1}),
            (3, {7: 1}),
            (3, {2: 8, 8: 9}),
            (3, {3: 4, 4: 9}),
            (4, {2: 8, 8: 16}),
            (4, {2: 10, 10: 1}),
            (4, {2: 9, 9: 16, 7: 1}),
            (4, {2: 8, 3: 8, 8: 16}),
            (4, dict.fromkeys(range(2, 8), 1)),
            (4, dict.fromkeys(range(10, 16), 1)),
            # The only way on is to rest on a snake's head, which takes another snake.
            (4, {2: 1, 7: 2, 8: 7, **dict.fromkeys(range(9, 13), 1)}),
            (4, {2: 15, **dict.fromkeys(range(8, 14), 1)}),
            (5, {2: 8, 8: 25}),
            (5, {2: 8, 8: 9, 9: 25}),
            (7, {2: 21, 20: 49, 22: 19}),
        ):
            yield [Matrix(side, board)]

    def random_case(self, rng: Random, size: float) -> Matrix:
        side = scaled(rng, size, LEAST_SIDE + 1, MOST_SIDE)
        goal = side**2
        density = rng.choice((0.05, 0.15, 0.3, 0.6))
        starts = [square for square in range(2, goal) if rng.random() < density]
        board: dict[Square, Square] = {}
        for start in starts:
            # Ending on another start makes a chain, and soon a shared end.
            board[start] = rng.choice(starts) if rng.random() < 0.3 else rng.randint(1, goal)
        if rng.random() < 0.15:
            wall = rng.randint(2, goal - len(FACES))
            board |= {wall + offset: rng.randrange(1, wall) for offset in range(len(FACES))}
        if size < _CIRCLES_FROM_SIZE:
            for start in list(board):
                if _leads_in_a_circle(board, start):
                    del board[start]
        return Matrix(side, dict(sorted(board.items())))

    def simpler(self, case: Matrix) -> Iterator[Matrix]:
        had_circle = _has_circle(case)
        return (cut for cut in _cuts(case) if had_circle or not _has_circle(cut))

    def mistakes(self) -> Sequence[Mistake]:
        return [
            Mistake(
                "chained",
                "A chain of jumps is followed in one move.",
                "A ladder ends where another jump starts. Where does the token rest?",
                MatrixBoard(searches.following_chains),
                MatrixBoard(searches.following_two_jumps),
            ),
            Mistake(
                "left-to-right",
                "Every row is numbered from left to right.",
                "Number a 3 × 3 board by hand. Which square is directly above 3?",
                _Renumbered(lambda square, side: divmod(square - 1, side)),
            ),
            Mistake(
                "odd-side",
                "The last square is put in the top left corner even when n is odd.",
                "Which row always runs from left to right: the top one or the bottom one?",
                _Renumbered(_from_the_top_left),
                MatrixBoard(_ending_top_left),
            ),
            Mistake(
                "one-visited-set",
                "One visited set serves for squares that are rolled onto and squares that are "
                "jumped to.",
                "Rolling onto a square and arriving there by a jump need not lead to the same "
                "place. Which of the two does your mark stand for?",
                *(
                    MatrixBoard(partial(searches.with_one_visited_set, tested=tested, faces=faces))
                    for tested in ("landed", "end", "both")
                    for faces in (FACES, FACES[::-1])
                ),
            ),
        ]


class _Renumbered(MatrixBoard):
    def __init__(self, numbering: Numbering) -> None:
        super().__init__()
        self._numbering = numbering

    def game(self, case: Matrix) -> Game:
        orders = written_order(case.side), written_order(case.side, self._numbering)
        taken_for = dict(zip(*orders, strict=True))
        misread = {taken_for[start]: end for start, end in case.jumps.items()}
        return super().game(Matrix(case.side, misread))


def _ending_top_left(game: Game) -> searches.Route:
    return searches.ending_on(game, written_order(isqrt(game.goal))[0])


def _from_the_top_left(square: Square, side: int) -> tuple[int, int]:
    row, column = row_and_column(square, side)
    return row, side - 1 - column if side % 2 else column


def _listed(case: Matrix) -> list[Jump]:
    return list(map(Jump._make, case.jumps.items()))


def _leads_in_a_circle(board: Mapping[Square, Square], start: Square) -> bool:
    return searches.chain(board, start)[-1] in board


def _has_circle(case: Matrix) -> bool:
    return any(_leads_in_a_circle(case.jumps, start) for start in case.jumps)


def _cuts(case: Matrix) -> Iterator[Matrix]:
    listed = _listed(case)
    for fewer in without_runs(listed):
        yield Matrix(case.side, dict(fewer))
    for side in range(LEAST_SIDE, case.side):
        # The squares that go are taken out in one run, from anywhere on the board.
        gone = case.goal - side**2
        for first in range(side**2, 1, -side):
            yield Matrix(side, _without_squares(listed, range(first, first + gone)))
    for lowered in jumps.with_lower_squares(listed):
        yield Matrix(case.side, dict(lowered))


def _without_squares(listed: Sequence[Jump], gone: range) -> dict[Square, Square]:
    def moved(square: Square) -> Square:
        return square if square < gone.start else max(square - len(gone), gone.start)

    return {moved(start): moved(end) for start, end in listed if start not in gone}
