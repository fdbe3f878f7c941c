"""Long computations that can be paused, so that the page never stops answering."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields after every millisecond or so of work, and returns its result."""


def finish(work: Work[T]) -> T:
    """The result, without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        return cast(T, done.value)
