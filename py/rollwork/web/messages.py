"""Errors and notes under the input."""

from rollwork.problems.catalogue import PROBLEMS
from rollwork.reading.errors import Note
from rollwork.sentences import Sentence, tr
from rollwork.web import dom
from rollwork.web.page import Page

_LEVELS = {"error": tr("Error"), "note": tr("Note")}


class Messages:
    def __init__(self, page: Page) -> None:
        self._page = page
        page.on("messages", "click", self._click)

    def render(self) -> None:
        session, now = self._page.session, self._page.session.input
        remarks = [("note", note) for note in now.document.notes] if now.document else []
        is_a_name = now.is_a_name and not now.is_being_typed
        error = Note(now.error.message, now.error.line, now.error.column) if now.error else None
        if error and not (now.is_being_typed or is_a_name):
            remarks = [("error", error)]
        unread = error and tr("This frame’s input has an error: {error}", error=_placed(error))
        dom.say("embed-error", session.complaint or unread)
        # Left alone when unchanged, or a screen reader would repeat it at every keystroke.
        if not dom.is_new("messages", session.complaint, remarks, is_a_name, now.alternatives):
            return
        items = [_message("p", "error", session.complaint)] if session.complaint else []
        for level, note in remarks:
            place = f"{note.line} {note.column}"
            items.append(_message("button", level, _placed(note), data_place=place))
        if is_a_name:
            advice = tr("This names a problem. Choose it below, or paste its input.")
            items.append(_message("p", "note", advice))
        if now.alternatives:
            buttons = (
                dom.make("button", tr("Use {problem}", problem=each.name), data_problem=each.id)
                for each in now.alternatives
            )
            items.append(dom.make("div", *buttons, class_="row"))
        dom.by_id("messages").replaceChildren(*items)

    def _click(self, event: dom.Event) -> None:
        if offer := dom.closest(event, "[data-problem]"):
            self._page.session.read_as(PROBLEMS[offer.dataset.problem])
            self._page.focus("problem")


def _placed(note: Note) -> Sentence:
    message, line, column = note
    return tr("line {line}, column {column}: {what}", line=line, column=column, what=message)


def _message(tag: str, level: str, text: str, **attributes: str) -> dom.Element:
    """The level's name is an attribute, which the style shows, so that the text is the message."""
    name = _LEVELS[level]
    return dom.make(tag, text, class_="message", data_level=level, data_name=name, **attributes)
