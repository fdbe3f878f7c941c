"""Long computations that can be paused, so that the page never stops answering."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")

Pausable = Generator[None, None, T]
"""Yields at least every few milliseconds, and returns its result."""


def result_of(work: Pausable[T]) -> T:
    """The result, without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        return cast(T, done.value)
