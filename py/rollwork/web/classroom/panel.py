"""The class view: taking files, running their checks, and saving what is found."""

import asyncio
import traceback
from collections import Counter
from collections.abc import Coroutine, Sequence
from typing import TYPE_CHECKING

from rollwork.checking.difference import harmless
from rollwork.classroom import feedback
from rollwork.classroom.spreadsheet import as_csv
from rollwork.classroom.table import Row, shared_folder
from rollwork.reading.errors import InputError
from rollwork.sentences import Sentence, tr, translated, verbatim
from rollwork.session.check.tasks import page_problem
from rollwork.session.classroom import Classroom
from rollwork.web import dom, transfer
from rollwork.web.check.workshop import PageWorkshop
from rollwork.web.classroom import files, skeleton
from rollwork.web.classroom.table import TableView
from rollwork.web.lazy_parts import Lazy
from rollwork.web.page import Page, Timer

if TYPE_CHECKING:
    from rollwork.web.check.panel import CheckPanel

_PROGRESS_EVERY = 0.2


class ClassPanel:
    def __init__(self, page: Page, checker: "Lazy[CheckPanel]") -> None:
        self._page, self._session, self._checker = page, page.session, checker
        workshop = PageWorkshop(lambda status, _: self._class.say(status))
        self._class: Classroom = Classroom(workshop, _log)
        self._table = TableView(self._class)
        self._task: asyncio.Task[object] | None = None
        self._ticking = Timer(page, lambda: None)
        self._opened: str | None = None
        """The file that was last looked at."""
        self._is_presenting = False
        self._scroll = 0.0
        skeleton.build()
        page.panels.append(self)
        for name in "class-files", "class-folder":
            page.on(name, "change", lambda event: self._take(files.chosen(event.target)))
        for event in "dragover", "drop":
            dom.listen("body", event, self._drag)
        page.on_click("class-stop", self._stop)
        page.on_click("class-continue", lambda: self._begin(self._class.run()))
        page.on_click("class-again", self._again)
        page.on_click("class-csv", self._save_csv)
        page.on_click("class-feedback", self._save_feedback)
        page.on("class-table", "click", self._click)

    def opened(self) -> None:
        """Where the teacher left off."""
        place = dom.to_js({"top": self._scroll, "behavior": "instant"})
        self._page.afterwards(lambda: dom.window.scrollTo(place))

    def render(self) -> None:
        classroom, session = self._class, self._session
        if self._is_presenting and not session.player.is_presenting:
            self._is_presenting, session.mode = False, "class"
            self._page.focus("tab-class")
            self.opened()
            self._page.render()
        if session.mode != "class":
            return
        problem, is_busy = page_problem(session), classroom.is_busy
        has_rows = bool(classroom.rows)
        skeleton.render()
        name = (classroom.problem or problem).name
        dom.put("class-title", textContent=tr("A class’s solutions to {problem}", problem=name))
        dom.mark("panel-class", "data-state", classroom.state)
        dom.mark("panel-class", "data-filled", has_rows)
        is_stale = has_rows and not classroom.is_for(problem)
        again = tr("Check them again, for {problem}", problem=problem.name)
        dom.say("class-again", again if is_stale else None)
        dom.put("class-stop", hidden=not is_busy)
        dom.put("class-continue", hidden=is_stale or not classroom.can_continue)
        for button in "class-csv", "class-feedback":
            dom.put(button, disabled=is_busy or not has_rows)
        if dom.is_new("class-status", status := self._status()):
            # Backticks in a file's name are not ours.
            nodes = [translated(status)] if classroom.current else dom.with_code(status or "")
            dom.by_id("class-status").replaceChildren(*nodes)
        if dom.is_new("class-summary", classroom.rows, classroom.state):
            self._show_summary()
        self._table.render(self._opened)
        if (is_busy or self._table.is_behind) and not self._ticking.is_set:
            self._ticking.start(_PROGRESS_EVERY if is_busy else 0)

    def _status(self) -> Sentence | None:
        classroom = self._class
        if classroom.current is None:
            return tr("Reading the files…") if classroom.state == "reading" else classroom.status
        file = harmless(classroom.current.removeprefix(shared_folder(classroom.rows)))
        return tr("{file}: {remark}", file=file, remark=classroom.status or tr("Running…"))

    def _show_summary(self) -> None:
        kinds = Counter(row.kind for row in self._class.rows if row.submission.is_solution)
        total, passed, waiting = kinds.total(), kinds["passed"], kinds["waiting"]
        if waiting:
            said = tr("{done:,} of {total:,} checked", done=total - waiting, total=total)
        elif total:
            said = tr("{passed:,} of {total:,} passed", passed=passed, total=total)
        else:
            said = tr("There is no solution among these files.")
        dom.put("class-summary", textContent=said if self._class.rows else "")
        unchecked = kinds["not-checked"]
        failed = total - passed - waiting - unchecked
        counts = {"passed": passed, "failed": failed, "not-checked": unchecked, "waiting": waiting}
        for kind, count in counts.items():
            dom.by_id(f"class-{kind}").style.flexGrow = count
            dom.put(f"class-{kind}", hidden=not count)

    def _drag(self, event: dom.Event) -> None:
        if self._session.mode == "class" and "Files" in list(event.dataTransfer.types):
            event.preventDefault()
            dom.document.body.toggleAttribute("data-dropping", event.type == "dragover")
            if event.type == "drop":
                self._page.act(lambda: self._take(files.dropped(event.dataTransfer)))

    def _take(self, handed: Sequence[files.Handed]) -> None:
        async def read_and_check() -> None:
            self._class.state = "reading"
            try:
                submissions = await files.submissions_of(handed)
            except InputError as error:
                self._class.stop(tr("The files were not opened: {why}", why=error.message))
                return
            if not submissions:
                self._class.stop(tr("There is no solution among these files."))
                return
            self._class.take(submissions, page_problem(self._session))
            self._opened = None
            await self._class.run()

        if handed:
            self._session.input.settle()
            self._begin(read_and_check())

    def _again(self) -> None:
        self._class.take((row.submission for row in self._class.rows), page_problem(self._session))
        self._begin(self._class.run())

    def _begin(self, work: Coroutine[object, object, None]) -> None:
        async def run(before: asyncio.Task[object] | None) -> None:
            try:
                if before:  # It ends its workers as it goes, which must not be this one's.
                    await asyncio.wait([before])
                await work
            except Exception:
                self._class.stop()
                raise
            finally:
                work.close()

        self._stop()
        self._class.state = "reading"
        self._task = self._page.spawn(run(self._task))

    def _stop(self) -> None:
        if self._task and self._task.cancel():
            self._class.stop()

    def _click(self, event: dom.Event) -> None:
        if not (button := dom.closest(event, "[data-does]")):
            return
        if button.dataset.does == "open":
            self._opened = button.value
            (row,) = (row for row in self._class.rows if row.file == button.value)
            title = verbatim(row.file.removeprefix(shared_folder(self._class.rows)))
            self._show(row, title, present=False)
        elif example := self._table.groups[button.value].example:
            self._show(example, tr("A solution from the class"), present=True)

    def _show(self, row: Row, title: Sentence, *, present: bool) -> None:
        """The check there finds what the table left out."""
        problem, language, source = (
            self._class.problem,
            row.submission.language,
            row.submission.source,
        )
        assert problem and language
        self._scroll = dom.window.scrollY

        def show(panel: "CheckPanel") -> None:
            explain = row.counterexample is not None
            panel.show_guest(
                title, problem, language.id, source, row.result, explain=explain, present=present
            )
            self._page.afterwards(note_presenting)

        def note_presenting() -> None:
            self._is_presenting = self._session.player.is_presenting

        self._checker.then(show)

    def _save_csv(self) -> None:
        self._save(".csv", as_csv(self._class.rows), "text/csv")

    def _save_feedback(self) -> None:
        assert self._class.problem
        name, locale = translated(self._class.problem.name), dom.document.documentElement.lang
        sheets = feedback.as_zip(self._class.rows, name, locale)
        self._save("-feedback.zip", sheets, "application/zip")

    def _save(self, ending: str, content: bytes, kind: str) -> None:
        assert self._class.problem
        transfer.download(self._class.problem.id + ending, dom.to_js(content), kind)


def _log(error: Exception) -> None:
    dom.window.console.error("".join(traceback.format_exception(error)))
