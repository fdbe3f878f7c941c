"""Errors and notes under the input. Clicking one puts the caret on it."""

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.detection import UndetectedError, read
from rollwork.problems.problem import AnyProblem
from rollwork.reading.errors import InputError, Note
from rollwork.web import dom
from rollwork.web.textbox import Textbox
from rollwork.web.workspace import AUTO, Change, Workspace


class Messages:
    def __init__(self, workspace: Workspace, textbox: Textbox) -> None:
        self._workspace = workspace
        self._textbox = textbox
        self._list = dom.by_id("messages")
        self._shown: object = None
        workspace.listen(self._follow)
        dom.on(self._list, "click", self._click)

    def add_error(self, text: str) -> None:
        """An error about something other than the text. It goes with the next change."""
        self._shown = None
        self._follow(Change("restored"))
        self._shown = None
        self._list.prepend(dom.make("p", text, class_="message", data_level="error"))

    def _follow(self, change: Change) -> None:
        document, error = self._workspace.document, self._workspace.error
        remarks = [("note", note) for note in document.notes] if document else []
        offers: list[AnyProblem] = []
        if error and self._workspace.is_settled:
            remarks = [("error", Note(error.message, error.line, error.column))]
            offers = self._better_choices(error)
        # Left alone when unchanged, or a screen reader would repeat it at every keystroke.
        if self._shown == (remarks, offers):
            return
        self._shown = remarks, offers
        self._list.replaceChildren(
            *(
                dom.make(
                    "button",
                    f"line {line}, column {column}: {message}",
                    class_="message",
                    data_level=level,
                    data_place=f"{line} {column}",
                )
                for level, (message, line, column) in remarks
            )
        )
        if offers:
            buttons = (dom.make("button", f"Read as {p.name}", data_problem=p.id) for p in offers)
            self._list.append(dom.make("div", *buttons, class_="row"))

    def _better_choices(self, error: InputError) -> list[AnyProblem]:
        if self._workspace.choice != AUTO:
            try:
                return [read(self._workspace.text).problem]
            except InputError as detection_error:
                error = detection_error
        is_ambiguous = isinstance(error, UndetectedError) and len(error.suspects) > 1
        return list(error.suspects) if isinstance(error, UndetectedError) and is_ambiguous else []

    def _click(self, event: dom.Event) -> None:
        if message := dom.closest(event, "[data-place]"):
            self._textbox.go_to(*map(int, message.dataset.place.split()))
        elif offer := dom.closest(event, "[data-problem]"):
            self._workspace.replace(self._workspace.text, PROBLEMS[offer.dataset.problem])
            dom.by_id("problem").focus()
