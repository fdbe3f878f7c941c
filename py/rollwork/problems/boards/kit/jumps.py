"""Ways to make up and to simplify jumps, for all the board problems."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from rollwork.machines.board import Jump, Square
from rollwork.machines.search import reachable
from rollwork.problems.cuts import lower, with_one_changed

_FEW = 4
_COSTLY_FROM_SIZE = 0.85


def wants_costly(rng: Random, size: float) -> bool:
    """Whether to make a board on which a nearly right search runs out of time. Those come late,
    so that a wrong answer, which can be named, is found first."""
    return _COSTLY_FROM_SIZE <= size < 1 and rng.random() < 0.6


def short_snakes(rng: Random, goal: Square) -> list[Jump]:
    """Up to three runs of snakes, each ending a roll short of them all, and a long way to go. A
    search that queues a snake's end every time grows threefold or more with each roll."""
    runs = [(rng.randint(low, low + 8), rng.randint(3, 5)) for low in (9, goal // 2, goal - 20)]
    kept = runs[: rng.randint(1, len(runs))]
    return [Jump(s, s - length) for first, length in kept for s in range(first, first + length)]


def random_jumps(rng: Random, number: int, squares: Sequence[Square]) -> list[Jump]:
    """Jumps in the order of their starts, no two of which share a square."""
    picked = rng.sample(squares, 2 * number)
    return sorted(map(Jump, picked[::2], picked[1::2]))


def with_lower_squares(jumps: Sequence[Jump]) -> Iterator[tuple[Jump, ...]]:
    """The jumps with something moved down the board. Among a few, every lower square is tried."""

    def below(square: Square) -> Sequence[Square]:
        return range(1, square) if len(jumps) <= _FEW else list(lower(square, 1))

    if len(jumps) <= _FEW:
        # Squares that work together have to move together: all those from some square up.
        for first in sorted({square for jump in jumps for square in jump}):
            for drop in (first - square for square in below(first)):
                yield tuple(Jump(*(s - drop * (s >= first) for s in jump)) for jump in jumps)
    yield from with_one_changed(jumps, lambda j: (Jump(start, j.end) for start in below(j.start)))
    yield from with_one_changed(jumps, lambda j: (Jump(j.start, end) for end in below(j.end)))


def end_of_chain(jumps: Mapping[Square, Square], square: Square) -> Square:
    """Where jump after jump leads. A circle is followed until it would repeat."""
    return reachable(square, lambda start: [jumps.get(start, start)])[-1]


def has_circle(jumps: Mapping[Square, Square]) -> bool:
    return any(end_of_chain(jumps, start) in jumps for start in jumps)


def many_ladders(number: int) -> list[Jump]:
    """For the benchmark. Beyond 48 they repeat."""
    return [Jump(2 + n % 48, 51 + n % 48) for n in range(number)]
