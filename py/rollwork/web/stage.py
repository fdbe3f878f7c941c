"""The picture: one run, or the right run beside a mistaken one."""

from collections.abc import Sequence
from typing import NamedTuple

from rollwork.drawing.stage import draw, duration, standalone
from rollwork.problems.scenes import Scene
from rollwork.web import dom, transfer
from rollwork.web.canvas import Canvas

_TITLES = "The right run", "With the mistake"
_NARROWER_THAN = 1.3
"""Of width to height."""


class Shot(NamedTuple):
    """A scene, and the one that it grows out of."""

    scene: Scene
    before: Scene | None


class Stage:
    def __init__(self) -> None:
        self.element = dom.by_id("stage")
        self._shots: Sequence[Shot] = ()
        self._canvases: list[Canvas] = []
        self._fraction = 1.0
        self._is_narrow = False
        dom.on_resize(self.element, self._resized)

    @property
    def seconds(self) -> float:
        """How long the move that led to the picture takes."""
        return max((duration(*shot) for shot in self._shots), default=0)

    def show(self, shots: Sequence[Shot], fraction: float = 1) -> None:
        self._shots = shots
        self.paint(fraction)

    def paint(self, fraction: float) -> None:
        self._fraction = fraction
        pictures = self._pictures(narrow=self._is_narrow or len(self._shots) > 1)
        if len(pictures) != len(self._canvases):
            self._lay_out(len(pictures))
        for canvas, picture in zip(self._canvases, pictures, strict=True):
            canvas.show(picture)

    def _lay_out(self, pictures: int) -> None:
        self.element.replaceChildren()
        holders = [self.element][:pictures]
        if pictures > 1:
            holders = [dom.make("figure", dom.make("figcaption", title)) for title in _TITLES]
            self.element.append(*holders)
        self._canvases = [Canvas(holder) for holder in holders]

    def save(self, name: str) -> None:
        style = dom.window.getComputedStyle(self.element)
        svg = standalone(
            self._pictures(narrow=False)[0], lambda v: style.getPropertyValue(v).strip()
        )
        transfer.download(name, svg, "image/svg+xml")

    def _pictures(self, *, narrow: bool) -> list[str]:
        return [
            draw(scene, before=before, fraction=self._fraction, narrow=narrow)
            for scene, before in self._shots
        ]

    def _resized(self) -> None:
        is_narrow = self.element.clientWidth < _NARROWER_THAN * self.element.clientHeight
        if is_narrow != self._is_narrow:
            self._is_narrow = is_narrow
            self.paint(self._fraction)
