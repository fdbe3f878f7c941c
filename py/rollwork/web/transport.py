"""The player's buttons, timeline, keys and caption, and the highlight that follows it."""

from collections.abc import Callable

from rollwork.web import dom
from rollwork.web.player import Player
from rollwork.web.stage import Stage
from rollwork.web.textbox import Textbox

TAKES_KEYS = "textarea, select, input:not([type=range], [type=file])"
"""Elements whose keys are their own."""


class Transport:
    def __init__(self, player: Player, stage: Stage, textbox: Textbox) -> None:
        self._player = player
        self._stage = stage
        self._textbox = textbox
        self._timeline = dom.by_id("timeline")
        self._case = dom.by_id("case")
        commands: dict[tuple[str, str], Callable[[], None]] = {
            ("play", " "): player.toggle,
            ("step-back", "ArrowLeft"): lambda: player.step_by(-1),
            ("step-forward", "ArrowRight"): lambda: player.step_by(1),
            ("first", "Home"): lambda: player.go_to(0),
            ("last", "End"): lambda: player.go_to(player.last_step),
        }
        self._keys = {key: command for (_, key), command in commands.items()}
        for (name, _), command in commands.items():
            dom.on_click(name, command)
        dom.on_click("case-back", lambda: player.go_to_case(player.case - 1))
        dom.on_click("case-forward", lambda: player.go_to_case(player.case + 1))
        dom.on_click("showing-close", self._close_feature)
        dom.on_click("save-picture", self._save_picture)
        dom.on(self._case, "input", lambda _: self._case_typed())
        dom.on(self._case, "change", lambda _: self._follow())
        dom.on(self._timeline, "input", lambda _: player.go_to(int(self._timeline.value)))
        dom.on("speed", "change", lambda e: setattr(player, "speed", float(e.target.value)))
        dom.on(dom.document, "keydown", self._key)
        textbox.on_caret = player.go_to_caret
        player.listen(self._follow)

    def _case_typed(self) -> None:
        if self._case.value.isdigit():
            self._player.go_to_case(int(self._case.value) - 1)

    def _close_feature(self) -> None:
        self._player.present(None)
        dom.by_id("play").focus()

    def _save_picture(self) -> None:
        if document := self._player.document:
            self._stage.save(f"{document.problem.id}-step-{self._player.step}.svg")

    def _key(self, event: dom.Event) -> None:
        command = self._keys.get(getattr(event, "key", ""))
        if not command or event.defaultPrevented or not self._player.is_live:
            return
        if dom.is_shortcut(event) or event.shiftKey:
            return
        own = "button, summary, [type=file]" if event.key == " " else "pre, [type=range]"
        if not dom.closest(event, f"{TAKES_KEYS}, {own}"):
            event.preventDefault()
            command()

    def _follow(self) -> None:
        player, document = self._player, self._player.document
        steps, last = player.current(), player.last_step
        dom.by_id("transport").disabled = not (player.is_live and steps)
        dom.by_id("play").setAttribute("aria-label", "Pause" if player.is_playing else "Play")
        self._timeline.max = last
        self._timeline.value = player.step
        dom.by_id("step-count").textContent = f"{player.step:,} / {last:,}"

        captions = [step.caption for step in steps]
        if len(captions) > 1:
            captions = [f"Right: {captions[0]}", f"With the mistake: {captions[1]}"]
        caption = dom.by_id("caption")
        if caption.textContent != (text := "\n".join(captions)):
            caption.textContent = text
        dom.by_id("showing").hidden = player.feature is None
        dom.by_id("showing-text").textContent = player.feature.title if player.feature else ""

        cases = len(document.cases) if document else 0
        dom.by_id("cases").hidden = cases < 2
        dom.by_id("case-count").textContent = f"/ {cases:,}"
        self._case.max = max(cases, 1)
        self._case.style.setProperty("--digits", len(str(cases)))
        if self._case.value != str(player.case + 1):
            self._case.value = player.case + 1

        self._stage.element.dataset.machine = (
            document.problem.machine.capitalize() if document else ""
        )
        place = steps[0].place if steps and player.is_live and player.is_inputs_run else None
        span = None
        # Finding a place far beyond a preview would be slow, and there is nothing to mark.
        if document and place and document.row(player.case, place) < self._textbox.lines:
            span = document.span(player.case, place)
        self._textbox.highlight(span)
