"""A list of ladders, a list of snakes and the fewest rolls to 100: all but the two formats."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from rollwork.machines.board import FACES, Game, Jump, Square
from rollwork.problems.boards import jumps, searches
from rollwork.problems.boards.lines import GOAL, START
from rollwork.problems.boards.quickest import QuickestProblem
from rollwork.problems.controls import Action, Control
from rollwork.problems.generators.cuts import without_runs
from rollwork.problems.legacy import Mistake, scaled
from rollwork.reading.reader import Number
from rollwork.reading.source import Place

RULES = (
    "The token starts on square 1 of 100, and **you choose every roll**, from 1 to 6. A roll past "
    "100 is not allowed. Landing where a ladder or a snake starts takes the token to its other "
    "end: that is **forced**, and costs no roll."
)

_MOST_OF_A_KIND = 15
LADDERS = Number("the number of ladders", limit=(1, _MOST_OF_A_KIND))
SNAKES = Number("the number of snakes", limit=(1, _MOST_OF_A_KIND))


class Board(NamedTuple):
    ladders: Sequence[Jump]
    snakes: Sequence[Jump]

    @property
    def jumps(self) -> tuple[Jump, ...]:
        return *self.ladders, *self.snakes


def board_of(pairs: Iterable[tuple[Square, Square]]) -> Board:
    listed = list(map(Jump._make, pairs))
    return Board([j for j in listed if j.is_ladder], [j for j in listed if not j.is_ladder])


class TwoListsProblem(QuickestProblem[Board]):
    rows_between_lists: int

    def game(self, case: Board) -> Game:
        return Game(dict(case.jumps), START, GOAL, "exact")

    def places(self, case: Board) -> Mapping[Square, Place]:
        return {
            jump.start: Place(1 + index + self.rows_between_lists * (index >= len(case.ladders)))
            for index, jump in enumerate(case.jumps)
        }

    def controls(self, case: Board) -> Sequence[Control]:
        return jumps.jump_controls(case.jumps)

    def play(self, case: Board, step: int, action: Action) -> tuple[Board, int]:
        return board_of(jumps.edited_short_of(GOAL, case.jumps, action)), 0

    def edge_cases(self) -> Iterator[Sequence[Board]]:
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

    def random_case(self, rng: Random, size: float) -> Board:
        """Left to chance, few boards would call for a snake or have snakes side by side."""
        ladders, snakes = (scaled(rng, size, 1, _MOST_OF_A_KIND) for _ in range(2))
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

    def simpler(self, case: Board) -> Iterator[Board]:
        for fewer in without_runs(case.jumps):
            yield board_of(fewer)
        yield board_of(sorted(case.jumps, key=lambda jump: str(jump.start)))
        yield from map(board_of, jumps.with_lower_squares(case.jumps))

    def mistakes(self) -> Sequence[Mistake]:
        variant = type(self)
        return [
            Mistake(
                "no-snakes",
                "Snakes are ignored: the token rests on a snake's head as on any other square.",
                "You choose the roll, but not what happens on the square where it lands.",
                variant(searches.ignoring_snakes),
            ),
            Mistake(
                "optional-jumps",
                "Jumps are optional: the token may stay where a snake or ladder starts.",
                "Can a move ever end on the square where a jump starts?",
                variant(searches.with_optional_jumps),
            ),
            Mistake(
                "never-down",
                "Snakes are always avoided, even where the best route goes down one.",
                "A step back can be worth it. What might lie just beyond a snake's tail?",
                variant(searches.avoiding_snakes),
            ),
        ]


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
