"""The ways to a problem that is not built in. All that follows is in `any_problem/`, and is fetched
when one of them is first taken."""

import zlib
from typing import TYPE_CHECKING

from rollwork.session.input import AUTO
from rollwork.session.problem_ids import OWN, is_an_addition
from rollwork.web import dom
from rollwork.web.lazy_parts import Lazy
from rollwork.web.page import Page

if TYPE_CHECKING:
    from rollwork.web.any_problem.panel import AnyProblemPanel
    from rollwork.web.check.panel import CheckPanel

_PARTS = "tests", "check", "any_problem"


class OtherProblems:
    def __init__(self, page: Page, checker: "Lazy[CheckPanel]") -> None:
        self._page, self._session = page, page.session
        self._incoming: list[tuple[str, list[dom.Element]]] = []

        def make_panel() -> "AnyProblemPanel":
            from rollwork.web.any_problem.panel import AnyProblemPanel

            made = AnyProblemPanel(page, self._incoming, self.open_files)
            checker.then(made.watch)
            return made

        def make_search() -> object:
            from rollwork.web.any_problem.search import SearchBox

            return SearchBox(page)

        self.panel, search = Lazy(page, _PARTS, make_panel), Lazy(page, _PARTS, make_search)
        page.on("problem-search", "focus", lambda _: search.then())
        page.on_click("bring-problem", lambda: self.panel.then(lambda panel: panel.begin_own()))
        page.on_click("find-another", self._find_another)
        page.on("problem-files", "change", self._chosen)

    def render(self) -> None:
        now = self._session.input
        id, is_unread = now.files_id, now.error and not (now.is_being_typed or now.is_a_name)
        dom.put("find-another", hidden=not (is_unread and now.choice == AUTO))
        dom.mark("body", "data-from-files", bool(id))
        if dom.is_new("from files", id) and id:
            self.panel.then()

    def open_files(self, files: list[dom.Element]) -> None:
        """The problem changes at once, so that code which follows its files is taken for it."""
        id, problem = self._session.input.files_id, self._session.from_files
        references = [file for file in files if file.name.startswith("correct")]
        are_additions = all(is_an_addition(file.name) for file in files)
        if not (id and problem and (problem.lacks_files or are_additions)):
            # The same folder gives the same problem, so long as its reference has not changed.
            marks = sorted(
                (file.name, file.size, file.lastModified) for file in references or files
            )
            id = f"{OWN}{zlib.crc32(ascii(marks).encode()) % 10**6:06}"
        self._incoming.append((id, files))
        self._session.pick(id)
        self.panel.then()

    def _find_another(self) -> None:
        """A lone number or address was probably meant for the search."""
        box, words = dom.by_id("problem-search"), self._session.input.text[:200].split()
        box.value = words[0] if len(words) == 1 else ""
        self._page.afterwards(box.focus)

    def _chosen(self, event: dom.Event) -> None:
        files, event.target.value = list(event.target.files), ""
        if files:
            self.open_files(files)
