"""The code editor: prism-code-editor, loaded when the panel is first opened."""

from collections.abc import Callable, Mapping
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import js_import

from rollwork.checking.findings import Blame
from rollwork.sentences import tr
from rollwork.session.check.code import Code
from rollwork.web import dom
from rollwork.web.check.line_note import LineNote
from rollwork.web.lazy_parts import SETTINGS
from rollwork.web.toast import NARROW

_MARGIN = 20
"""Pixels of code to be seen on each side of a line that is brought into view."""


class Editor:
    def __init__(self, modules: dict[str, Any], code: Code, on_edit: Callable[[], None]) -> None:
        self._code, self._on_edit = code, on_edit
        self._commands = commands = modules["commands"]
        self._utils = modules["utils"]
        self._history = commands.editHistory()
        self._editor = modules["core"].createEditor(
            dom.by_id("editor"),
            dom.to_js({"language": code.language, "tabSize": 4, "value": code.text}),
            commands.editorCommands(commands.defaultKeymap),
            self._history,
        )
        self._note = LineNote(self._editor)
        self._shown = code.text, code.language, code.opened
        self._replaces_all = self._is_following = False
        self._editor.on("update", create_proxy(lambda *_: self._edited()))
        area = self._editor.textarea
        area.id = "code"
        area.setAttribute("aria-describedby", "editor-help")
        dom.listen(area, "beforeinput", self._before_input)
        dom.listen(area, "keydown", self._key)
        dom.listen(area, "blur", lambda _: commands.setIgnoreTab(False))

    @classmethod
    async def load(cls, code: Code, on_edit: Callable[[], None]) -> "Editor":
        parts = {name: dom.absolute(address) for name, address in SETTINGS["editor"].items()}
        dom.document.head.append(dom.make("link", rel="stylesheet", href=parts.pop("layout")))
        modules = dict(zip(parts, await js_import(*parts.values()), strict=True))
        return cls(modules, code, on_edit)

    def render(
        self, marks: Mapping[int, str], line_in_view: int | None, note: Blame | None
    ) -> None:
        """`marks` has a kind for some lines, which the style shows."""
        code, editor = self._code, self._editor
        dom.mark("code", "aria-label", tr("Your code"))
        dom.mark("code", "placeholder", tr("Paste your solution here."))
        (text, language, opened), self._shown = self._shown, (code.text, code.language, code.opened)
        self._is_following = True
        if opened != code.opened:
            editor.setOptions(dom.to_js({"value": code.text, "language": code.language}))
            self._history.clear()
        else:
            if language != code.language:
                editor.setOptions(dom.to_js({"language": code.language}))
            if text != code.text:  # As one edit, which can be undone.
                focused = dom.document.activeElement
                self._utils.insertText(editor, code.text, 0, editor.textarea.textLength, 0)
                editor.container.scrollTop = 0
                dom.focus_in_place(focused)
        self._is_following = False
        self._note.show(note, is_current=bool(marks))
        if dom.is_new("marks", marks, line_in_view, self._shown):
            self._mark(marks, line_in_view)

    def _mark(self, marks: Mapping[int, str], line_in_view: int | None) -> None:
        box, lines = self._editor.container, self._editor.lines
        for line in box.querySelectorAll("[data-mark]"):
            line.removeAttribute("data-mark")
        for number, kind in marks.items():
            if 0 < number < lines.length:
                lines.item(number).dataset.mark = kind
        if line_in_view and line_in_view < lines.length:
            top, height = lines.item(line_in_view).offsetTop, lines.item(line_in_view).offsetHeight
            height += self._note.height_under(line_in_view)
            if (
                not box.scrollTop + _MARGIN
                <= top
                <= box.scrollTop + box.clientHeight - height - _MARGIN
            ):
                box.scrollTop = top - (box.clientHeight - height) / 2
            if dom.matches(NARROW):
                self._skip_indentation(lines.item(line_in_view))

    def _skip_indentation(self, line: dom.Element) -> None:
        """As much of it as keeps the rest of the line out of view."""
        box, text = self._editor.container, line.textContent.rstrip().expandtabs(4)
        span = dom.document.createRange()
        span.selectNodeContents(line)
        edges, box_left = span.getBoundingClientRect(), box.getBoundingClientRect().left
        overhang = edges.right + box.scrollLeft + _MARGIN - box_left - box.clientWidth
        indentation = edges.width * (len(text) - len(text.lstrip())) / max(1, len(text))
        box.scrollLeft = max(0, min(overhang, indentation))

    def _before_input(self, event: dom.Event) -> None:
        area, data = self._editor.textarea, "" if dom.is_none(event.data) else event.data
        self._replaces_all = area.selectionEnd - area.selectionStart == area.textLength
        is_whole_program = data.count("\n") > 1 and area.selectionEnd == area.selectionStart
        if is_whole_program and not self._is_following and self._code.takes_whole(data):
            event.preventDefault()
            self._code.replace(data)
            self._on_edit()

    def _edited(self) -> None:
        text = str(self._editor.value)
        if not self._is_following and text != self._code.text:
            (self._code.replace if self._replaces_all else self._code.edit)(text)
            self._shown = text, *self._shown[1:]
            self._on_edit()
        self._replaces_all = False

    def _key(self, event: dom.Event) -> None:
        """Tab indents, so Escape and then Tab is the way out."""
        if event.key not in ("Tab", "Shift") and not event.ctrlKey:
            self._commands.setIgnoreTab(event.key == "Escape")
