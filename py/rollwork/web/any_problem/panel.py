"""Opening a problem from files, and keeping its task in step with them."""

from collections.abc import Callable, Sequence
from random import randrange

from rollwork.checking.task import ProblemError
from rollwork.languages.workers import UnavailableError
from rollwork.reading.errors import InputError
from rollwork.sentences import Sentence, tr
from rollwork.session.any_problem.files import ProblemFiles
from rollwork.session.any_problem.problem import ProblemFromFiles
from rollwork.session.any_problem.programs import KeptPrograms
from rollwork.session.any_problem.trying import Example, preview
from rollwork.session.check.checker import Checker
from rollwork.session.check.tasks import page_problem
from rollwork.session.problem_ids import OWN
from rollwork.tasks.files import METADATA, File
from rollwork.web import dom, libraries
from rollwork.web.any_problem import collection, opening, parts, stage
from rollwork.web.any_problem.answering import Answering
from rollwork.web.any_problem.background import AfterTyping
from rollwork.web.any_problem.form import FilesForm
from rollwork.web.check.panel import CheckPanel
from rollwork.web.check.workshop import PageWorkshop
from rollwork.web.page import Page
from rollwork.web.toast import NARROW

Files = list[dom.Element]

_MISSING = tr("This page does not have this problem. Bring a reference solution for it.")


