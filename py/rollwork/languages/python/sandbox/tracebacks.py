"""Freeing long tracebacks link by link.

Python would free one recursively, and a browser's stack does not hold the thousands of calls that
a deep recursion leaves in it.
"""

from sys import exception

_LONG = 500
_MOST_HELD = 4
_held: list[BaseException] = []


def hold_if_long() -> None:
    """Keeps the exception that the solution is about to catch from being freed with its handler."""
    error = exception()
    link, length = error and error.__traceback__, 0
    while link and length < _LONG:
        link, length = link.tb_next, length + 1
    if error and link and error not in _held:
        _held.append(error)
        if len(_held) > _MOST_HELD:
            _dismantle(_held.pop(0))


def dismantle_all(uncaught: BaseException | None) -> None:
    _dismantle(uncaught)
    while _held:
        _dismantle(_held.pop())


def _dismantle(error: BaseException | None) -> None:
    while error and (link := error.__traceback__):
        error.__traceback__ = None
        frames = []
        while link:
            frames.append(link.tb_frame)
            link = link.tb_next
        while frames:
            frames.pop()
        error = error.__context__
