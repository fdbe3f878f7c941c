"""The solution in the editor: its draft, its starter, and opening a file."""

import asyncio
from collections.abc import Callable

from rollwork.problems.problem import AnyProblem
from rollwork.problems.starters.python import STARTERS
from rollwork.reading.errors import InputError
from rollwork.saving.drafts import Drafts
from rollwork.web import dom, toast, transfer
from rollwork.web.check.editor import Editor

_LARGEST_FILE = 200_000


class Solution:
    def __init__(self, drafts: Drafts, problem: AnyProblem, on_edit: Callable[[], None]) -> None:
        self._on_edit = on_edit
        self._drafts = drafts
        self._problem = problem
        self._editor: Editor | None = None
        self._has_warned = False
        self._left_behind = ""
        self.opening: asyncio.Task[None] | None = None
        """A file on its way into the editor, which a check must wait for."""
        dom.on_click("starter", lambda: self._replace(STARTERS[self._problem.id], "the starter"))
        dom.on_click("bring-over", self._bring_over)
        dom.on("code-file", "change", lambda e: self._begin_opening(transfer.take_file(e.target)))
        dom.on("editor", "drop", self._drop)

    @property
    def is_loaded(self) -> bool:
        return self._editor is not None

    @property
    def code(self) -> str:
        return self._editor.code if self._editor else ""

    async def load(self) -> None:
        self._editor = await Editor.load(self._save)
        self.switch_to(self._problem)

    def switch_to(self, problem: AnyProblem) -> None:
        previous, self._problem = self._problem, problem
        dom.by_id("code-title").textContent = f"Your Python for {problem.name}"
        if self._editor:
            draft = self._drafts.code(problem.id)
            self._editor.start_afresh(STARTERS[problem.id] if draft is None else draft)
            # Code that was pasted before its input has just gone out of view.
            self._left_behind = "" if draft else self._drafts.code(previous.id) or ""
            offer = f"Bring over your code from {previous.name}"
            dom.show_text("bring-over", self._left_behind and offer)

    def _bring_over(self) -> None:
        self._replace(self._left_behind, "the other problem’s")
        dom.by_id("code").focus()

    def _save(self) -> None:
        self._on_edit()
        problem, drafts = self._problem, self._drafts
        if self._editor is None or self.code == (drafts.code(problem.id) or STARTERS[problem.id]):
            return
        dom.show_text("bring-over", "")
        if not drafts.save_code(problem.id, self.code) and not self._has_warned:
            self._has_warned = True
            toast.say(
                "This browser’s storage is blocked or full, so a reload would lose this code."
            )

    def _replace(self, code: str, name: str) -> None:
        if self._editor is None:
            return
        problem, old = self._problem, self.code
        self._editor.replace(code)

        def put_back() -> None:
            self._drafts.save_code(problem.id, old)
            self.switch_to(self._problem)

        if old.strip() not in ("", STARTERS[problem.id].strip(), code.strip()):
            toast.say(f"Replaced your code with {name}.", "Undo", put_back)

    def _drop(self, event: dom.Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            dom.document.body.removeAttribute("data-dropping")
            self._begin_opening(event.dataTransfer.files.item(0))

    def _begin_opening(self, file: dom.Element | None) -> None:
        if file is not None:
            self.opening = dom.spawn(self._open(file))

    async def _open(self, file: dom.Element) -> None:
        name = file.name[:80]
        if file.size > _LARGEST_FILE:
            toast.say(f"{name} is too large for a solution: over 200 kB.")
            return
        try:
            self._replace(await transfer.read_file(file), name)
        except InputError as error:
            toast.say(f"{name} was not opened: {error}")
