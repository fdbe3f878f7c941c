"""The code editor: prism-code-editor, loaded when the panel is first opened."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import js_import

from rollwork.web import dom
from rollwork.web.later import SETTINGS, absolute


class Editor:
    def __init__(self, modules: dict[str, Any], on_edit: Callable[[], None]) -> None:
        self._commands = commands = modules["commands"]
        self._utils = modules["utils"]
        self._history = commands.editHistory()
        self._editor = modules["core"].createEditor(
            dom.by_id("editor"),
            dom.to_js({"language": "python", "tabSize": 4, "value": ""}),
            commands.editorCommands(commands.defaultKeymap),
            self._history,
        )
        self._editor.on("update", create_proxy(lambda *_: on_edit()))
        area = self._editor.textarea
        area.id = "code"
        area.setAttribute("aria-labelledby", "code-title")
        area.setAttribute("aria-describedby", "editor-help")
        dom.on(area, "keydown", self._key)
        dom.on(area, "blur", lambda _: commands.setIgnoreTab(False))

    @classmethod
    async def load(cls, on_edit: Callable[[], None]) -> "Editor":
        parts = {name: absolute(address) for name, address in SETTINGS["editor"].items()}
        dom.document.head.append(dom.make("link", rel="stylesheet", href=parts.pop("layout")))
        modules = dict(zip(parts, await js_import(*parts.values()), strict=True))
        return cls(modules, on_edit)

    @property
    def code(self) -> str:
        return str(self._editor.value)

    def replace(self, text: str) -> None:
        """As one edit, which can be undone."""
        self._utils.insertText(self._editor, text, 0, self._editor.textarea.textLength, 0)
        self._editor.container.scrollTop = 0

    def start_afresh(self, text: str) -> None:
        self._editor.setOptions(dom.to_js({"value": text}))
        self._history.clear()

    def _key(self, event: dom.Event) -> None:
        """Tab indents, so Escape and then Tab is the way out."""
        if event.key not in ("Tab", "Shift") and not event.ctrlKey:
            self._commands.setIgnoreTab(event.key == "Escape")
