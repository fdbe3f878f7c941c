"""Undo and redo for the input."""

from typing import Literal, NamedTuple

_MOST_STATES = 200
_MOST_CHARACTERS = 30_000_000

Cause = Literal["typed", "played", "replaced", "undone", "shown"]
"""Typing and playing edit the text. Text that is only shown takes no new entry in Recent."""

Origin = Literal["user", "example", "random", "counterexample", "link"]
"""Whose text it is. Any edit makes it the user's."""


class Snapshot(NamedTuple):
    text: str
    choice: str
    """The picker's value."""
    origin: Origin = "user"
    case: int = 0
    step: int = 0
    is_placed: bool = False
    """As the player has it."""


class History:
    def __init__(self) -> None:
        self._past: list[Snapshot] = []
        self._future: list[Snapshot] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def record(self, before: Snapshot) -> None:
        self._future.clear()
        self._past.append(before)
        del self._past[:-_MOST_STATES]
        while sum(len(state.text) for state in self._past[1:]) > _MOST_CHARACTERS:
            del self._past[0]

    def undo(self, now: Snapshot, *, redo: bool) -> Snapshot | None:
        source, target = (self._future, self._past) if redo else (self._past, self._future)
        if not source:
            return None
        target.append(now)
        return source.pop()
