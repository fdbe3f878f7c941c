"""What the tests of Baekjoon 16928 and The Quickest Way Up share."""

from collections.abc import Iterator, Sequence
from random import Random

from rollwork.machines.board import FACES, GOAL, Jump, Square
from rollwork.problems.boards.kit.jumps import short_snakes, wants_costly, with_lower_squares
from rollwork.problems.boards.lines import START
from rollwork.problems.boards.two_lists import MOST_OF_A_KIND, Board, board_of
from rollwork.problems.cuts import without_runs
from rollwork.problems.kit import scaled


def wall(first: Square, length: int) -> list[Jump]:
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


def edge_boards() -> Iterator[Sequence[Board]]:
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
        [(2, 3), *wall(94, 5)],
        [(2, 99), *wall(11, 6)],
        # As many of each kind as are allowed.
        [(start, start + 1) for start in range(2, 32, 2)]
        + [(start, start - 1) for start in range(99, 69, -2)],
    ]
    return ([board_of(board)] for board in boards)


def random_board(rng: Random, size: float) -> Board:
    """Left to chance, few boards would call for a snake or have snakes side by side."""
    if wants_costly(rng, size):
        return board_of([(2, 3), *short_snakes(rng, GOAL)])
    ladders, snakes = (scaled(rng, size, 1, MOST_OF_A_KIND) for _ in range(2))
    planted = rng.choice(([], [], _detour(rng), wall(rng.randint(20, 94), rng.randint(3, 6))))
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


def simpler_boards(case: Board) -> Iterator[Board]:
    yield from map(board_of, without_runs(case.jumps))
    yield board_of(sorted(case.jumps, key=lambda jump: str(jump.start)))
    yield from map(board_of, with_lower_squares(case.jumps))
