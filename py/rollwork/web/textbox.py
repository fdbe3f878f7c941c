"""The textarea: typing into it, the caret, and the highlight behind it."""

from collections.abc import Callable
from os.path import commonprefix

from rollwork.reading.errors import counted
from rollwork.web import dom, toast
from rollwork.web.workspace import Change, Workspace

# Chromium needs seconds to lay out a textarea of 100,000 lines, so beyond these it shows a preview.
_MOST_LINES = 3_000
_MOST_CHARACTERS = 100_000
_PREVIEW_LINES = 200
_PREVIEW_CHARACTERS = 10_000
_NOT_EDITABLE = "A preview cannot be edited. Select all and paste, or Clear it."
_CARET_KEYS = ("Arrow", "Home", "End", "Page")


class Textbox:
    def __init__(self, workspace: Workspace) -> None:
        self.on_caret: Callable[[int], object] = lambda offset: None
        self._workspace = workspace
        self._area = dom.by_id("input")
        self._mirror = dom.by_id("mirror")
        self._mirror_text = dom.by_id("mirror-text")
        self._highlight = dom.by_id("highlight")
        self._shown = ""
        self._span: tuple[int, int] | None = None
        self._is_typing = False
        self._replaces_all = True
        workspace.listen(self._follow)
        dom.on(self._area, "beforeinput", self._before_input)
        dom.on(self._area, "input", self._after_input)
        dom.on(self._area, "scroll", lambda _: self._sync_scroll())
        dom.on(self._area, "click", lambda _: self._caret_moved())
        dom.on(self._area, "keyup", lambda e: e.key.startswith(_CARET_KEYS) and self._caret_moved())
        dom.on(self._area, "copy", self._copy_all)
        dom.on(self._area, "cut", self._copy_all)
        dom.on_resize(self._area, lambda: self.highlight(self._span))

    @property
    def _is_preview(self) -> bool:
        return len(self._shown) < len(self._workspace.text)

    @property
    def lines(self) -> int:
        return self._shown.count("\n") + 1

    @property
    def _is_all_selected(self) -> bool:
        return bool(self._area.selectionEnd - self._area.selectionStart == self._area.textLength)

    def go_to(self, line: int, column: int) -> None:
        lines = self._shown.split("\n")
        if line > len(lines) or column > len(lines[line - 1]) + 1:
            toast.say(
                f"Line {line:,}, column {column:,} is beyond the preview. Mend it in the file."
            )
            return
        offset = sum(map(len, lines[: line - 1])) + line - 1 + column - 1
        self._area.focus()
        self._area.setSelectionRange(self._in_utf16(offset), self._in_utf16(offset))
        if self._shown:
            start = min(offset, len(self._shown) - 1)
            self._scroll_to(self._rectangle(start, start + 1))

    def highlight(self, span: tuple[int, int] | None) -> None:
        self._span = span = span if span and span[1] <= len(self._shown) else None
        self._highlight.hidden = span is None
        if span:
            box = self._rectangle(*span)
            self._highlight.style.cssText = "left:{}px;top:{}px;width:{}px;height:{}px".format(*box)
            self._highlight.dataset.text = self._shown[span[0] : span[1]]
            self._scroll_to(box)

    def _rectangle(self, start: int, end: int) -> tuple[float, float, float, float]:
        text, extent = self._mirror_text.firstChild, dom.document.createRange()
        extent.setStart(text, self._in_utf16(start))
        extent.setEnd(text, self._in_utf16(end))
        box, frame = extent.getBoundingClientRect(), self._mirror.getBoundingClientRect()
        left, top = box.left - frame.left - 1, box.top - frame.top - 1 + self._mirror.scrollTop
        return left, top, box.width, box.height

    def _scroll_to(self, box: tuple[float, float, float, float]) -> None:
        area, (_, top, _, height) = self._area, box
        if not area.scrollTop <= top <= area.scrollTop + area.clientHeight - height:
            area.scrollTop = top - area.clientHeight / 2
        self._sync_scroll()

    def _sync_scroll(self) -> None:
        self._mirror.scrollTop = self._area.scrollTop

    def _in_utf16(self, offset: int) -> int:
        """The browser counts an emoji as two characters, and Python as one."""
        if self._shown.isascii():
            return offset
        return offset + sum(char > "\uffff" for char in self._shown[:offset])

    def _caret(self, text: str) -> int:
        units: int = self._area.selectionStart
        if text.isascii():
            return units
        before = text.encode("utf-16-le", "surrogatepass")[: 2 * units]
        return len(before.decode("utf-16-le", "surrogatepass"))

    def _caret_moved(self) -> bool:
        if self._area.selectionStart == self._area.selectionEnd:
            self.on_caret(self._caret(self._shown))
        return True

    def _copy_all(self, event: dom.Event) -> None:
        """All of a preview stands for all of the input."""
        if self._is_preview and self._is_all_selected:
            event.preventDefault()
            event.clipboardData.setData("text/plain", self._workspace.text)
            if event.type == "cut":
                self._workspace.replace("")

    def _before_input(self, event: dom.Event) -> None:
        area, kind = self._area, event.inputType
        data = "" if dom.is_none(event.data) else event.data
        is_whole = self._is_all_selected
        self._replaces_all = is_whole
        self._is_typing = not (is_whole and len(data) > 1)
        if kind in ("historyUndo", "historyRedo"):
            event.preventDefault()
            self._workspace.undo(redo=kind == "historyRedo")
        elif self._is_preview and not is_whole:
            event.preventDefault()
            toast.say(_NOT_EDITABLE)
        elif _is_too_long(data):
            event.preventDefault()
            start = self._caret(self._shown)
            end = start + area.selectionEnd - area.selectionStart
            self._workspace.replace(self._shown[:start] + data + self._shown[end:])
        elif kind == "insertText" and "\n" in data:
            # Chromium would insert it line by line, with an event, and so a solve, for each.
            event.preventDefault()
            area.setRangeText(data, area.selectionStart, area.selectionEnd, "end")
            self._after_input(event)

    def _after_input(self, event: dom.Event) -> None:
        if self._is_preview and not self._replaces_all:
            # An input method's edits cannot be prevented, only taken back.
            self._area.value = self._shown
            toast.say(_NOT_EDITABLE)
            return
        self._replaces_all = True
        text = self._area.value
        change = Change("typed", caret=self._caret(text)) if self._is_typing else Change("replaced")
        self._is_typing = False
        self._workspace.edit(text, change)

    def _follow(self, change: Change) -> None:
        text = shown = self._workspace.text
        note = ""
        if _is_too_long(text):
            shown = "\n".join(text[:_PREVIEW_CHARACTERS].split("\n")[:_PREVIEW_LINES])
            lines = counted(text.count("\n") + (not text.endswith("\n")), "line")
            note = (
                f"This is a preview. The whole input ({lines}, {len(text) / 1e6:.1f} MB) is used."
            )
        dom.show_text("preview-note", note)
        previous, self._shown = self._shown, shown
        if self._area.value != shown:
            self._area.value = shown
            is_edit = change.cause in ("undone", "played")
            caret = self._in_utf16(len(commonprefix([previous, shown]))) if is_edit else 0
            self._area.setSelectionRange(caret, caret)
        if shown != previous:
            self._mirror_text.textContent = shown
        if change.cause in ("replaced", "linked"):
            self._area.scrollTop = 0


def _is_too_long(text: str) -> bool:
    return len(text) > _MOST_CHARACTERS or text.count("\n") > _MOST_LINES
