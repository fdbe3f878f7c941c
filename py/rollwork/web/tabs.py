"""The two rows of tabs, which work as the ARIA pattern for tabs describes."""

from functools import partial
from typing import TYPE_CHECKING

from rollwork.session.session import MODES, PANELS
from rollwork.web import dom
from rollwork.web.lazy_parts import Lazy
from rollwork.web.page import Page

if TYPE_CHECKING:
    from rollwork.web.check.panel import CheckPanel
    from rollwork.web.classroom.panel import ClassPanel


class Tabs:
    def __init__(
        self,
        page: Page,
        checker: "Lazy[CheckPanel]",
        odds: Lazy[object],
        classroom: "Lazy[ClassPanel]",
    ) -> None:
        self._page, self._checker, self._odds, self._classroom = page, checker, odds, classroom
        for row in "modes", "tabs":
            page.on(row, "click", self._click)
            page.on(row, "keydown", self._key)
        page.on_click("demonstrate", self._demonstrate)
        for name in page.session.mode, page.session.panel:  # As they were before a reload.
            page.afterwards(partial(self._open, name))

    def render(self) -> None:
        session = self._page.session
        session.remember_view()
        dom.mark("workbench", "data-mode", session.mode)
        dom.put("tab-odds", hidden=not session.has_board)
        for name in *MODES, *PANELS:
            is_open = name in (session.mode, session.open_panel)
            dom.mark(f"tab-{name}", "aria-selected", str(is_open).lower())
            dom.put(f"tab-{name}", tabIndex=0 if is_open else -1)
            dom.put(f"panel-{name}", hidden=not is_open)

    def _click(self, event: dom.Event) -> None:
        if tab := dom.closest(event, "[role=tab]"):
            self._open(name := tab.id.removeprefix("tab-"))
            # These tabs are at the foot of the window, where a new panel would go unseen.
            is_low = tab.getBoundingClientRect().bottom > 0.75 * dom.window.innerHeight
            if name in PANELS and is_low:
                self._page.bring_into_view("panels")

    def _key(self, event: dom.Event) -> None:
        names = [tab.id for tab in event.currentTarget.children if not tab.hidden]
        at = names.index(event.target.id)
        target = {"ArrowLeft": at - 1, "ArrowRight": at + 1, "Home": 0, "End": -1}.get(event.key)
        if target is not None:
            event.preventDefault()
            self._open(names[target % len(names)].removeprefix("tab-"))
            self._page.focus(names[target % len(names)])

    def _open(self, name: str) -> None:
        session = self._page.session
        session.mode = MODES.get(name, session.mode)
        session.panel = PANELS.get(name, session.panel)
        if name == "answer":
            session.player.close_temporary_view()
        elif name == "check":
            self._checker.then(lambda panel: panel.opened())
        elif name == "class":
            session.player.close_temporary_view()
            self._classroom.then(lambda panel: panel.opened())
        elif name == "odds":
            self._odds.then()

    def _demonstrate(self) -> None:
        self._page.session.mode = "check"
        self._checker.then(lambda panel: panel.demonstrate())
