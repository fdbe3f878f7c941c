"""The tools above the input: examples, random inputs, files, Clear and Undo."""

from random import getrandbits

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.kits import KITS
from rollwork.reading.errors import InputError
from rollwork.saving.drafts import UNREAD, Drafts
from rollwork.web import dom, toast, transfer
from rollwork.web.messages import Messages
from rollwork.web.workspace import AUTO, Change, Workspace

_KEPT = {
    UNREAD: "The last text that could not be read",
    "earlier": "Your own earlier input for this problem",
}


class InputTools:
    def __init__(self, workspace: Workspace, drafts: Drafts, messages: Messages) -> None:
        self._workspace = workspace
        self._drafts = drafts
        self._messages = messages
        self._menu = dom.by_id("examples")
        self._listed: object = None
        workspace.listen(self._follow)
        dom.on(self._menu, "change", self._take_from_menu)
        dom.on(self._menu, "keydown", self._menu_key)
        dom.on_click("random", self._random)
        dom.on_click("clear", self._clear)
        dom.on_click("undo", workspace.undo)
        dom.on_click("open", dom.by_id("input-file").click)
        dom.on("input-file", "change", lambda e: self._open(transfer.take_file(e.target)))
        dom.on(dom.document, "keydown", self._undo_key)
        for event in "dragover", "dragleave", "drop":
            dom.on(dom.document, event, self._drag)

    def _follow(self, change: Change) -> None:
        dom.by_id("undo").disabled = not self._workspace.history.can_undo
        problem = self._workspace.problem
        kept = [(name, title) for name, title in _KEPT.items() if self._kept(name)]
        if self._listed == (problem, kept):
            return
        self._listed = problem, kept
        groups = [
            (each.name, [(f"{each.id} {n}", e.title) for n, e in enumerate(each.examples)])
            for each in sorted(PROBLEMS.values(), key=lambda each: each is not problem)
        ]
        groups[0][1].extend([("small", "Random, small"), ("max", "Random, the largest allowed")])
        if kept:
            groups.insert(1, ("Kept for you", kept))
        self._menu.replaceChildren(
            *dom.options([("", "Examples")]),
            *(dom.make("optgroup", *dom.options(items), label=label) for label, items in groups),
        )

    def _kept(self, name: str) -> str | None:
        if name == UNREAD:
            return self._drafts.input(UNREAD)
        return self._drafts.earlier(self._workspace.problem.id)

    def _menu_key(self, event: dom.Event) -> None:
        """On a closed menu these keys would pick an item at once, and so replace the input."""
        if dom.is_shortcut(event) or not hasattr(self._menu, "showPicker"):
            return
        if len(event.key) == 1 or event.key.startswith(("Arrow", "Page", "Home", "End")):
            event.preventDefault()
            self._menu.showPicker()

    def _take_from_menu(self, event: dom.Event) -> None:
        name, _, index = self._menu.value.partition(" ")
        self._menu.value = ""
        if name in PROBLEMS:
            self._workspace.supply(PROBLEMS[name].examples[int(index)].text, PROBLEMS[name])
        elif name in _KEPT:
            self._workspace.edit(self._kept(name) or "", Change("replaced"), AUTO)
        elif name:
            dom.by_id("busy").textContent = "Working…"
            dom.after_paint(lambda: self._random(largest=name == "max"))
        # The player's keys are what is wanted next.
        dom.focus_in_place(dom.by_id("play"))

    def _random(self, *, largest: bool = False) -> None:
        problem = self._workspace.problem
        self._workspace.supply(KITS[problem.id].generate(getrandbits(32), largest=largest))

    def _clear(self) -> None:
        if self._workspace.text:
            self._workspace.replace("")
        dom.by_id("input").focus()

    def _undo_key(self, event: dom.Event) -> None:
        """Setting a textarea's value wipes the browser's own undo, so ours stands in for it."""
        key = getattr(event, "key", "").lower()
        is_undo = key in ("z", "y") and (event.ctrlKey or event.metaKey) and not event.altKey
        if is_undo and not dom.closest(event, "textarea:not(#input), input[type=number]"):
            event.preventDefault()
            self._workspace.undo(redo=key == "y" or event.shiftKey)

    def _drag(self, event: dom.Event) -> None:
        if event.defaultPrevented or "Files" not in list(event.dataTransfer.types):
            return
        event.preventDefault()
        dom.document.body.toggleAttribute("data-dropping", event.type == "dragover")
        if event.type == "drop" and event.dataTransfer.files.length:
            dom.spawn(self._open(event.dataTransfer.files.item(0)))

    async def _open(self, file: dom.Element | None) -> None:
        if file is None:
            return
        try:
            self._workspace.replace(await transfer.read_file(file))
        except InputError as error:
            self._messages.add_error(f"{file.name[:80]} was not opened: {error}")
        else:
            toast.say(f"Opened {file.name[:80]}.")
