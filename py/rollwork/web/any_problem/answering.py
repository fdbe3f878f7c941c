"""The Answer tab, for a problem from files: the reference is run on the input."""

from random import getrandbits

from rollwork.checking.task import ProblemError
from rollwork.languages.base import Workshop
from rollwork.languages.workers import UnavailableError
from rollwork.sentences import Sentence
from rollwork.session.any_problem.problem import ProblemFromFiles
from rollwork.session.any_problem.trying import Answer, answer_to, random_input
from rollwork.web.any_problem.background import AfterTyping
from rollwork.web.page import Page


class Answering:
    def __init__(self, page: Page, programs: Workshop) -> None:
        self._session, self._programs = page.session, programs
        self._work = AfterTyping(page, self._answer)
        self._problem: ProblemFromFiles | None = None
        self._complaint: Sentence | None = None
        self.fault: ProblemError | None = None
        """What went wrong in the problem's programs on this input."""

    def follow(self, problem: ProblemFromFiles | None) -> bool:
        """Gives whether an answer is on its way."""
        session, self._problem = self._session, problem
        is_wanted = problem and session.mode == "answer" and not session.input.is_blank
        is_wanted = is_wanted and problem and problem.has_arrived and not problem.unavailable
        self._work.follow(
            self._state if is_wanted else None, at_once=session.change.cause != "typed"
        )
        if self._work.is_due or not is_wanted:
            self.fault = None
        return self._work.is_due

    async def supply_random(self, problem: ProblemFromFiles) -> None:
        state = self._state
        try:
            text = await random_input(await problem.task(), getrandbits(30))
        except ProblemError as error:
            problem.fault = error
        except UnavailableError as error:
            self._session.complaint = error.args[0]
        else:
            if state == self._state:
                self._session.supply(text, problem, "random")

    @property
    def _state(self) -> object:
        return self._problem, self._problem and self._problem.revision, self._session.changes

    async def _answer(self) -> None:
        session, state = self._session, self._state
        assert self._problem
        try:
            answer = await answer_to(self._problem.files, session.input.text, self._programs)
        except UnavailableError as error:
            answer = Answer(None, error.args[0])
        if state == self._state:
            session.input.answer, complaint, self.fault = answer
            if session.complaint in (None, self._complaint):
                session.complaint = self._complaint = complaint
