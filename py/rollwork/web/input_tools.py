"""The tools above the input: examples, random inputs, files, Clear and Undo."""

from collections.abc import Mapping
from random import getrandbits
from typing import TYPE_CHECKING

from rollwork.problems.catalogue import PROBLEMS
from rollwork.reading.errors import InputError
from rollwork.sentences import tr
from rollwork.session.hand import Hand
from rollwork.web import dom, transfer
from rollwork.web.lazy_parts import Lazy
from rollwork.web.other_problems import OtherProblems
from rollwork.web.page import Page
from rollwork.web.recent import on_choice

if TYPE_CHECKING:
    from rollwork.problems.kit import AnyKit

_ORIGINS = {
    "example": tr("An example: paste over it"),
    "random": tr("Random"),
    "counterexample": tr("From the checker"),
}


def _kits() -> "Mapping[str, AnyKit]":
    from rollwork.problems.kits import KITS

    return KITS


class InputTools:
    def __init__(self, page: Page, hand: Hand, others: OtherProblems) -> None:
        self._others = others
        self._page, self._session, self._hand = page, page.session, hand
        self._kits = Lazy(page, ["tests"], _kits)
        on_choice(page, "examples", self._take_from_menu)
        page.on_click("random", self._random)
        page.on_click("clear", self._clear)
        page.on_click("undo", hand.undo)
        page.on_click("open", dom.by_id("input-file").click)
        page.on("input-file", "change", lambda e: self._open(transfer.take_file(e.target)))
        dom.listen(dom.document, "keydown", self._undo_key)
        for event in "dragover", "dragleave", "drop":
            dom.listen(dom.document, event, self._drag)

    def render(self) -> None:
        now = self._session.input
        dom.put("undo", disabled=not self._hand.can_undo)
        dom.say("origin", None if now.is_blank else _ORIGINS.get(now.origin))
        problem = self._session.from_files
        files = problem.files if problem and problem.id == now.files_id else None
        dom.put("random", disabled=bool(now.files_id) and not (files and files.generators))
        dom.put("examples", disabled=bool(now.files_id) and not (files and files.inputs))
        if now.files_id and dom.is_new("examples", files):
            names = [(name, name) for name, _ in files.inputs] if files else []
            dom.set_options(dom.by_id("examples"), [("", tr("Examples")), *names])
        elif not now.files_id and dom.is_new("examples", now.problem):
            examples = enumerate(now.problem.examples)
            options = [
                ("", tr("Examples")),
                *((f"{now.problem.id} {index}", example.title) for index, example in examples),
                ("small", tr("Random, small")),
                ("max", tr("Random, the largest allowed")),
            ]
            dom.set_options(dom.by_id("examples"), options)

    def _take_from_menu(self, value: str) -> None:
        name, _, index = value.partition(" ")
        if self._session.input.files_id:
            self._others.panel.then(lambda panel: panel.supply(value))
        elif problem := PROBLEMS.get(name):
            self._session.supply(problem.examples[int(index)].text, problem, "example")
        else:
            self._random(largest=name == "max")
        # The player's keys are what is wanted next.
        self._page.focus("play")

    def _random(self, *, largest: bool = False) -> None:
        problem = self._session.input.problem

        def supply(kits: "Mapping[str, AnyKit]") -> None:
            text = kits[problem.id].generate(getrandbits(32), largest=largest)
            self._session.supply(text, problem, "random")

        if self._session.input.files_id:
            self._others.panel.then(lambda panel: panel.supply(""))
        else:
            self._kits.then(supply)

    def _clear(self) -> None:
        self._session.replace("")
        self._page.focus("input")

    def _undo_key(self, event: dom.Event) -> None:
        """Setting a textarea's value wipes the browser's own undo, so ours stands in for it."""
        key = getattr(event, "key", "").lower()
        is_undo = key in ("z", "y") and (event.ctrlKey or event.metaKey) and not event.altKey
        has_its_own = dom.closest(
            event, "textarea:not(#input), input[type=number], #problem-search"
        )
        if is_undo and not (has_its_own or self._session.mode == "class"):
            event.preventDefault()
            self._page.act(lambda: self._hand.undo(redo=key == "y" or event.shiftKey))

    def _drag(self, event: dom.Event) -> None:
        if event.defaultPrevented or "Files" not in list(event.dataTransfer.types):
            return
        event.preventDefault()
        dom.document.body.toggleAttribute("data-dropping", event.type == "dragover")
        if event.type == "drop" and (files := list(event.dataTransfer.files)):
            # They can be asked for only during the event.
            entries = [
                entry for item in event.dataTransfer.items if (entry := item.webkitGetAsEntry())
            ]
            if any(entry.isDirectory for entry in entries):
                self._others.panel.then(lambda p: self._page.spawn(p.open_dropped(entries)))
            elif len(files) > 1:
                self._page.act(lambda: self._others.open_files(files))
            else:
                self._page.spawn(self._open(files[0]))

    async def _open(self, file: dom.Element | None) -> None:
        if file is None:
            return
        try:
            self._session.replace(await transfer.read_file(self._page, file))
        except InputError as error:
            self._session.complaint = transfer.not_opened(file, error)
        else:
            self._session.notices.say(tr("Opened {file}.", file=file.name[:80]))
