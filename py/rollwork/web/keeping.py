"""Keeping the input: drafts between visits, and share links."""

from rollwork.problems.catalogue import PROBLEMS
from rollwork.saving import links
from rollwork.saving.drafts import UNREAD, Drafts
from rollwork.web import dom, toast, transfer
from rollwork.web.messages import Messages
from rollwork.web.player import Player
from rollwork.web.workspace import AUTO, SLOW_LENGTH, Change, Workspace

_BLANK = "blank"


class LocalStore:
    """`localStorage`, which throws when it is blocked or full."""

    def get(self, key: str) -> str | None:
        try:
            value = dom.window.localStorage.getItem(key)
        except (dom.JsException, AttributeError):
            return None
        return None if dom.is_none(value) else str(value)

    def set(self, key: str, value: str) -> bool:
        try:
            dom.window.localStorage.setItem(key, value)
        except (dom.JsException, AttributeError):
            return False
        return True


class Keeper:
    def __init__(
        self, workspace: Workspace, drafts: Drafts, player: Player, messages: Messages
    ) -> None:
        self._workspace = workspace
        self._drafts = drafts
        self._player = player
        self._messages = messages
        self._linked_text: str | None = None
        """The text of an opened link, for as long as it is not edited."""
        self._is_from_link = self._is_supplied = self._has_warned = False
        self._saving = dom.Timer(self._save)
        workspace.listen(self._follow)
        dom.on_click("share", self._share)
        dom.on(dom.window, "hashchange", lambda _: self._open_link())
        dom.on(dom.window, "pagehide", lambda _: self._finish_saving())

    def restore(self) -> None:
        """Fill the page: with what was pasted while it loaded, a link, a draft or an example."""
        pasted = dom.by_id("input").value
        name, choice = self._drafts.last()
        text = "" if name == _BLANK else self._drafts.input(name or _BLANK)
        if text is None:
            text, choice = self._workspace.problem.examples[0].text, AUTO
        self._workspace.edit(text, Change("restored"), choice if choice in PROBLEMS else AUTO)
        self._open_link()
        if pasted:
            self._workspace.edit(pasted, Change("replaced"), AUTO)

    def _open_link(self) -> None:
        try:
            link = links.decode(dom.window.location.hash.removeprefix("#"))
            if link and link.problem not in (AUTO, *PROBLEMS):
                raise links.LinkError("This link is for a problem that this page does not have.")
        except links.LinkError as error:
            self._messages.add_error(str(error))
            return
        if link:
            self._finish_saving()
            change = Change("linked", link.case, link.step)
            if link.problem == AUTO:
                self._workspace.edit(link.text, change, AUTO)
            else:
                self._workspace.replace(link.text, PROBLEMS[link.problem], change)

    def _follow(self, change: Change) -> None:
        text = self._workspace.text
        if change.cause == "linked":
            self._linked_text, self._is_from_link = text, True
        if change.cause == "restored" or text == self._linked_text:
            return
        self._linked_text = None
        self._is_supplied = change.is_supplied
        if dom.window.location.hash:
            self._set_fragment("")
        if len(text) < SLOW_LENGTH:
            self._save()
        elif self._workspace.is_settled:
            self._saving.start(0.5)

    def _finish_saving(self) -> None:
        if self._saving.is_set:
            self._save()

    def _save(self) -> None:
        self._saving.cancel()
        workspace, drafts = self._workspace, self._drafts
        name = workspace.problem.id if workspace.document else UNREAD if workspace.error else _BLANK
        if workspace.document:
            self._make_room(name)
        is_saved = name == _BLANK or drafts.save_input(
            name, workspace.text, is_supplied=self._is_supplied
        )
        if not (is_saved and drafts.save_last(name, workspace.choice)) and not self._has_warned:
            self._has_warned = True
            toast.say(
                "This browser’s storage is blocked or full, so a reload would lose this input."
            )

    def _make_room(self, problem: str) -> None:
        """Text that is not the user's own must not cost them their draft."""
        is_from_link, self._is_from_link = self._is_from_link, False
        is_given = is_from_link or self._is_supplied
        if is_given and self._drafts.input(problem) != self._workspace.text:
            draft = self._drafts.set_aside(problem)
            if draft and is_from_link:
                back = "Back to my old draft"
                toast.say(
                    "This input is now your draft.", back, lambda: self._workspace.replace(draft)
                )

    async def _share(self) -> None:
        workspace, player = self._workspace, self._player
        step = player.step if player.is_inputs_run else 0
        place = (player.case, step) if workspace.document else (0, 0)
        problem = workspace.problem.id if workspace.document else workspace.choice
        try:
            self._set_fragment("#" + links.encode(links.Link(problem, workspace.text, *place)))
        except links.LinkError as error:
            toast.say(str(error))
            return
        await transfer.copy(
            dom.window.location.href,
            "Copied a link to this input and step.",
            "The link is in the address bar.",
        )

    def _set_fragment(self, fragment: str) -> None:
        location = dom.window.location
        dom.window.history.replaceState(None, "", location.pathname + location.search + fragment)
