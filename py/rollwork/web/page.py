"""The one loop of the page: an event changes the session, and then every panel renders it."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from typing import Protocol

from pyodide.ffi import create_once_callable

from rollwork.sentences import tr
from rollwork.session.session import Session
from rollwork.web import dom

OUR_FAULT = tr("Rollwork itself failed here. The browser’s console says how.")

_CLICKED = "button, a, summary, label, tr, [data-pick]"


class Panel(Protocol):
    def render(self) -> None: ...


class Page:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.panels: list[Panel] = []
        self._tasks: set[asyncio.Task[object]] = set()
        self._afterwards: list[Callable[[], object]] = []
        self._is_rendering = self._is_pressing = self._is_due = False
        self._releasing = Timer(self, lambda: None)
        dom.listen(dom.document, "pointerdown", self._press)
        for event in "pointerup", "pointercancel", "keydown":
            dom.listen(dom.document, event, self._release)

    def on(
        self, target: str | dom.Element, event: str, handler: Callable[[dom.Event], object]
    ) -> None:
        dom.listen(target, event, lambda event: self.act(lambda: handler(event)))

    def on_click(self, name: str, action: Callable[[], object]) -> None:
        self.on(name, "click", lambda _: action())

    def act(self, action: Callable[[], object]) -> None:
        try:
            if isinstance(result := action(), Coroutine):
                self.spawn(result)
        finally:
            self.render()

    def spawn(self, work: Coroutine[object, object, object]) -> asyncio.Task[object]:
        """The page is rendered when it ends."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def afterwards(self, action: Callable[[], object]) -> None:
        """Once the page has been rendered: for moving the focus, or scrolling."""
        self._afterwards.append(action)

    def focus(self, name: str) -> None:
        self.afterwards(lambda: dom.focus_in_place(dom.by_id(name)))

    def bring_into_view(self, name: str, at: str = "nearest") -> None:
        self.afterwards(lambda: dom.by_id(name).scrollIntoView(dom.to_js({"block": at})))

    def after_paint(self, action: Callable[[], object]) -> None:
        """Let the browser show what has changed before a long piece of work."""

        def painting(_: float) -> None:
            if timer.is_set:
                timer.start(0)

        timer = Timer(self, action)
        timer.start(0.1)  # A hidden tab is never painted.
        dom.window.requestAnimationFrame(create_once_callable(painting))

    def render(self) -> None:
        """Not between a press and its release: what moved or was replaced would lose the click."""
        self._is_due = True
        if self._is_rendering or self._is_pressing:
            return
        self._is_rendering = True
        try:
            focused = dom.document.activeElement
            while self._is_due:
                self._is_due = False
                for panel in self.panels:
                    panel.render()
                self.session.notices.end_action()
            _keep_focus_near(focused)
        finally:
            self._is_rendering = False
        while self._afterwards:
            self._afterwards.pop(0)()

    def _press(self, event: dom.Event) -> None:
        # A menu that opens swallows the release.
        is_click = dom.closest(event, _CLICKED) is not None and not dom.closest(event, "select")
        self._is_pressing = not event.button and is_click

    def _release(self, event: dom.Event) -> None:
        self._is_pressing = False
        if self._is_due:
            self._releasing.start(0)

    def _finished(self, task: asyncio.Task[object]) -> None:
        """A failure goes to the console now, not whenever the task happens to be collected."""
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            dom.window.console.error("".join(traceback.format_exception(error)))
            self.session.notices.say(OUR_FAULT)
        self.render()


def _keep_focus_near(focused: dom.Element) -> None:
    """A control that is disabled or hidden drops the focus, and the keyboard would have to start
    from the top."""
    if not dom.is_none(focused) and focused.matches(":disabled, [hidden], [hidden] *"):
        holder = focused.closest("[tabindex='-1']:not(button, [hidden], [hidden] *)")
        if not dom.is_none(holder):
            dom.focus_in_place(holder)


class Timer:
    """Does its action once after a delay. Starting it again puts that off."""

    def __init__(self, page: Page, action: Callable[[], object]) -> None:
        self._page = page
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
        self._page.act(self._action)
