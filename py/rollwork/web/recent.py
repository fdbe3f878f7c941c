"""The menu of recent inputs, and what the menu of recent code shares with it."""

from collections.abc import Callable, Sequence

from rollwork.sentences import Sentence, tr, translated
from rollwork.session.labels import input_labels
from rollwork.session.recent import Entry
from rollwork.web import dom
from rollwork.web.page import Page
from rollwork.web.storage import ask_to_persist


class RecentInputs:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._has_asked = False
        on_choice(page, "recent", self._open)
        page.on(dom.window, "storage", lambda _: self._refresh())
        page.on_click("forget", self._forget)
        page.on_click("forget-all", self._session.delete_everything)

    def render(self) -> None:
        recent, shown = self._session.recent, self._session.kept.entry
        dom.put("forget", disabled=shown is None)
        if recent.has_grown and not self._has_asked:
            # Not sooner: Firefox puts the question to the user.
            self._has_asked = True
            self._page.spawn(ask_to_persist())
        if dom.is_new("recent", recent.changes):
            entries = recent.newest_first("input")
            show_entries("recent", tr("Recent"), entries, input_labels(entries))
        dom.put("forget-all", disabled=not recent.everything() and self._session.progress.is_empty)

    def _refresh(self) -> None:
        self._session.recent.refresh()
        self._session.progress.refresh()

    def _open(self, id: str) -> None:
        self._session.open_entry(id)
        self._page.focus("play")

    def _forget(self) -> None:
        if entry := self._session.kept.entry:
            self._session.delete_entries([entry])


def show_entries(
    menu: str, heading: Sentence, entries: Sequence[Entry], labels: Sequence[Sentence]
) -> None:
    """Only what has changed reaches the browser: a keystroke changes one label of perhaps many."""
    options = [("", heading), *zip((entry.id for entry in entries), labels, strict=True)]
    changed = [at for at, (_, label) in enumerate(options) if dom.is_new((menu, at), label)]
    if dom.is_new((menu, "values"), [value for value, _ in options]):
        dom.set_options(dom.by_id(menu), options)
    else:
        for at in changed:
            dom.by_id(menu).options.item(at).textContent = translated(options[at][1])
    dom.put(menu, disabled=not entries)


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
