"""The buttons that start and stop a check, and the runtimes that it runs on."""

import asyncio
from collections.abc import Callable, Coroutine

from rollwork.checking.result import Result
from rollwork.languages.java.checker_file import checker_file
from rollwork.languages.workers import UnavailableError
from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import Sentence, tr
from rollwork.session.check.checker import Checker, Kind
from rollwork.session.check.sharing import link_to_code
from rollwork.session.check.tasks import PageProblem, page_problem
from rollwork.session.check.wrong_runs import show_comparison
from rollwork.session.links import Link
from rollwork.tasks.built_in import built_in
from rollwork.web import dom, transfer
from rollwork.web.check.code_tools import CodeTools
from rollwork.web.check.editor import Editor
from rollwork.web.check.evidence import EvidenceView
from rollwork.web.check.kept import KeptView
from rollwork.web.check.other_language import OtherLanguageForm
from rollwork.web.check.result import ResultView
from rollwork.web.check.walkthrough import WalkthroughView
from rollwork.web.check.workshop import PageWorkshop
from rollwork.web.lazy_parts import SETTINGS
from rollwork.web.page import OUR_FAULT, Page, Timer

_PROGRESS_EVERY = 0.1
_NO_EDITOR = tr("The editor could not be loaded. Check your connection, then reload the page.")


