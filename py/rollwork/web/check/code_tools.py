"""The tools round the editor: its language, its recent code, its starter and opening a file."""

import asyncio

from rollwork.languages.catalogue import LANGUAGES
from rollwork.reading.errors import InputError
from rollwork.sentences import tr
from rollwork.session.check.code import Code
from rollwork.session.labels import code_labels
from rollwork.session.problem_ids import name_of
from rollwork.web import dom, transfer
from rollwork.web.page import Page
from rollwork.web.recent import on_choice, show_entries

_LARGEST_FILE = 200_000
_NAMES: dict[str, str] = {id: language.name for id, language in LANGUAGES.items()}


class CodeTools:
    def __init__(self, page: Page, code: Code) -> None:
        self._page, self._code = page, code
        self._opening: asyncio.Task[object] | None = None
        page.on("code-language", "change", lambda e: code.choose_language(e.target.value))
        on_choice(page, "recent-code", code.open_entry)
        page.on_click("starter", code.start_over)
        page.on_click("bring-over", self._bring_over)
        page.on_click("leave-demonstration", code.dismiss_guest)
        page.on("code-file", "change", lambda e: self._begin_opening(transfer.take_file(e.target)))
        page.on("editor", "drop", self._drop)
        page.on(dom.window, "pagehide", lambda _: code.leave())

    def render(self) -> None:
        code, recent = self._code, self._page.session.recent
        dom.set_value(dom.by_id("code-language"), code.language)
        session = self._page.session
        title = session.guest or tr("Your solution to {problem}", problem=code.problem.name)
        dom.put("code-title", textContent=title)
        # The picker names the demonstration.
        dom.mark("panel-check", "data-guest", code.is_guest and not session.demonstrated)
        dom.put("leave-demonstration", hidden=not code.is_guest)
        offer = None
        if (left := code.left_behind) and left.problem != code.problem.id:
            offer = tr("Bring over your code from {problem}", problem=name_of(left.problem))
        elif left and left.detail != code.language:
            offer = tr("Use the code just shown as {language}", language=_NAMES[code.language])
        dom.say("bring-over", offer)
        if dom.is_new("unsupported-code", code.text):
            other = code.unsupported
            dom.say("unsupported", other.in_page if other else None)
        if dom.is_new("recent-code", recent.changes):
            entries = recent.newest_first("code")
            show_entries("recent-code", tr("Earlier code"), entries, code_labels(entries, _NAMES))

    async def has_its_code(self) -> bool:
        """Waits for a file that is on its way into the editor. False if it does not arrive."""
        opening = self._opening
        return opening is None or opening.done() or bool(await asyncio.shield(opening))

    def _bring_over(self) -> None:
        self._code.bring_over()
        self._page.focus("code")

    def _drop(self, event: dom.Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            dom.document.body.removeAttribute("data-dropping")
            self._begin_opening(event.dataTransfer.files.item(0))

    def _begin_opening(self, file: dom.Element | None) -> None:
        if file is not None:
            self._opening = self._page.spawn(self._open(file))

    async def _open(self, file: dom.Element) -> bool:
        notices, name = self._page.session.notices, file.name[:80]
        if file.size > _LARGEST_FILE:
            notices.say(tr("{file} is too large for a solution: over 200 kB.", file=name))
            return False
        try:
            self._code.open_file(await transfer.read_file(self._page, file), name)
        except InputError as error:
            notices.say(transfer.not_opened(file, error))
            return False
        return True
