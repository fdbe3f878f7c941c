"""Undo and redo for the input."""

from typing import NamedTuple

_MOST_STATES = 200
_MOST_CHARACTERS = 30_000_000


class State(NamedTuple):
    text: str
    choice: str


class History:
    def __init__(self) -> None:
        self._past: list[State] = []
        self._future: list[State] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def record(self, before: State) -> None:
        self._future.clear()
        self._past.append(before)
        del self._past[:-_MOST_STATES]
        while sum(len(state.text) for state in self._past[1:]) > _MOST_CHARACTERS:
            del self._past[0]

    def undo(self, now: State) -> State | None:
        return _shift(self._past, now, self._future)

    def redo(self, now: State) -> State | None:
        return _shift(self._future, now, self._past)


def _shift(source: list[State], now: State, target: list[State]) -> State | None:
    if not source:
        return None
    target.append(now)
    return source.pop()
