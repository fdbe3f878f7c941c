"""The menu of recent inputs, and the labels that the menu of recent code shares."""

from collections.abc import Callable, Sequence

from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import Sentence, tr, translated, verbatim
from rollwork.session.recent import Entry
from rollwork.web import dom
from rollwork.web.page import Page

_LONGEST_PREVIEW = 36


class RecentInputs:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        on_choice(page, "recent", self._open)
        page.on(dom.window, "storage", lambda _: self._session.recent.refresh())
        page.on_click("forget", self._forget)
        page.on_click("forget-all", self._session.delete_everything)

    def render(self) -> None:
        recent, shown = self._session.recent, self._session.entry
        dom.put("forget", disabled=shown is None)
        if dom.is_new("recent", recent.changes):
            entries = recent.newest_first("input")
            show_entries("recent", [(entry.id, describe(entry)) for entry in entries])
            dom.put("forget-all", disabled=not recent.everything())

    def _open(self, id: str) -> None:
        self._session.open_entry(id)
        self._page.focus("play")

    def _forget(self) -> None:
        if entry := self._session.entry:
            self._session.delete_entries([entry])


def describe(entry: Entry, text: str = "") -> Sentence:
    preview = " / ".join(filter(None, map(str.strip, (text or entry.text)[:200].split("\n"))))
    preview = preview[:_LONGEST_PREVIEW] + "…" * (len(preview) > _LONGEST_PREVIEW)
    if problem := PROBLEMS.get(entry.problem):
        return tr("{problem}: {text}", problem=problem.name, text=preview)
    return verbatim(preview)


def show_entries(menu: str, options: Sequence[dom.Option]) -> None:
    """Only what has changed reaches the browser: a keystroke changes one label of perhaps many."""
    options = [("", tr("Recent")), *options]
    if dom.is_new((menu, "values"), [value for value, _ in options]):
        dom.set_options(dom.by_id(menu), options)
    elif options[1:]:
        dom.by_id(menu).options.item(1).textContent = translated(options[1][1])
    dom.put(menu, disabled=not options[1:])


def on_choice(page: Page, menu: str, action: Callable[[str], object]) -> None:
    """For a `select` that is a menu of actions, and so always shows its heading."""
    select = dom.by_id(menu)

    def choose(_: dom.Event) -> None:
        value, select.value = select.value, ""
        if value:
            action(value)

    def key(event: dom.Event) -> None:
        """On a closed menu these keys would pick an item at once, and so replace the text."""
        is_picking = len(event.key) == 1 or event.key.startswith(("Arrow", "Page", "Home", "End"))
        if is_picking and not dom.is_shortcut(event) and hasattr(select, "showPicker"):
            event.preventDefault()
            select.showPicker()

    page.on(select, "change", choose)
    dom.listen(select, "keydown", key)
