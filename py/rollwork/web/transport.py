"""The player's buttons, timeline, keys and caption."""

from collections.abc import Callable

from rollwork.sentences import tr, translated
from rollwork.web import dom
from rollwork.web.page import Page

TAKES_KEYS = "textarea, select, input:not([type=range], [type=file]), body:has([data-mode=class])"
"""Elements whose keys are their own. Beside a class's table there is no stage."""


class Transport:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._player = player = page.session.player
        self._timeline, self._case = dom.by_id("timeline"), dom.by_id("case")
        self._clicked: dom.Element | None = None
        """The button that has the focus only because it was clicked."""
        commands: dict[tuple[str, str], Callable[[], None]] = {
            ("play", " "): player.toggle,
            ("step-back", "ArrowLeft"): lambda: player.step_by(-1),
            ("step-forward", "ArrowRight"): lambda: player.step_by(1),
            ("first", "Home"): lambda: player.go_to(0),
            ("last", "End"): lambda: player.go_to(player.last_step),
        }
        self._keys = {key: command for (_, key), command in commands.items()}
        for (name, _), command in commands.items():
            page.on_click(name, command)
        page.on_click("case-back", lambda: player.go_to_case(player.case - 1))
        page.on_click("case-forward", lambda: player.go_to_case(player.case + 1))
        page.on_click("showing-close", self._close_temporary_view)
        page.on(self._case, "input", lambda _: self._case_typed())
        page.on(self._case, "change", lambda _: dom.is_new("case"))
        page.on(self._timeline, "input", lambda _: player.go_to(int(self._timeline.value)))
        page.on("speed", "change", lambda e: setattr(player, "speed", float(e.target.value)))
        page.on("view", "change", self._choose_view)
        dom.listen(dom.document, "keydown", self._key)
        dom.listen(dom.document, "pointerdown", self._press)

    def render(self) -> None:
        player, document, last = self._player, self._player.document, self._player.last_step
        dom.put("transport", disabled=not (self._session.is_stage_current and player.traces))
        dom.mark("play", "aria-label", tr("Pause") if player.is_playing else tr("Play"))
        dom.mark("play", "data-playing", player.is_playing)
        dom.put("timeline", max=last)
        dom.set_value(self._timeline, player.step)
        is_secret = player.hides_length
        dom.mark("timeline", "data-secret", is_secret)
        total = "?" if is_secret else f"{last:,}"
        dom.put("step-count", textContent=f"{player.step:,} / {total}")
        if dom.is_new("caption", player.traces, player.step, player.is_presenting):
            dom.put("caption", textContent="\n".join(map(translated, player.captions)))
        dom.put("showing", hidden=player.temporary_view is None)
        # The shortest game's title says how long it is.
        title = player.temporary_view.title if player.temporary_view and not is_secret else ""
        dom.put("showing-text", textContent=title)
        dom.put("view", hidden=not player.can_search, disabled=len(player.traces) > 1)
        dom.set_value(dom.by_id("view"), "search" if player.is_searching else "route")

        cases = len(document.cases) if document else 0
        dom.put("cases", hidden=cases < 2)
        dom.put("case-count", textContent=f"/ {cases:,}")
        if dom.is_new("case", cases, player.case):
            self._case.max = max(cases, 1)
            self._case.style.setProperty("--digits", len(str(cases)))
            dom.set_value(self._case, player.case + 1)

    def _case_typed(self) -> None:
        if self._case.value.isdecimal():
            self._player.go_to_case(int(self._case.value) - 1)

    def _choose_view(self, event: dom.Event) -> None:
        self._player.set_view("search" if event.target.value == "search" else "route")

    def _close_temporary_view(self) -> None:
        self._player.close_temporary_view()
        self._page.focus("play")

    def _press(self, event: dom.Event) -> None:
        self._clicked = dom.closest(event, "button")

    def _key(self, event: dom.Event) -> None:
        key = getattr(event, "key", "")
        if key == "Tab":
            self._clicked = None
        command = self._keys.get(key)
        if not command or event.defaultPrevented or not self._session.is_stage_current:
            return
        if dom.is_shortcut(event) or event.shiftKey:
            return
        own = "button, summary, [type=file]" if key == " " else "pre, [type=range]"
        owner = dom.closest(event, f"{TAKES_KEYS}, {own}")
        if owner is None or owner == self._clicked:
            event.preventDefault()
            self._page.act(command)
