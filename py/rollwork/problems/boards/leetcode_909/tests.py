"""Tests for LeetCode 909, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from math import isqrt
from random import Random

from rollwork.machines.board import FACES, Jump, Square, as_jumps
from rollwork.problems.boards.kit.jumps import (
    end_of_chain,
    has_circle,
    short_snakes,
    wants_costly,
    with_lower_squares,
)
from rollwork.problems.boards.leetcode_909.format import LEAST_SIDE, MOST_SIDE
from rollwork.problems.boards.leetcode_909.model import Matrix
from rollwork.problems.cuts import without_runs
from rollwork.problems.kit import Generator, scaled, up_to

_CIRCLES_FROM_SIZE = 0.6
"""Smaller boards have no jumps that lead in a circle. A solution that follows chains would hang on
one, where a wrong answer can be shrunk and named."""


def _edge_cases() -> Iterator[Sequence[Matrix]]:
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


def _random_matrix(rng: Random, size: float) -> Matrix:
    if wants_costly(rng, size):
        return _costly_matrix(rng)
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
            if end_of_chain(board, start) in board:
                del board[start]
    return Matrix(side, dict(sorted(board.items())))


def _costly_matrix(rng: Random) -> Matrix:
    side = rng.choice((rng.randint(10, MOST_SIDE), MOST_SIDE))
    # Each move gains one square: on the largest board, that takes 394 moves.
    crawl = {square: max(square - 5, 1) for square in range(2, side**2)}
    # Every roll from each stop leads to the next, and from the last back to the first.
    stops = range(1, 7 * rng.randint(2, 5), 7)
    loop = {stop + roll: (stop + 7) % (7 * len(stops)) for stop in stops for roll in FACES}
    snakes = dict(short_snakes(rng, side**2))
    return Matrix(*rng.choice(((side, crawl), (side, snakes), (isqrt(max(loop)) + 1, loop))))


def _simpler(case: Matrix) -> Iterator[Matrix]:
    had_circle = has_circle(case.jumps)
    return (cut for cut in _cuts(case) if had_circle or not has_circle(cut.jumps))


def _cuts(case: Matrix) -> Iterator[Matrix]:
    listed = as_jumps(case.jumps.items())
    for fewer in without_runs(listed):
        yield Matrix(case.side, dict(fewer))
    for side in range(LEAST_SIDE, case.side):
        # The squares that go are taken out in one run, from anywhere on the board.
        gone = case.side**2 - side**2
        for first in range(side**2, 1, -side):
            yield Matrix(side, _without_squares(listed, range(first, first + gone)))
    for lowered in with_lower_squares(listed):
        yield Matrix(case.side, dict(lowered))


def _without_squares(listed: Sequence[Jump], gone: range) -> dict[Square, Square]:
    def moved(square: Square) -> Square:
        return square if square < gone.start else max(square - len(gone), gone.start)

    return {moved(start): moved(end) for start, end in listed if start not in gone}


GENERATOR = Generator(_edge_cases, up_to(1, _random_matrix), _simpler, filler="-1")