class AnyProblemPanel:
    def __init__(
        self, page: Page, incoming: list[tuple[str, Files]], open_files: Callable[[Files], None]
    ) -> None:
        """`incoming` gets the files that the user opens, each time with their problem's id."""
        self._page, self._session = page, page.session
        self._incoming, self._open_files = incoming, open_files
        self._checker: Checker | None = None
        self._programs = KeptPrograms(PageWorkshop(self._say), self._say)
        self._status: tuple[Sentence | None, float | None] = None, None
        self._problem: ProblemFromFiles | None = None
        self._files = ProblemFiles(self._session, "")
        self._previewing = AfterTyping(page, self._preview)
        self._examples: list[Example] = []
        self._preview_fault: ProblemError | None = None
        self._wants_focus = False
        self._answering = Answering(page, self._programs)
        parts.add_style()
        stage.make()
        self._form = FilesForm(page, self._changed, open_files)
        page.on_click("problem-retry", self._load)
        page.on("files-form", "drop", self._drop)
        page.panels.append(self)

    def watch(self, panel: CheckPanel) -> None:
        self._checker = panel.checker

    def begin_own(self) -> None:
        if self._session.mode == "class":  # The table has the form's room.
            self._session.mode = "answer"
        self._session.pick(f"{OWN}{randrange(10**6):06}")
        self._wants_focus = True

    async def open_dropped(self, entries: Sequence[dom.Element]) -> None:
        self._open_files(await opening.dropped_files(entries))

    def supply(self, choice: str) -> None:
        """From the menu of examples: a sample's name, or else a random input."""
        if problem := self._problem:
            if sample := dict(problem.files.inputs).get(choice):
                self._session.supply(sample, problem, "example")
            elif problem.files.generators:
                self._page.spawn(self._answering.supply_random(problem))

    def render(self) -> None:
        now = page_problem(self._session)
        problem = now if isinstance(now, ProblemFromFiles) else None
        if problem and (problem is not self._problem or self._incoming):
            if problem is not self._problem:
                self._problem, self._files = problem, ProblemFiles(self._session, problem.id)
            self._load()
        is_answering = self._answering.follow(problem)
        dom.mark("output", "aria-busy", is_answering and "true")
        self._render_preview(problem)
        if not problem:
            return
        parts.translate()
        self._form.render(self._files, problem.revision)
        checker = self._checker if self._session.mode == "check" else None
        checked = checker.checked if checker and checker.code.problem is problem else None
        if checker and checker.state == "running":
            problem.forget_fault()
        is_shown = bool(checked and checked.result.run)
        is_begun = self._files.texts and not problem.lacks_only_inputs
        fault = self._answering.fault or (problem.fault if is_begun else None)
        status, fraction = self._status
        dom.put("problem-title", textContent=problem.name)
        dom.say("problem-status", status or (None if is_shown or fault else self._advice(problem)))
        dom.put("problem-bar", hidden=status is None)
        dom.mark("problem-bar", "value", fraction)
        dom.put("problem-retry", hidden=problem.unavailable is None)
        dom.mark("player", "data-outputs", is_shown)
        stage.show_facts(self._files, problem.files)
        stage.show_fault("problem-fault", fault)
        stage.show_outputs(
            checked and checked.result, is_outdated=bool(checker and checker.is_outdated)
        )

    def _advice(self, problem: ProblemFromFiles) -> Sentence:
        if self._form.files is not self._files:
            return tr("Loading the problem…")
        if problem.unavailable:
            return problem.unavailable
        if not self._files.texts and problem.id.startswith(OWN):
            return tr(
                "Bring a reference solution and a generator, and any solution can be checked."
            )
        if not self._files.texts:
            return _MISSING
        if problem.lacks_only_inputs:
            return tr("It has a reference, and now needs inputs. Fit the generator below to it.")
        if not (problem.files.generators or problem.files.metadata.is_output_only):
            return tr("It has no generator yet, so only its fixed inputs can be run.")
        if self._session.mode == "answer":
            return tr("The output is the reference’s. To test your code, open “Check my solution”.")
        return tr("If your solution fails, the input and the two outputs appear here.")

    def _say(self, status: Sentence | None, fraction: float | None = None) -> None:
        self._status = status, fraction
        if status and self._checker and self._checker.state == "running":
            self._checker.say(status, fraction)
        self._page.render()

    def _drop(self, event: dom.Event) -> None:
        """Here even one file is the problem's. A folder is left to the page."""
        entries = [item.webkitGetAsEntry() for item in event.dataTransfer.items]
        if event.dataTransfer.files.length and not any(e and e.isDirectory for e in entries):
            event.preventDefault()
            dom.document.body.removeAttribute("data-dropping")
            self._open_files(list(event.dataTransfer.files))

    def _load(self) -> None:
        problem, files = self._problem, self._files
        assert problem
        opened = [batch for id, batch in self._incoming if id == problem.id]
        self._incoming.clear()

        async def load() -> None:
            for batch in opened:
                await opening.read_into(self._page, files, batch)
            await self._take(problem, files)
            if problem is self._problem:
                self._arrived(problem, files)

        problem.expect_files()
        self._page.spawn(load())

    def _changed(self) -> None:
        if self._problem:
            self._problem.expect_files()
            self._page.spawn(self._take(self._problem, self._files))

    async def _take(self, problem: ProblemFromFiles, files: ProblemFiles) -> None:
        try:
            if not files.is_looked_up:
                files.listed, files.is_looked_up = await collection.files_of(files.id), True
            if METADATA in files.texts:
                await libraries.load("yaml")
            if files.lacks_testlib and not files.testlib:
                files.testlib = await collection.testlib()
        except (UnavailableError, InputError):
            problem.give_up(collection.NOT_FETCHED)
        else:
            problem.take(files.with_testlib, self._programs)

    def _arrived(self, problem: ProblemFromFiles, files: ProblemFiles) -> None:
        session, now = self._session, self._session.input
        # The collection's reference would give the solution away.
        is_wanting = problem.lacks_files or not (problem.files.generators or files.listed)
        self._form.show(files, is_open=is_wanting and not problem.unavailable)
        self._examples, self._preview_fault = [], None
        if now.files_id != problem.id:  # The user has gone on to a built-in one meanwhile.
            return
        if not (files.texts or problem.unavailable or problem.id.startswith(OWN)):
            session.complaint = _MISSING
        is_awaited = now.origin == "example" and now.is_blank
        if is_awaited and problem.files.inputs:
            session.fill_in(problem.files.inputs[0].text)
        if self._wants_focus:
            self._wants_focus = False
            self._page.focus("open-problem-files")
            self._page.bring_into_view("player", at="start" if dom.matches(NARROW) else "nearest")

    def _render_preview(self, problem: ProblemFromFiles | None) -> None:
        """Only for files that the user is working on, as it may need the compiler."""
        field = self._form.fields.get("generator")
        is_ready = problem and self._form.files is self._files and self._form.is_open
        if problem and field and is_ready and self._files.is_changed and field.text.strip():
            self._previewing.follow((problem, problem.revision, field.name))
        else:
            self._previewing.follow(None)
        self._form.show_preview(self._examples, is_stale=self._previewing.is_due)
        stage.show_fault("preview-fault", self._preview_fault)

    async def _preview(self) -> None:
        problem, field = self._problem, self._form.fields["generator"]
        assert problem
        examples, fault = [], None
        try:
            examples = await preview(problem.files, File(field.name, field.text), self._programs)
        except ProblemError as error:
            fault = error
        except UnavailableError as error:
            fault = ProblemError(error.args[0])
        if problem is self._problem:
            self._examples, self._preview_fault = examples, fault
