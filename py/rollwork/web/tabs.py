"""The row of tabs, which works as the ARIA pattern for tabs describes."""

from collections.abc import Callable, Mapping

from rollwork.web import dom


class Tabs:
    def __init__(self, when_opened: Mapping[str, Callable[[], object]]) -> None:
        self._when_opened = when_opened
        self._names = list(when_opened)
        dom.on("tabs", "click", self._click)
        dom.on("tabs", "keydown", self._key)

    def _click(self, event: dom.Event) -> None:
        if tab := dom.closest(event, "[role=tab]"):
            self._open(tab.id.removeprefix("tab-"))
            # The tabs are at the foot of the window, where a new panel would go unseen.
            if tab.getBoundingClientRect().bottom > 0.75 * dom.window.innerHeight:
                tab.parentElement.parentElement.scrollIntoView(dom.to_js({"block": "nearest"}))

    def _key(self, event: dom.Event) -> None:
        at = self._names.index(event.target.id.removeprefix("tab-"))
        target = {"ArrowLeft": at - 1, "ArrowRight": at + 1, "Home": 0, "End": -1}.get(event.key)
        if target is not None:
            event.preventDefault()
            name = self._names[target % len(self._names)]
            self._open(name)
            dom.by_id(f"tab-{name}").focus()

    def _open(self, chosen: str) -> None:
        for name in self._names:
            tab = dom.by_id(f"tab-{name}")
            tab.setAttribute("aria-selected", str(name == chosen).lower())
            tab.tabIndex = 0 if name == chosen else -1
            dom.by_id(f"panel-{name}").hidden = name != chosen
        self._when_opened[chosen]()
