"""A passing message at the foot of the window, with at most one thing to do about it."""

from collections.abc import Callable
from functools import cache

from rollwork.web import dom


class _Toast:
    def __init__(self) -> None:
        self.element = dom.by_id("toast")
        self.action: Callable[[], object] | None = None
        self.timer = dom.Timer(self.element.replaceChildren)
        dom.on(self.element, "click", self._act)

    def _act(self, event: dom.Event) -> None:
        self.element.replaceChildren()
        if self.action:
            self.action()


@cache
def _the_toast() -> _Toast:
    return _Toast()


def dismiss() -> None:
    _the_toast().element.replaceChildren()


def say(text: str, button: str = "", action: Callable[[], object] | None = None) -> None:
    toast = _the_toast()
    toast.action = action
    toast.element.replaceChildren(text, *([dom.make("button", button)] if action else []))
    toast.timer.start(12 if action else 2.5 + len(text) / 20)
