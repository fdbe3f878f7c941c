"""The search box, which works as the ARIA pattern for a combobox describes."""

from rollwork.languages.workers import UnavailableError
from rollwork.sentences import Sentence, tr, trn
from rollwork.session.any_problem.search import Found, Search
from rollwork.web import dom
from rollwork.web.any_problem import collection, parts
from rollwork.web.page import Page

_KINDS = {
    "built-in": tr("Built in"),
    "needs-files": tr("Needs your files"),
    "missing": tr("Not here: bring a reference"),
}


class SearchBox:
    def __init__(self, page: Page) -> None:
        self._page, self._box = page, dom.by_id("problem-search")
        self._search = Search()
        self._is_fetching = self._has_index = False
        self._found: list[Found] = []
        self._active = 0
        self._is_open = self._box == dom.document.activeElement
        self._is_entered = False
        """Whether Enter came before the index did."""
        parts.add_style()
        options = parts.labelled(dom.make("ul", id="search-results", role="listbox"), tr("Problem"))
        note = dom.make("p", id="search-note", class_="aside", role="status")
        self._box.after(dom.make("div", options, note, id="search-popup", hidden=""))
        self._box.setAttribute("aria-controls", "search-results")
        page.on(self._box, "input", lambda _: self._open())
        page.on(self._box, "focus", lambda _: self._open())
        page.on(self._box, "blur", lambda _: setattr(self, "_is_open", False))
        page.on(self._box, "keydown", self._key)
        # The box keeps the focus, or the list would close before the click.
        dom.listen("search-popup", "mousedown", lambda event: event.preventDefault())
        page.on(options, "click", self._click)
        page.panels.append(self)
        self._fetch()
        self._find()

    def render(self) -> None:
        parts.translate()
        found, has_options = self._found, self._is_open and bool(self._found)
        dom.put("search-popup", hidden=not self._is_open)
        dom.put("search-results", hidden=not found)
        dom.mark("problem-search", "aria-expanded", str(has_options).lower())
        dom.mark("problem-search", "aria-activedescendant", has_options and f"found-{self._active}")
        dom.put("search-note", textContent=self._note)
        options = dom.by_id("search-results")
        if is_new := dom.is_new("found", found):
            options.replaceChildren(*(_option(at, each) for at, each in enumerate(found)))
        if (dom.is_new("active option", self._active) or is_new) and found:
            for option in options.querySelectorAll("[aria-selected=true]"):
                option.ariaSelected = "false"
            active = dom.by_id(f"found-{self._active}")
            active.ariaSelected = "true"
            options.scrollTop = active.offsetTop - options.clientHeight / 2

    @property
    def _note(self) -> Sentence:
        if self._is_fetching:
            return tr("Loading the list of problems…")
        if not self._has_index:
            return tr("Only the built-in problems are listed. Check your connection.")
        if not self._box.value.strip():
            return tr("Type a number or a title, or paste the problem’s address.")
        if not self._found:
            return tr("No problem matches. With a reference solution, you can bring your own.")
        return trn("{count} problem is listed.", "{count} problems are listed.", len(self._found))

    def _open(self) -> None:
        self._is_open, self._is_entered = True, False
        self._fetch()
        self._find()

    def _find(self) -> None:
        self._active, self._found = 0, self._search.find(self._box.value)
        if collection.COLLECTION and not self._has_index:
            self._found = [each for each in self._found if each.kind != "missing"]

    def _fetch(self) -> None:
        async def fetch() -> None:
            try:
                self._search, self._has_index = Search(await collection.index()), True
            except UnavailableError:
                return
            finally:
                self._is_fetching = False
            self._find()
            if self._is_entered:
                self._choose(0)

        if not (self._has_index or self._is_fetching):
            self._is_fetching = True
            self._page.spawn(fetch())

    def _key(self, event: dom.Event) -> None:
        key = getattr(event, "key", "")
        if getattr(event, "isComposing", False):
            return
        if key in ("ArrowDown", "ArrowUp"):
            move = (1 if key == "ArrowDown" else -1) * self._is_open
            self._active, self._is_open = (self._active + move) % (len(self._found) or 1), True
        elif key == "Enter" and self._is_fetching:
            self._is_entered = True
        elif key == "Enter" and self._is_open:
            self._choose(self._active)
        elif key == "Escape" and self._is_open:
            self._is_open = False
        else:
            return
        event.preventDefault()

    def _click(self, event: dom.Event) -> None:
        if option := dom.closest(event, "[role=option]"):
            self._choose(int(option.id.removeprefix("found-")))

    def _choose(self, at: int) -> None:
        if at < len(self._found):
            self._page.session.pick(self._found[at].id)
            self._box.value, self._found, self._is_open = "", [], False
            self._page.focus("problem")


def _option(at: int, found: Found) -> dom.Element:
    kind = [dom.make("small", _KINDS[found.kind])] if found.kind in _KINDS else []
    state = {"data_id": found.id, "data_kind": found.kind, "aria_selected": "false"}
    return dom.make(
        "li", dom.make("span", found.name), *kind, id=f"found-{at}", role="option", **state
    )
