"""The mark behind the piece of input that the current step acts on."""

from rollwork.web import dom

Rectangle = tuple[float, float, float, float]


def in_utf16(text: str, offset: int) -> int:
    """The browser counts an emoji as two characters, and Python as one."""
    return offset if text.isascii() else offset + sum(char > "\uffff" for char in text[:offset])


class Highlight:
    """A mirror of the textarea lies under it and wraps as it does, so that text can be measured."""

    def __init__(self) -> None:
        self._area, self._mirror = dom.by_id("input"), dom.by_id("mirror")
        self._text = ""
        self._span: tuple[int, int] | None = None
        dom.listen(self._area, "scroll", lambda _: self._follow_scroll())
        dom.on_resize(self._area, self._place)

    def show(self, text: str, span: tuple[int, int] | None) -> None:
        dom.put("mirror-text", textContent=text)
        self._text, self._span = text, span if span and span[1] <= len(text) else None
        dom.put("highlight", hidden=self._span is None)
        if dom.is_new("highlight", text, self._span):
            self._place()

    def scroll_to(self, start: int, end: int) -> Rectangle:
        node, extent = dom.by_id("mirror-text").firstChild, dom.document.createRange()
        extent.setStart(node, in_utf16(self._text, start))
        extent.setEnd(node, in_utf16(self._text, end))
        box, frame = extent.getBoundingClientRect(), self._mirror.getBoundingClientRect()
        left, top = box.left - frame.left - 1, box.top - frame.top - 1 + self._mirror.scrollTop
        area = self._area
        if not area.scrollTop <= top <= area.scrollTop + area.clientHeight - box.height:
            area.scrollTop = top - area.clientHeight / 2
        self._follow_scroll()
        return left, top, box.width, box.height

    def _place(self) -> None:
        if self._span:
            mark, box = dom.by_id("highlight"), self.scroll_to(*self._span)
            mark.style.cssText = "left:{}px;top:{}px;width:{}px;height:{}px".format(*box)
            mark.dataset.text = self._text[slice(*self._span)]

    def _follow_scroll(self) -> None:
        self._mirror.scrollTop = self._area.scrollTop
