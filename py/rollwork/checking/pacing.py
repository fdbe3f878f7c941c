"""Long loops that leave the page free to answer its user."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, Iterable
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

_LONGEST_TURN = 0.02


async def paced(items: Iterable[T] | AsyncIterable[T]) -> AsyncGenerator[T, None]:
    """The items, with a turn for the event loop now and then."""
    if isinstance(items, AsyncIterable):
        async for item in items:
            yield item
        return
    turn_ends = monotonic() + _LONGEST_TURN
    for item in items:
        yield item
        if monotonic() > turn_ends:
            await asyncio.sleep(0)
            turn_ends = monotonic() + _LONGEST_TURN


async def sliced(
    items: Iterable[T] | AsyncIterable[T], start: int, stop: int
) -> AsyncGenerator[T, None]:
    """As `islice`, but a None is passed on and not counted."""
    count = 0
    if start < stop:
        async for item in paced(items):
            count += item is not None
            if count > start:
                yield item
            if count == stop:
                return
