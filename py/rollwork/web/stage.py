"""The picture of one run or of two, and its animation from step to step."""

from time import monotonic
from typing import NamedTuple

from pyodide.ffi import create_proxy

from rollwork.drawing.stage import Shot, draw, draw_comparison, duration, standalone
from rollwork.sentences import Sentence, tr, translated
from rollwork.session.hand import Hand
from rollwork.session.player import RIGHT_RUN
from rollwork.web import dom, transfer
from rollwork.web.live_svg import LiveSvg
from rollwork.web.page import Page, Timer

_REST = 0.3
_REST_WITHOUT_MOTION = 1.0
_REWIND_SPEED = 2
_NARROWER_THAN = 1.3
"""Of width to height."""
_EMPTY = tr("The die, the gears or the board appears here once there is an input.")


class _Animation(NamedTuple):
    started: float
    seconds: float
    is_backwards: bool


class Stage:
    def __init__(self, page: Page, hand: Hand) -> None:
        self._page, self._player, self._hand = page, page.session.player, hand
        self._element = dom.by_id("stage")
        self._svg = LiveSvg(self._element)
        self._shots: list[Shot] = []
        self._is_narrow = False
        self._animation: _Animation | None = None
        self._frame_request = 0
        self._on_frame = create_proxy(self._frame)
        self._resting = Timer(page, self._player.play_on)
        dom.on_resize(self._element, self._resized)
        page.on_click("save-picture", lambda: self._save("svg"))
        page.on_click("save-png", lambda: self._save("png"))

    def render(self) -> None:
        player, picked = self._player, self._hand.picked
        dom.say("stage-empty", None if player.traces else _EMPTY)
        dom.mark("stage", "data-machine", player.document and player.document.problem.machine)
        dom.mark("stage", "data-runs", len(player.traces))
        dom.mark("stage", "data-playable", self._hand.is_usable)
        place = player.traces, player.step, player.came_from
        if dom.is_new("stage", *place, player.is_playing, player.is_presenting):
            self._move()
        if dom.is_new("picked", picked, *place):
            wanted = picked and " ".join(map(str, (picked.verb, *picked.args)))
            for element in self._element.querySelectorAll(f"[data-picked], [data-pick='{wanted}']"):
                element.toggleAttribute("data-picked", element.dataset.pick == wanted)

    def _move(self) -> None:
        player = self._player
        self._resting.cancel()
        dom.window.cancelAnimationFrame(self._frame_request)
        self._animation = None
        if player.came_from is not None and not dom.matches("(prefers-reduced-motion: reduce)"):
            is_backwards = player.step < player.came_from
            self._shots = self._shots_at(max(player.step, player.came_from))
            seconds = max(duration(*shot) for shot in self._shots) / player.speed
            if seconds:
                speed = _REWIND_SPEED if is_backwards else 1
                self._animation = _Animation(monotonic(), seconds / speed, is_backwards)
                self._frame(0)
                return
        self._arrive(_REST_WITHOUT_MOTION if player.step else _REST)

    def _frame(self, _: float) -> None:
        if self._animation:
            started, seconds, is_backwards = self._animation
            if (done := (monotonic() - started) / seconds) < 1:
                self._paint(1 - done if is_backwards else done)
                self._frame_request = dom.window.requestAnimationFrame(self._on_frame)
            else:
                self._animation = None
                self._arrive(_REST)

    def _arrive(self, rest: float) -> None:
        player = self._player
        self._shots = self._shots_at(player.step)
        self._paint(1)
        if player.is_playing:
            self._resting.start(rest / player.speed if player.step < player.last_step else 0)

    def _shots_at(self, step: int) -> list[Shot]:
        player = self._player
        pairs = zip(
            player.traces, player.steps_at(step), player.steps_at(max(step - 1, 0)), strict=True
        )
        return [
            Shot(now.scene, before.scene if 0 < step <= trace.steps else None)
            for trace, now, before in pairs
        ]

    def _paint(self, fraction: float) -> None:
        self._svg.show(self._picture(self._shots, fraction, narrow=self._is_narrow))

    def _picture(self, shots: list[Shot], fraction: float, *, narrow: bool) -> str:
        if len(shots) == 2:
            titles: tuple[Sentence, Sentence] = RIGHT_RUN, self._player.wrong_run_title
            return draw_comparison(shots[0], shots[1], titles, fraction=fraction, narrow=narrow)
        return "".join(
            draw(s.scene, before=s.before, fraction=fraction, narrow=narrow) for s in shots
        )

    async def _save(self, kind: str) -> None:
        player, style = self._player, dom.window.getComputedStyle(self._element)
        if player.document is None:
            return
        picture = self._picture(self._shots_at(player.step), 1, narrow=False)
        caption = "\n".join(map(translated, player.captions))
        svg = standalone(picture, lambda name: style.getPropertyValue(name).strip(), caption)
        name = f"{player.document.problem.id}-step-{player.step}.{kind}"
        if kind == "svg":
            transfer.download(name, svg, "image/svg+xml")
        else:
            transfer.download(name, await transfer.as_png(svg), "image/png")

    def _resized(self) -> None:
        is_narrow = self._element.clientWidth < _NARROWER_THAN * self._element.clientHeight
        if is_narrow != self._is_narrow:
            self._is_narrow = is_narrow
            if not self._animation:
                self._paint(1)
