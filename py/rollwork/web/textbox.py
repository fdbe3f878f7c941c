"""The textarea: typing and pasting into it, and its caret."""

from os.path import commonprefix

from rollwork.sentences import tr, trn
from rollwork.web import dom
from rollwork.web.highlight import Highlight, in_utf16
from rollwork.web.page import Page, Timer

# Chromium needs seconds to lay out a textarea of 100,000 lines, so beyond these it shows a preview.
_MOST_LINES = 3_000
_MOST_CHARACTERS = 100_000
_PREVIEW_LINES = 200
_PREVIEW_CHARACTERS = 10_000
_NOT_EDITABLE = tr("A preview cannot be edited. Select all and paste, or Clear it.")
_CARET_KEYS = ("Arrow", "Home", "End", "Page")
_PAUSE = 0.7
"""A pause in typing: errors wait for one, and one separates two steps of undo."""


class Textbox:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._area = dom.by_id("input")
        self._highlight = Highlight()
        self._shown = ""
        self._is_typing = False
        self._replaces_all = True
        self._pausing = Timer(page, self._session.input.settle)
        dom.listen(self._area, "beforeinput", self._before_input)
        page.on(self._area, "input", lambda _: self._after_input())
        page.on(self._area, "click", lambda _: self._caret_moved())
        page.on(
            self._area, "keyup", lambda e: e.key.startswith(_CARET_KEYS) and self._caret_moved()
        )
        page.on(self._area, "copy", self._copy_all)
        page.on(self._area, "cut", self._copy_all)
        page.on("messages", "click", self._go_to_message)

    def render(self) -> None:
        session = self._session
        if dom.is_new("textbox", session.changes):
            self._show_text()
            if session.is_reading:
                self._page.after_paint(session.finish_reading)
        if dom.is_new("span", session.input.document, session.player.traces, session.player.step):
            self._highlight.show(self._shown, self._span())

    def _show_text(self) -> None:
        text = shown = self._session.input.text
        note, cause = None, self._session.change.cause
        if _is_too_long(text):
            shown = "\n".join(text[:_PREVIEW_CHARACTERS].split("\n")[:_PREVIEW_LINES])
            note = trn(
                "This is a preview. The whole input ({count:,} line, {size:.1f} MB) is used.",
                "This is a preview. The whole input ({count:,} lines, {size:.1f} MB) is used.",
                text.count("\n") + (not text.endswith("\n")),
                size=len(text) / 1e6,
            )
        dom.say("preview-note", note)
        previous, self._shown = self._shown, shown
        is_edit = cause in ("typed", "undone", "played")
        if self._area.value != shown:
            self._area.value = shown
            caret = in_utf16(shown, len(commonprefix([previous, shown]))) if is_edit else 0
            self._area.setSelectionRange(caret, caret)
        if not is_edit:
            self._area.scrollTop = 0
        self._highlight.show(shown, None)
        dom.is_new("span")

    def _span(self) -> tuple[int, int] | None:
        player, document = self._session.player, self._session.input.document
        if document is None or player.document is not document or not player.traces:
            return None
        place = player.steps_at(player.step)[0].place
        # Finding a place far beyond a preview would be slow, and there is nothing to mark.
        if place and document.row(player.case, place) <= self._shown.count("\n"):
            return document.span(player.case, place)
        return None

    @property
    def _is_preview(self) -> bool:
        return len(self._shown) < len(self._session.input.text)

    @property
    def _selected(self) -> int:
        return int(self._area.selectionEnd - self._area.selectionStart)

    def _caret(self, text: str, *, at_end: bool = False) -> int:
        """Where the selection starts or ends, in characters. The browser counts UTF-16 units."""
        units: int = self._area.selectionEnd if at_end else self._area.selectionStart
        if text.isascii():
            return units
        before = text.encode("utf-16-le", "surrogatepass")[: 2 * units]
        return len(before.decode("utf-16-le", "surrogatepass"))

    def _caret_moved(self) -> bool:
        if not self._selected and self._session.input.document:
            self._session.player.go_to_caret(self._caret(self._shown))
        return True

    def _go_to_message(self, event: dom.Event) -> None:
        message = dom.closest(event, "[data-place]")
        if message is None:
            return
        (line, column), lines = map(int, message.dataset.place.split()), self._shown.split("\n")
        if line > len(lines) or column > len(lines[line - 1]) + 1:
            self._session.notices.say(tr("That is beyond the preview. Mend it in the file."))
            return
        offset = sum(map(len, lines[: line - 1])) + line - 1 + column - 1
        self._area.focus()
        self._area.setSelectionRange(*[in_utf16(self._shown, offset)] * 2)
        if self._shown:
            start = min(offset, len(self._shown) - 1)
            self._highlight.scroll_to(start, start + 1)

    def _copy_all(self, event: dom.Event) -> None:
        """All of a preview stands for all of the input."""
        if self._is_preview and self._selected == self._area.textLength:
            event.preventDefault()
            event.clipboardData.setData("text/plain", self._session.input.text)
            if event.type == "cut":
                self._session.replace("")

    def _before_input(self, event: dom.Event) -> None:
        area, session, kind = self._area, self._session, event.inputType
        data = "" if dom.is_none(event.data) else event.data
        is_whole = self._replaces_all = self._selected == area.textLength
        is_pasted = kind.startswith("insertFrom") or (kind == "insertText" and len(data) > 2)
        # The first key after selecting everything is typing, but the old text is replaced.
        self._is_typing = not is_whole or (kind.startswith("insert") and len(data) < 2)
        if kind == "insertCompositionText":
            return
        if kind in ("historyUndo", "historyRedo"):
            session.undo(redo=kind == "historyRedo")
        elif (
            is_pasted
            and data
            and not self._selected
            and session.input.origin in ("example", "random")
        ):
            session.replace(data)
        elif self._is_preview and not is_whole:
            session.notices.say(_NOT_EDITABLE)
        elif _is_too_long(data):
            start = self._caret(self._shown)
            rest = "" if is_whole else self._shown[self._caret(self._shown, at_end=True) :]
            session.replace(self._shown[:start] + data + rest)
        elif kind == "insertText" and "\n" in data:
            # Chromium would insert it line by line, with an event, and so a solve, for each.
            area.setRangeText(data, area.selectionStart, area.selectionEnd, "end")
            self._after_input()
        else:
            return
        event.preventDefault()
        self._is_typing, self._replaces_all = False, True
        self._page.render()

    def _after_input(self) -> None:
        text = self._area.value
        if self._is_preview and not self._replaces_all:
            # An input method's edits cannot be prevented, only taken back.
            self._area.value = self._shown
            self._session.notices.say(_NOT_EDITABLE)
        elif self._is_typing:
            self._session.type(text, self._caret(text), over_all=self._replaces_all)
            self._pausing.start(_PAUSE)
        else:
            self._session.replace(text)
        self._is_typing, self._replaces_all = False, True


def _is_too_long(text: str) -> bool:
    return len(text) > _MOST_CHARACTERS or text.count("\n") > _MOST_LINES
