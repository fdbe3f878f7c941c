"""Shrinking that needs no knowledge of a format: simpler draws to replay a generator with.

A generator first draws sizes and then what fills them, so fewer and smaller draws make a smaller
input. Each way starts where the last one that helped left off, and gives the place of its change.
"""

from collections.abc import Callable, Iterator

Draws = tuple[int, ...]
Change = tuple[int, Draws]

_SIZES = 12
"""How many draws at the start may be sizes, which it pays to try harder on."""


def _places(draws: Draws, start: int) -> list[int]:
    return [*range(min(start, len(draws)), len(draws)), *range(min(start, len(draws)))]


def _lower(value: int) -> Iterator[int]:
    return iter(
        dict.fromkeys(
            n for n in (0, 1, value // 8, value // 2, value * 3 // 4, value - 1) if 0 <= n < value
        )
    )


def _with_smaller_sizes(draws: Draws, start: int) -> Iterator[Change]:
    """A smaller size keeps what was drawn first; without some draws after it, what came later."""
    for at, value in enumerate(draws[:_SIZES]):
        for less in _lower(value):
            yield 0, (*draws[:at], less, *draws[at + 1 :])
    for at, value in enumerate(draws[:_SIZES]):
        for less in _lower(value):
            for each in 1, 2, 3:
                if (gone := each * (value - less)) < len(draws) - at:
                    yield 0, (*draws[:at], less, *draws[at + 1 + gone :])


def _without_runs(draws: Draws, start: int) -> Iterator[Change]:
    length = len(draws) // 2
    while length > 4:
        yield from (
            (start, draws[:at] + draws[at + length :]) for at in range(0, len(draws), length)
        )
        length //= 2


def _with_runs_of_zeros(draws: Draws, start: int) -> Iterator[Change]:
    length = len(draws) // 2
    while length > 1:
        for at in reversed(range(0, len(draws), length)):
            if any(run := draws[at : at + length]):
                yield start, (*draws[:at], *[0] * len(run), *draws[at + length :])
        length //= 2


def _with_one_lower(draws: Draws, start: int) -> Iterator[Change]:
    for at in _places(draws, start):
        yield from ((at, (*draws[:at], less, *draws[at + 1 :])) for less in _lower(draws[at]))


def _without_one_item(draws: Draws, start: int) -> Iterator[Change]:
    """An item's few draws go, and a size that counted it is one less."""
    sizes = [at for at, value in enumerate(draws[:_SIZES]) if 0 < value < len(draws)]
    for at in _places(draws, start):
        for length in 1, 2, 3:
            less = draws[:at] + draws[at + length :]
            for size in (size for size in sizes if size < at):
                yield at, (*less[:size], less[size] - 1, *less[size + 1 :])
            yield at, less


SIMPLER: tuple[Callable[[Draws, int], Iterator[Change]], ...] = (
    _with_smaller_sizes,
    _with_runs_of_zeros,
    _without_runs,
    _with_one_lower,
    _without_one_item,
)
