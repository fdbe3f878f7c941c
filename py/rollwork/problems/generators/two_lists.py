"""Tests for Baekjoon 16928 and HackerRank's The Quickest Way Up."""

from collections.abc import Iterator, Sequence
from random import Random

from rollwork.machines.board import FACES, GOAL, Jump, Square
from rollwork.problems.boards.hackerrank_quickest_way_up import MOST_CASES
from rollwork.problems.boards.lines import START
from rollwork.problems.boards.two_lists import MOST_OF_A_KIND, Board, board_of
from rollwork.problems.generators.board_routes import fewest
from rollwork.problems.generators.cuts import without_runs
from rollwork.problems.generators.jumps import short_snakes, wants_costly, with_lower_squares
from rollwork.problems.kit import Generator, scaled, up_to


def _wall(first: Square, length: int) -> list[Jump]:
    """Snakes side by side from `first` on. No roll gets over six."""
    return [Jump(first + offset, first + offset - len(FACES) - 1) for offset in range(length)]


def _detour(rng: Random) -> list[Jump]:
    """An early ladder that leads past the foot of a better one, and a snake back to that."""
    foot, top = rng.randint(28, 45), rng.randint(50, 65)
    return [
        Jump(rng.randint(2, 7), top),
        Jump(top + rng.choice(FACES), foot - rng.choice(FACES)),
        Jump(foot, rng.randint(90, 99)),
    ]


def _edge_cases() -> Iterator[Sequence[Board]]:
    boards = [
        [(2, 3), (5, 4)],
        [(2, 99), (4, 3)],
        [(98, 99), (3, 2)],
        # The nearest and the furthest foot for a first roll, and one just too far.
        *([(foot, 94), (50, 49)] for foot in (2, 7, 8)),
        [(2, 93), (50, 49)],
        # A snake on the one square that keeps the pace.
        [(2, 88), (94, 3)],
        [(7, 10), (16, 2)],
        [(13, 16), (7, 2)],
        # A ladder that is in the way, and one that would be a detour.
        [(2, 10), (16, 17), (4, 3)],
        [(2, 30), (8, 99), (4, 3)],
        # Up, down a snake, and up again.
        [(2, 21), (20, 94), (22, 14)],
        [(2, 50), (20, 80), (60, 99), (51, 19), (81, 59)],
        [(2, 3), *_wall(94, 5)],
        [(2, 99), *_wall(11, 6)],
        # As many of each kind as are allowed.
        [(start, start + 1) for start in range(2, 32, 2)]
        + [(start, start - 1) for start in range(99, 69, -2)],
    ]
    return ([board_of(board)] for board in boards)


def _hackerrank_edge_cases() -> Iterator[Sequence[Board]]:
    yield from _edge_cases()
    to_the_goal, closed = board_of([(2, GOAL), (4, 3)]), board_of([(2, 3), *_wall(94, 6)])
    yield [to_the_goal]
    yield [board_of([(99, GOAL), (3, 2)])]
    yield [closed]
    yield [board_of([(2, 3), (4, START)])]
    yield [board_of([(13, 16), (7, START)])]
    yield [board_of([(20, GOAL), *_wall(11, 6)])]
    # Whatever is left over from one case changes the answer to the next.
    yield [to_the_goal, board_of([(5, 6), (8, 7)])]
    yield [closed, board_of([(5, 6), (8, 7)])]


def _random_board(rng: Random, size: float) -> Board:
    """Left to chance, few boards would call for a snake or have snakes side by side."""
    if wants_costly(rng, size):
        return board_of([(2, 3), *short_snakes(rng, GOAL)])
    ladders, snakes = (scaled(rng, size, 1, MOST_OF_A_KIND) for _ in range(2))
    planted = rng.choice(([], [], _detour(rng), _wall(rng.randint(20, 94), rng.randint(3, 6))))
    board = board_of(planted)
    used = {square for jump in planted for square in jump}
    free = [square for square in range(START + 1, GOAL) if square not in used]
    rng.shuffle(free)

    def more(number: int, *, down: bool) -> list[Jump]:
        return [Jump(*sorted((free.pop(), free.pop()), reverse=down)) for _ in range(number)]

    listed = [
        *planted,
        *more(ladders - len(board.ladders), down=False),
        *more(snakes - len(board.snakes), down=True),
    ]
    rng.shuffle(listed)
    return board_of(listed)


def _board_with_a_route(rng: Random, size: float) -> Board:
    while True:
        if fewest((board := _random_board(rng, size)).game()):
            return board


def _hackerrank_board(rng: Random, size: float) -> Board:
    ladders, snakes = map(list, _random_board(rng, size))
    for jumps, end in (ladders, GOAL), (snakes, START):
        if rng.random() < 0.2:
            jumps[-1] = Jump(jumps[-1].start, end)
    return Board(ladders, snakes)


def _simpler(case: Board) -> Iterator[Board]:
    yield from map(board_of, without_runs(case.jumps))
    yield board_of(sorted(case.jumps, key=lambda jump: str(jump.start)))
    yield from map(board_of, with_lower_squares(case.jumps))


BOJ_16928 = Generator(_edge_cases, up_to(1, _board_with_a_route), _simpler)
HACKERRANK = Generator(
    _hackerrank_edge_cases, up_to(MOST_CASES, _hackerrank_board), _simpler, full_size_tests=5
)
