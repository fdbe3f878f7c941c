"""The few ways in which the page touches the browser. Users' text only ever becomes text nodes."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from pyodide.ffi import JsException, create_once_callable, create_proxy
from pyscript import document, window
from pyscript.ffi import is_none, to_js

Element = Any
Event = Any

__all__ = ["JsException", "document", "is_none", "to_js", "window"]

_tasks: set[asyncio.Task[None]] = set()


def by_id(name: str) -> Element:
    return document.getElementById(name)


def on(target: str | Element, event: str, handler: Callable[[Event], object]) -> None:
    """Listen for the life of the page. For elements that come and go, listen on their parent."""

    def call(event: Event) -> None:
        result = handler(event)
        if isinstance(result, Coroutine):
            spawn(result)

    element = by_id(target) if isinstance(target, str) else target
    element.addEventListener(event, create_proxy(call))


def on_click(name: str, action: Callable[[], object]) -> None:
    on(name, "click", lambda _: action())


def on_resize(element: Element, action: Callable[[], object]) -> None:
    def resized(*_: object) -> None:
        action()

    window.ResizeObserver.new(create_proxy(resized)).observe(element)


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[None]) -> None:
    """A failure goes to the console now, not whenever the task happens to be collected."""
    _tasks.discard(task)
    if not task.cancelled() and (error := task.exception()):
        window.console.error("".join(traceback.format_exception(error)))


def make(tag: str, *children: str | Element, **attributes: object) -> Element:
    """`class_="row"` sets `class`, and `data_step=1` sets `data-step`."""
    element = document.createElement(tag)
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    if children:
        element.append(*children)
    return element


def options(pairs: Iterable[tuple[object, str]]) -> list[Element]:
    return [window.Option.new(label, str(value)) for value, label in pairs]


def closest(event: Event, selector: str) -> Element | None:
    found = event.target.closest(selector) if hasattr(event.target, "closest") else None
    return None if is_none(found) else found


def is_shortcut(event: Event) -> bool:
    return bool(event.ctrlKey or event.metaKey or event.altKey)


def focus_in_place(element: Element) -> None:
    """Move the focus without scrolling the page."""
    element.focus(to_js({"preventScroll": True}))


def show_text(name: str, text: str) -> None:
    """Set an element's text, and hide it if there is none."""
    element = by_id(name)
    element.textContent = text
    element.hidden = not text


def prefers_stillness() -> bool:
    return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)


def after_paint(action: Callable[[], object]) -> None:
    """Let the browser show what has changed before a long piece of work."""

    def painting(_: float) -> None:
        if timer.is_set:
            timer.start(0)

    timer = Timer(action)
    timer.start(0.1)  # A hidden tab is never painted.
    window.requestAnimationFrame(create_once_callable(painting))


class Timer:
    """Calls its action once after a delay. Starting it again puts the call off."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._action = action
        self._handle: asyncio.TimerHandle | None = None

    @property
    def is_set(self) -> bool:
        return self._handle is not None

    def start(self, seconds: float) -> None:
        self.cancel()
        self._handle = asyncio.get_event_loop().call_later(seconds, self._fire)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None

    def _fire(self) -> None:
        self._handle = None
        self._action()


def absolute(address: str) -> str:
    return str(window.URL.new(address, window.location.href).href)


def blob_address(content: object, kind: str) -> str:
    return str(window.URL.createObjectURL(window.Blob.new(to_js([content]), to_js({"type": kind}))))
