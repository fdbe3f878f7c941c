"""The sentence that stands under its line in the editor.

The editor is a clear textarea over coloured lines, and a gap between those lines would put its
caret in the wrong place. So the gap is open only while there is no caret. While there is one, the
sentence stands at the editor's foot.
"""

from typing import Any

from rollwork.checking.findings import Blame
from rollwork.web import dom


class LineNote:
    def __init__(self, editor: Any) -> None:
        self._editor = editor
        self._line: int | None = None
        self._gap = 0
        # Screen readers have the same sentence in the result.
        self._inside = dom.make("p", id="line-note", class_="note", aria_hidden="true", hidden="")
        self._foot = dom.make("p", id="foot-note", class_="note", aria_hidden="true", hidden="")
        editor.lines.item(0).append(self._inside)
        dom.by_id("editor").append(self._foot)
        for event in "pointermove", "pointerdown":
            dom.listen(editor.container, event, self._point)
        for event in "focus", "blur":
            dom.listen(editor.textarea, event, lambda _: self._place())
        dom.listen(editor.container, "scroll", self._follow_sideways)
        dom.on_resize(editor.container, self._place)

    def show(self, note: Blame | None, *, is_current: bool) -> None:
        """Once the code has changed, the line's number can no longer be trusted."""
        if dom.is_new("line note", note, is_current):
            self._line = note.line if note and is_current else None
            for each in self._inside, self._foot:
                each.replaceChildren(*dom.with_code(note.sentence) if note else ())
            self._foot.toggleAttribute("data-outdated", not is_current)
            self._place()

    def height_under(self, line: int) -> int:
        return self._gap if line == self._line else 0

    def _place(self) -> None:
        editor, box = self._editor, self._editor.container
        has_caret = editor.textarea.matches(":focus")
        is_open = self._line is not None and self._line < editor.lines.length and not has_caret
        if has_caret and editor.textarea.style.translate:
            box.scrollTop -= self._gap  # What was clicked stays under the pointer.
        editor.textarea.style.translate = ""
        for line in box.querySelectorAll("[data-gap]"):
            line.removeAttribute("data-gap")
        self._inside.hidden, self._gap = not is_open, 0
        self._foot.hidden = is_open or not self._foot.textContent
        if is_open:
            line = editor.lines.item(self._line)
            box.style.setProperty("--seen", f"{box.clientWidth}px")
            self._gap = self._inside.offsetHeight
            line.setAttribute("data-gap", "")
            box.style.setProperty("--gap", f"{self._gap}px")
            self._inside.style.top = f"{line.offsetTop + line.offsetHeight}px"

    def _follow_sideways(self, _: dom.Event) -> None:
        self._inside.style.left = f"{self._editor.container.scrollLeft}px"

    def _point(self, event: dom.Event) -> None:
        """Under the gap the textarea moves down with the lines, so that a click finds its place."""
        if self._gap:
            is_under = event.clientY > self._inside.getBoundingClientRect().top
            self._editor.textarea.style.translate = f"0 {self._gap}px" if is_under else ""
