"""Passing messages at the edge of the window, each with at most one thing to do about it."""

from collections.abc import Callable
from functools import cache

from rollwork.web import dom

_Action = Callable[[], object]


class _Toast:
    """A message replaces older ones, but those that one event brings about are shown together."""

    def __init__(self) -> None:
        self._element = dom.by_id("toast")
        self._actions: list[_Action | None] = []
        self._fading = dom.Timer(self.clear)
        self._same_event = dom.Timer(lambda: None)
        dom.on(self._element, "click", self._act)

    def add(self, text: str, button: str, action: _Action | None) -> None:
        if not self._same_event.is_set:
            self.clear()
            self._same_event.start(0)
        row = dom.make("div", text)
        if action:
            row.append(dom.make("button", button, value=len(self._actions)))
        self._element.append(row)
        self._actions.append(action)
        self._fading.start(12 if any(self._actions) else 2.5 + len(self._element.textContent) / 20)

    def clear(self) -> None:
        self._element.replaceChildren()
        self._actions.clear()

    def _act(self, event: dom.Event) -> None:
        button = dom.closest(event, "button")
        if button and (action := self._actions[int(button.value)]):
            self.clear()
            action()


@cache
def _the_toast() -> _Toast:
    return _Toast()


def dismiss() -> None:
    _the_toast().clear()


def say(text: str, button: str = "", action: _Action | None = None) -> None:
    _the_toast().add(text, button, action)
