"""An SVG on the page that changes by as little as it can: laying text out anew is slow."""

import re
from html import unescape

from rollwork.web import dom

_LABEL = re.compile(r'aria-label="([^"]*)"')


class LiveSvg:
    def __init__(self, holder: dom.Element) -> None:
        self._holder = holder
        self._svg: dom.Element | None = None
        self._groups: list[dom.Element] = []
        self._root = ""
        self._layers: list[str] = []

    def show(self, picture: str) -> None:
        if not picture:
            self._holder.replaceChildren()
            self._svg = None
            return
        root, *layers, _ = picture.split("\n")
        if (
            self._svg is None
            or len(layers) != len(self._layers)
            or _frame(root) != _frame(self._root)
        ):
            if self._svg is not None:
                self._svg.remove()
            self._holder.insertAdjacentHTML("beforeend", picture)
            self._svg = self._holder.lastElementChild
            self._groups = list(self._svg.children)
        else:
            if root != self._root:
                self._svg.setAttribute("aria-label", unescape(_LABEL.findall(root)[0]))
            for group, old, new in zip(self._groups, self._layers, layers, strict=True):
                if new != old:
                    group.innerHTML = new.removeprefix("<g>").removesuffix("</g>")
        self._root, self._layers = root, layers


def _frame(root: str) -> str:
    return _LABEL.sub("", root)