class CheckPanel:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._checker = checker = Checker(page.session)
        self._workshop = PageWorkshop(checker.say)
        self._tools = CodeTools(page, checker.code)
        self._walkthrough = WalkthroughView(page, checker)
        self._editor: Editor | None = None
        self._is_loading = False
        self._task: asyncio.Task[object] | None = None
        self._ticking = Timer(page, lambda: None)
        form = OtherLanguageForm(page, checker, lambda: self._begin(checker.compare))
        result, evidence = ResultView(page, checker), EvidenceView(page, checker)
        self._views = (
            self._tools,
            self._walkthrough,
            evidence,
            result,
            KeptView(page, checker),
            form,
        )
        page.panels.append(self)
        page.on_click("check", lambda: self._run("check"))
        page.on_click("run", lambda: self._run("run"))
        page.on_click("meant-for", self._check_as_offered)
        dom.listen(dom.document, "keydown", self._key, before_others=True)
        # It closes only when a check begins: closing on a blur would move what was being clicked.
        page.on("input-box", "focusin", self._open_input)
        page.on("other-language", "change", self._use_other)
        page.on_click("stop", self._stop)
        page.on_click("download-checker", self._download_checker)
        page.on("checker-result", "input", self._read_java_line)

    @property
    def checker(self) -> Checker:
        return self._checker

    def opened(self) -> None:
        self._checker.follow()
        if self._checker.checked:
            self._checker.checked.stage.show()
        if self._editor is None and not self._is_loading:
            self._is_loading = True
            self._page.spawn(self._load_editor())

    def demonstrate(self) -> None:
        self._checker.follow()
        self._checker.use_other(False)
        self._checker.code.demonstrate()
        self.opened()
        self._run("check")
        self._page.bring_into_view("panel-check")

    def show_guest(
        self,
        title: Sentence,
        problem: PageProblem,
        language: str,
        source: str,
        result: Result | None = None,
        *,
        explain: bool = False,
        present: bool = False,
    ) -> None:
        """Another's code, which stores and displaces nothing. With `explain` it is checked again,
        for its lines, while `result` stays in view. Present never shows the title."""
        self._cancel()
        self._checker.show_guest(title, problem, language, source, result)
        self.opened()
        if explain:
            self._begin(lambda: self._check("check"), keeps_result=result is not None)
        if present and not self._page.session.player.is_presenting:
            self._page.afterwards(dom.by_id("present").click)

    def open_link(self, link: Link) -> None:
        session = self._page.session
        if not link.code:
            show_comparison(session, link)
        elif session.linked_code == link.code:  # The user may have gone on while this was fetched.
            self._cancel()
            title = tr("This code is from a link. It runs only when you press Check.")
            self._checker.show_guest(
                title, page_problem(session), link.language, link.code, link.text
            )
            self.opened()

    def link_to_code(self) -> tuple[Link, Sentence]:
        return link_to_code(self._checker)

    def render(self) -> None:
        checker, language = self._checker, self._checker.code.language
        if checker.follow():
            self._cancel()
            self._page.render()
        if dom.is_new("linked code", self._page.session.linked_code):
            self._page.render()
        for view in self._views:
            view.render()
        if self._editor:
            self._editor.render(*self._walkthrough.marks(), self._walkthrough.note())
        is_java, is_running = language == "java", checker.state == "running"
        is_built_in = checker.code.problem.id in PROBLEMS
        by_file_only = is_java and is_built_in and "java" not in SETTINGS
        for name in "check", "run":
            dom.put(name, disabled=self._editor is None or is_running, hidden=by_file_only)
        for name in "code-file", "code-language", "starter", "download-checker", "share-code":
            dom.put(name, disabled=self._editor is None)
        dom.put(
            "stop", disabled=checker.state not in ("running", "explaining"), hidden=by_file_only
        )
        dom.put("java", hidden=not is_java or not is_built_in)
        dom.put("download-checker", className="primary" if by_file_only else "")
        dom.set_value(dom.by_id("checker-result"), checker.java_line)
        if is_running and not self._ticking.is_set:
            self._ticking.start(_PROGRESS_EVERY)
        if self._editor and dom.is_new("runtime", language):
            self._page.spawn(self._workshop.warm_up(language))

    async def _load_editor(self) -> None:
        try:
            self._editor = await Editor.load(self._checker.code, self._page.render)
        except dom.JsException:
            self._checker.say(_NO_EDITOR)
        self._is_loading = False

    def _check(self, kind: Kind) -> Coroutine[object, object, None]:
        return self._checker.run(kind, self._workshop, self._page.render)

    def _run(self, kind: Kind) -> None:
        self._begin(lambda: self._check(kind))
        self._page.focus("result")
        dom.mark("input-box", "data-open", False)

    def _check_as_offered(self) -> None:
        if (checked := self._checker.checked) and checked.meant_for:
            self._checker.move_to(checked.meant_for)
            self._run("check")

    def _key(self, event: dom.Event) -> None:
        """Before the editor, which has a use of its own for these keys."""
        is_check = getattr(event, "key", "") == "Enter" and (event.ctrlKey or event.metaKey)
        button = dom.by_id("compare" if self._checker.is_other else "check")
        if is_check and button.checkVisibility():
            event.preventDefault()
            event.stopPropagation()
            focused = dom.document.activeElement
            button.click()
            if focused.id == "code":  # The next edit is at hand.
                dom.focus_in_place(focused)

    def _open_input(self, event: dom.Event) -> None:
        if self._page.session.mode == "check" and event.target.id != "examples":
            dom.mark("input-box", "data-open", True)

    def _begin(
        self, work: Callable[[], Coroutine[object, object, None]], *, keeps_result: bool = False
    ) -> None:
        async def run() -> None:
            if not await self._tools.has_its_code():
                self._checker.stop()
                return
            try:
                await work()
            except UnavailableError as error:
                self._checker.stop(error.args[0])
            except Exception:
                self._checker.stop(OUR_FAULT)
                raise

        self._cancel()
        self._page.session.input.settle()
        self._checker.follow()
        self._checker.begin(keeps_result=keeps_result)
        self._task = self._page.spawn(run())

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def _use_other(self, event: dom.Event) -> None:
        self._cancel()
        self._checker.use_other(event.target.checked)

    def _stop(self) -> None:
        self._cancel()
        self._checker.stop()

    async def _download_checker(self) -> None:
        if not await self._tools.has_its_code():
            return
        code = self._checker.code
        content = await checker_file(built_in(code.problem.id), code.solution)
        transfer.download("Check.java", content, "text/x-java")

    def _read_java_line(self, event: dom.Event) -> None:
        self._checker.java_line = event.target.value
        if self._checker.java_line.strip():
            self._begin(self._checker.read_java_line)
