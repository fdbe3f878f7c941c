"""Ways to make a sequence or a number simpler, for each problem's `simpler`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_MOST_PIECES = 128


def without_runs(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    """The items less a run: halves first, then quarters, and so on down to single items.

    A long sequence is cut no finer than `_MOST_PIECES`, apart from its two ends.
    """
    length = len(items)
    run = length
    while run > 1 and length <= _MOST_PIECES * (run := (run + 1) // 2):
        for start in reversed(range(0, length, run)):
            yield (*items[:start], *items[start + run :])
    if length == 1 or length > _MOST_PIECES:
        for cut in halvings(length + 1):
            yield tuple(items[:-cut])
            yield tuple(items[cut:])


def halvings(length: int) -> Iterator[int]:
    """How many of `length` steps to fold away: all but one, then half of that, and so on to 1."""
    number = length - 1
    while number > 0:
        yield number
        number //= 2


def with_one_changed(
    items: Sequence[T], changes: Callable[[T], Iterable[T]]
) -> Iterator[tuple[T, ...]]:
    """The items with one of them replaced, in every way that `changes` offers."""
    for index, item in enumerate(items):
        for changed in changes(item):
            if changed != item:
                yield (*items[:index], changed, *items[index + 1 :])


def lower(number: int, least: int = 0) -> Iterator[int]:
    """Numbers from `least` up to just below `number`, in few steps."""
    for drop in halvings(number - least + 1):
        yield number - drop
