"""Checking the code in the editor, and putting what is found on the stage."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from rollwork.checking.engine import check, run_once
from rollwork.checking.explanation import explain
from rollwork.checking.report import Phase, Report, describe_progress, not_compiled
from rollwork.checking.suite import DEFAULT_TESTS
from rollwork.checking.walkthrough import Walkthrough
from rollwork.languages.base import CompileError, Workshop
from rollwork.languages.catalogue import recorder_of
from rollwork.languages.java.result import read_result
from rollwork.languages.java.result_line import ResultError
from rollwork.problems.document import read_as
from rollwork.problems.kits import KITS
from rollwork.sentences import Sentence, tr
from rollwork.session.check import crashes, rivals
from rollwork.session.check.code import Code
from rollwork.session.check.other_language import OtherLanguage
from rollwork.session.player import Exhibit
from rollwork.session.session import Session
from rollwork.wrong_line.walk import walk_through

Task = Literal["check", "run", "java", "pasted"]

_LONGEST_SHOWN = 100_000


class Result(NamedTuple):
    task: Task
    basis: object
    """All that it is about. Once that has changed, the result is out of date."""
    report: Report
    exhibit: Exhibit | None = None
    place: tuple[int, int] = 0, 0
    walkthrough: Walkthrough | None = None


class Checker:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.code = Code(session)
        self.other = OtherLanguage(session)
        self.is_other = False
        """Whether the form for any other language stands in place of the editor."""
        self.java_line = ""
        self.result: Result | None = None
        self.state: Literal["idle", "running", "explaining", "stopped"] = "idle"
        self.status: Sentence | None = None
        self.fraction: float | None = None
        self.moment = 0
        """The place in the result's walkthrough."""
        self._problem, self._opened = self.code.problem, self.code.opened

    @property
    def is_outdated(self) -> bool:
        return self.result is not None and self.result.basis != self._basis(self.result.task)

    @property
    def is_on_stage(self) -> bool:
        """Whether the stage shows the result's exhibit, or the page's input if it has none."""
        return self.result is not None and self._session.player.exhibit is self.result.exhibit

    def follow(self) -> bool:
        """Catch up with the input's problem and the editor. Gives whether other code is now in
        view, which puts an end to any check and its result."""
        self.code.follow(self._session.input.problem)
        if (self.code.problem, self.code.opened) == (self._problem, self._opened):
            return False
        self._problem, self._opened, self.java_line = self.code.problem, self.code.opened, ""
        self._clear()
        self.state = "idle"
        return True

    def use_other(self, is_other: bool) -> None:
        self._clear()
        self.is_other, self.state, self.other.problem = is_other, "idle", None

    def say(self, status: Sentence | None, fraction: float | None = None) -> None:
        self.status, self.fraction = status, fraction

    def begin(self) -> None:
        self._clear()
        self.state = "running"

    def stop(self, why: Sentence | None = None) -> None:
        self.state = "stopped" if self.state == "running" else "idle"
        self.say(why)

    async def run(self, task: Task, workshop: Workshop, on_verdict: Callable[[], None]) -> None:
        """A whole check, or one run on the user's input. The explanation follows the verdict."""
        solution, basis = self.code.solution, self._basis(task)
        kit, document = KITS[solution.problem.id], self._session.input.document
        if task == "run" and (document is None or document.problem is not solution.problem):
            self.stop(tr("Your input is empty, has an error, or is for another problem."))
            return

        def progress(phase: Phase, done: int) -> None:
            fraction = done / DEFAULT_TESTS if phase == "testing" else None
            self.say(describe_progress(phase, done, DEFAULT_TESTS), fraction)

        try:
            runner = await workshop.load(self.code.language, solution)
        except CompileError as error:
            self._show(task, basis, not_compiled(error.outcome))
            return
        if task == "run" and document:
            report = await run_once(document, runner)
        else:
            report = await check(kit, runner, progress=progress)
        result = self._show(task, basis, report)
        if report.verdict == "passed" or report.input is None:
            return
        with self._explaining():
            on_verdict()
            recorder = await recorder_of(self.code.language, solution, runner, workshop)
            if recorder and (walkthrough := await walk_through(kit, recorder, report)):
                result = self._add_walkthrough(result, walkthrough)
                on_verdict()
            if task == "check":
                self.result = result._replace(report=await explain(kit, runner, result.report))

    async def read_java_line(self) -> None:
        basis, source = self._basis("java"), self.code.text
        try:
            report = await read_result(KITS[self._problem.id], source, self.java_line)
        except ResultError as error:
            self.stop(error.args[0])
        else:
            self._show("java", basis, report)

    async def compare(self) -> None:
        report = await self.other.assess(KITS[self._problem.id])
        self.state = "idle"
        if report:
            self._show("pasted", self._basis("pasted"), report)

    def exhibit(self) -> None:
        """Put the failure on the stage. The user's input stays as it is."""
        if self.result and self.result.exhibit and self._session.mode == "check":
            self._session.player.show(self.result.exhibit, *self.result.place)

    def take_input(self) -> None:
        """Make the failing input the page's own."""
        if self.result and self.result.report.input is not None:
            self._session.supply(self.result.report.input, self._problem, "counterexample")
            self.code.keep_following(self._problem)
            self.exhibit()

    def go_to_moment(self, index: int) -> None:
        result, player = self.result, self._session.player
        if result and result.exhibit and result.walkthrough and result.walkthrough.moments:
            self.moment = max(0, min(index, len(result.walkthrough.moments) - 1))
            moment = result.walkthrough.moments[self.moment]
            if player.exhibit is not result.exhibit or player.case != moment.case:
                player.show(result.exhibit, moment.case, moment.step)
            elif player.step != moment.step:
                player.go_to(moment.step, animate=True)

    def _basis(self, task: Task) -> object:
        if task == "pasted":
            return self.other.runs(self._problem), self.other.output
        given = {"run": self._session.input.text, "java": self.java_line}.get(task)
        return self.code.language, self.code.text, given

    def _clear(self) -> None:
        if self.is_on_stage:
            self._session.player.close_exhibit()
        self.result = None
        self.say(None)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        self.state = "explaining"
        self.say(tr("Looking for the cause…"))
        yield
        self.state = "idle"
        self.say(None)

    def _show(self, task: Task, basis: object, report: Report) -> Result:
        self.result = result = Result(task, basis, report)
        self.state = "idle"
        self.say(None)
        if report.verdict != "passed" and report.input and len(report.input) < _LONGEST_SHOWN:
            document = read_as(self._problem, report.input)
            mistake = f"{report.mistake_id}.{report.mistake_form}"
            rival, place = rivals.with_mistake(document, mistake) or (None, (0, 0))
            exhibit = Exhibit(tr("The input that it fails on"), document, rival=rival)
            self.result = result = result._replace(exhibit=exhibit, place=place)
            self.exhibit()
        return result

    def _add_walkthrough(self, result: Result, walkthrough: Walkthrough) -> Result:
        """The solution's own states go on the stage, unless a known mistake acts them out there.
        A mistaken search shows only its route, which need not pass the square that is wrong."""
        report = result.report._replace(line=result.report.line or walkthrough.line)
        report = report.explained() if walkthrough.finding else report
        walkthrough = crashes.ending_at_crash(walkthrough, report)
        result = result._replace(report=report, walkthrough=walkthrough)
        self.result, self.moment = result, walkthrough.moment
        if not (walkthrough.finding or crashes.ends_in_crash(walkthrough, report)):
            lines = enumerate(moment.line for moment in walkthrough.moments)
            self.moment = max(
                (at for at, line in lines if line == report.line), default=self.moment
            )
        if (shown := result.exhibit) and walkthrough.states and walkthrough.moments:
            acted = None if self._problem.asks_fewest_rolls else shown.rival
            rival = acted or rivals.with_own_states(shown.document, walkthrough.states)
            moment = walkthrough.moments[walkthrough.moment]
            place = moment.case, moment.step
            self.result = result._replace(exhibit=shown._replace(rival=rival), place=place)
            if self._session.player.exhibit is shown:
                self.exhibit()
        return self.result
