"""Checking the code in the editor, and putting what is found on the stage."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from rollwork.checking import wording
from rollwork.checking.progress import Budget, Phase
from rollwork.checking.result import Result
from rollwork.checking.runner import Runner
from rollwork.checking.task import ProblemError
from rollwork.languages.base import Workshop
from rollwork.languages.catalogue import LANGUAGES
from rollwork.languages.checks import check_solution
from rollwork.languages.java.result import read_result
from rollwork.languages.java.result_line import ResultError
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.problem import AnyProblem
from rollwork.sentences import Sentence, tr
from rollwork.session.any_problem.problem import ProblemFromFiles
from rollwork.session.check.code import Code
from rollwork.session.check.kept import LONGEST, Kept, KeptInputs, news
from rollwork.session.check.other_language import OtherLanguage
from rollwork.session.check.other_problem import Offer, other_problem
from rollwork.session.check.outputs_stage import OutputsStage
from rollwork.session.check.result_stage import ResultStage
from rollwork.session.check.tasks import PageProblem, fault_of, page_problem, revision_of, task_for
from rollwork.session.session import Session
from rollwork.tasks.built_in import built_in
from rollwork.tasks.files import tidied
from rollwork.tasks.from_files import NO_REFERENCE

Kind = Literal["check", "run", "java", "pasted"]

_BUDGET = Budget(wants_walkthrough=True)
_NO_INPUT = tr("Your input is empty, has an error, or is for another problem.")


class Checked(NamedTuple):
    kind: Kind
    basis: object
    """All that it is about. Once that has changed, the result is out of date."""
    result: Result
    stage: ResultStage
    news: Sentence | None = None
    """What has become of the kept inputs."""
    offer: Offer | None = None
    """Another problem, which the code seems to be for."""

    @property
    def meant_for(self) -> AnyProblem | None:
        return self.offer.problem if self.offer else None

    @property
    def title(self) -> Sentence:
        verdict = self.result.verdict
        if self.kind in ("check", "java"):
            return wording.headline(self.result)
        return tr("Right on this one input") if verdict == "passed" else wording.TITLES[verdict]


class Checker:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.code = Code(session)
        self.other = OtherLanguage(session)
        self.java_line = ""
        self.checked: Checked | None = None
        self.state: Literal["idle", "running", "explaining", "stopped"] = "idle"
        self.status: Sentence | None = None
        self.fraction: float | None = None
        self._problem, self._opened = self.code.problem, self.code.opened
        self._text = self.code.text
        self._guests_input: str | None = None

    @property
    def kept(self) -> KeptInputs | None:
        """A guest's code neither meets the user's counterexamples nor adds to them."""
        if self.code.is_guest:
            return None
        return KeptInputs(self._session.progress, self.code.problem.id)

    @property
    def is_other(self) -> bool:
        """Whether the form for any other language stands in place of the editor."""
        return self._session.is_other_language and self.code.problem.id in PROBLEMS

    @property
    def is_outdated(self) -> bool:
        return self.checked is not None and self.checked.basis != self._basis(self.checked.kind)

    def follow(self) -> bool:
        """Catch up with the input's problem, the editor and the stage. Gives whether other code is
        now in view, which puts an end to any check and its result."""
        self.code.follow(page_problem(self._session))
        was, self._text = self._text, self.code.text
        if was == self._session.linked_code != self._text:
            self._session.linked_code = None
        if self.checked:
            self.checked.stage.follow_player()
        if (self.code.problem, self.code.opened) == (self._problem, self._opened):
            return False
        self._problem, self._opened, self.java_line = self.code.problem, self.code.opened, ""
        self._guests_input = None
        self._clear()
        self.state = "idle"
        return True

    def show_guest(
        self,
        title: Sentence,
        problem: PageProblem,
        language: str,
        source: str,
        given: Result | str | None = None,
    ) -> None:
        """Another's code, with its result or just an input to try first. Nothing is stored."""
        self.follow()
        self._session.mode = "check"
        self.use_other(False)
        self.code.show_guest(title, problem, language, source)
        self.follow()
        if isinstance(given, Result):
            self._show("check", self._basis("check"), given)
            given = given.counterexample.input if given.counterexample else None
        self._guests_input = given

    def use_other(self, is_other: bool) -> None:
        self._clear()
        self._session.is_other_language, self.state, self.other.problem = is_other, "idle", None

    def say(self, status: Sentence | None, fraction: float | None = None) -> None:
        self.status, self.fraction = status, fraction

    def begin(self, *, keeps_result: bool = False) -> None:
        if not keeps_result:
            self._clear()
        self.state = "explaining" if keeps_result else "running"

    def stop(self, why: Sentence | None = None) -> None:
        self.state = "stopped" if self.state == "running" else "idle"
        self.say(why)

    async def run(self, kind: Kind, workshop: Workshop, on_news: Callable[[], None]) -> None:
        """A whole check, or one run on the user's input. The explanation follows the verdict."""
        try:
            await self._run(kind, workshop, on_news)
        except ProblemError as error:
            self.stop(fault_of(self.code.problem, error))

    async def _run(self, kind: Kind, workshop: Workshop, on_news: Callable[[], None]) -> None:
        if isinstance(self.code.problem, ProblemFromFiles):
            await self.code.problem.arrival()  # The result is about the files that then arrive.
        solution, language = self.code.solution, LANGUAGES[self.code.language]
        basis, only = self._basis(kind), self._own_input() if kind == "run" else None
        if kind == "run" and only is None:
            self.stop(_NO_INPUT)
            return
        task = await task_for(self.code.problem, language.id)

        def progress(phase: Phase, done: int) -> None:
            fraction = done / _BUDGET.tests if phase == "testing" else None
            self.say(wording.progress(phase, done, _BUDGET.tests), fraction)

        kept, runners = self.kept if kind == "check" else None, list[Runner]()
        before = kept.all() if kept else []
        first = [each.input for each in before] if kept else [*filter(None, [self._guests_input])]
        results = check_solution(
            task, language, solution, workshop, _BUDGET, progress, only,
            first=first, on_load=runners.append,
        )  # fmt: skip
        checked = self._show(kind, basis, result := await anext(results))
        if kept:
            kept.take_in(result)
            self.checked = checked = checked._replace(news=news(before, result))
        if result.verdict != "passed":
            self.state = "explaining"
            progress("explaining", 0)
            on_news()
        if kept and result.verdict != "passed" and result.tests <= 1:
            runner = next(iter(runners), None)
            if offer := await other_problem(language.id, solution, runner, workshop):
                # Why it fails at a problem that it was not written for is of no interest.
                kept.set_all(before)
                self.checked = checked._replace(news=None, offer=offer)
                await results.aclose()
        async for result in results:
            self.checked = checked._replace(result=result)
            checked.stage.add_walkthrough(result)
            on_news()
        self.stop()

    async def read_java_line(self) -> None:
        basis, solution = self._basis("java"), self.code.solution
        try:
            result = await read_result(built_in(self._problem.id), solution, self.java_line)
        except ResultError as error:
            self.stop(error.args[0])
        else:
            self._show("java", basis, result)
            if kept := self.kept:  # The file did not run them.
                kept.set_all([Kept(each.input) for each in kept.all()])
                kept.take_in(result)

    async def compare(self) -> None:
        result = await self.other.assess(PROBLEMS[self._problem.id])
        self.state = "idle"
        if result:
            self._show("pasted", self._basis("pasted"), result)

    def keep_own_input(self) -> None:
        text, kept, say = self._own_input(), self.kept, self._session.notices.say
        problem = self.code.problem
        if text is None:
            say(_NO_INPUT)
        elif isinstance(problem, ProblemFromFiles) and not problem.files.references:
            say(NO_REFERENCE)
        elif len(text) > LONGEST:
            say(tr("This input is too large to keep. Use “Run on my input”."))
        elif kept:
            kept.add(Kept(text))
            say(tr("Your input is kept, and will be run first in every check."))

    def move_to(self, problem: AnyProblem) -> None:
        """Pick another problem, and take the code along."""
        text, language = self.code.text, self.code.language
        self._session.pick(problem.id)
        self.follow()
        self.code.take_over(text, language)

    def take_input(self) -> None:
        """Make the failing input the page's own."""
        if self.checked and (run := self.checked.result.run):
            self._session.supply(run.input, self._problem, "counterexample")
            self.code.keep_following(self._problem)
            self.checked.stage.show(failing=True)

    def _own_input(self) -> str | None:
        now, problem = self._session.input, self.code.problem
        if now.files_id == problem.id:
            return None if now.is_blank else tidied(now.text)
        if now.document and now.document.problem is problem:
            return built_in(problem.id).test(now.document.cases).input
        return None

    def _basis(self, kind: Kind) -> object:
        if kind == "pasted":
            return self.other.outputs(PROBLEMS[self._problem.id]), self.other.output
        given = {"run": self._session.input.text, "java": self.java_line}.get(kind)
        return self.code.language, self.code.text, given, revision_of(self.code.problem)

    def _clear(self) -> None:
        if self.checked:
            self.checked.stage.close()
        self.checked = None
        self.say(None)

    def _show(self, kind: Kind, basis: object, result: Result) -> Checked:
        self._clear()
        machine = PROBLEMS.get(self._problem.id)
        stage = (ResultStage if machine else OutputsStage)(self._session, machine, result)
        self.checked, self.state = Checked(kind, basis, result, stage), "idle"
        stage.show()
        return self.checked
