"""Passing messages, each with at most one thing to do about it."""

from collections.abc import Callable
from typing import NamedTuple

from rollwork.sentences import Sentence


class Notice(NamedTuple):
    text: Sentence
    button: Sentence | None = None
    action: Callable[[], object] | None = None


class Notices:
    """A notice replaces older ones, but those that one action brings about are shown together."""

    def __init__(self) -> None:
        self.shown: tuple[Notice, ...] = ()
        self._fresh: tuple[Notice, ...] = ()

    def say(
        self,
        text: Sentence,
        button: Sentence | None = None,
        action: Callable[[], object] | None = None,
    ) -> None:
        self.shown = self._fresh = *self._fresh, Notice(text, button, action)

    def end_action(self) -> None:
        self._fresh = ()

    def dismiss(self) -> None:
        self.shown = self._fresh
