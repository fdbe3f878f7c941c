"""A class's solutions while they are checked in the page. Nothing of them is stored."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Literal

from rollwork.checking import wording
from rollwork.checking.pipeline import Results
from rollwork.checking.progress import Budget, Phase
from rollwork.checking.result import Result
from rollwork.checking.task import ProblemError, Task, UnjudgedError
from rollwork.classroom.checks import cause_of, lacks_cause, verdict_of, with_tests_kept
from rollwork.classroom.submissions import Submission, told_apart
from rollwork.classroom.table import Row
from rollwork.languages.base import LanguageId, Workshop
from rollwork.languages.checks import check_solution
from rollwork.languages.workers import UnavailableError
from rollwork.sentences import Sentence, tr
from rollwork.session.any_problem.problem import ProblemFromFiles
from rollwork.session.check.tasks import PageProblem, fault_of, revision_of, task_for

_BUDGET = Budget()
_MOST_SECONDS = 180
"""A solution that is just within the limit on every test would hold up the rest for an hour."""
_TOO_SLOW = tr("It was still being checked after three minutes. Open it to check it alone.")
_STOPPED = tr("The checks were stopped before it had a verdict.")
_OUR_FAULT = tr("Rollwork itself failed on this solution.")


class Classroom:
    def __init__(self, workshop: Workshop, on_fault: Callable[[Exception], object]) -> None:
        """The workshop is for the class alone. `on_fault` hears of a bug in Rollwork."""
        self._workshop, self._on_fault = workshop, on_fault
        self.rows: list[Row] = []
        """A new list after every change."""
        self.problem: PageProblem | None = None
        self.state: Literal["idle", "reading", "testing", "explaining", "stopped"] = "idle"
        self.current: str | None = None
        """The file that is being checked."""
        self.status: Sentence | None = None
        self._revision = 0
        self._explained: set[str] = set()
        self._tasks: dict[LanguageId, Task] = {}

    @property
    def is_busy(self) -> bool:
        return self.state in ("reading", "testing", "explaining")

    @property
    def can_continue(self) -> bool:
        return not self.is_busy and any(
            _needs_verdict(r) or self.awaits_cause(r) for r in self.rows
        )

    def is_for(self, problem: PageProblem) -> bool:
        return (problem, revision_of(problem)) == (self.problem, self._revision)

    def awaits_cause(self, row: Row) -> bool:
        if not row.result or row.file in self._explained:
            return False
        return not isinstance(self.problem, ProblemFromFiles) and lacks_cause(row.result)

    def say(self, status: Sentence | None) -> None:
        if self.is_busy:  # A download goes on after a stop.
            self.status = status

    def take(self, submissions: Iterable[Submission], problem: PageProblem) -> None:
        """In place of the class before."""
        in_order = sorted(told_apart(submissions), key=lambda each: each.file.split("/"))
        self.rows, self._explained = list(map(Row, in_order)), set()
        self.problem, self._revision = problem, revision_of(problem)

    def stop(self, why: Sentence | None = None) -> None:
        """Once the task of `run` has been cancelled."""
        self.rows = [row if row.verdict else row._replace(mishap=_STOPPED) for row in self.rows]
        self.state, self.current, self.status = "stopped", None, why

    async def run(self) -> None:
        """Whatever is not yet done. All get their verdicts before any gets a slower explanation."""
        assert self.problem
        self.rows, self._tasks = [row._replace(mishap=None) for row in self.rows], {}
        try:
            self.state = "testing"
            if isinstance(self.problem, ProblemFromFiles) and not self.problem.has_arrived:
                await self.problem.arrival()
                self._revision = self.problem.revision
            for at in [at for at, row in enumerate(self.rows) if _needs_verdict(row)]:
                self._put(at, await self._checked(self.rows[at], verdict_of))
            self.state = "explaining"
            for at in [at for at, row in enumerate(self.rows) if self.awaits_cause(row)]:
                row, again = self.rows[at], await self._checked(self.rows[at], cause_of)
                self._explained.add(row.file)
                # One that fails only now and then has still failed.
                self._put(at, again if again.verdict == row.verdict else row)
        except ProblemError as error:
            self.stop(fault_of(self.problem, error))
        else:
            self.state, self.current, self.status, self._tasks = "idle", None, None, {}

    def _put(self, at: int, row: Row) -> None:
        self.rows = [*self.rows[:at], row, *self.rows[at + 1 :]]

    async def _checked(self, row: Row, follow: Callable[[Results], Awaitable[Result]]) -> Row:
        """Whatever goes wrong costs this row alone, unless the problem would fail every row."""
        submission, language = row.submission, row.submission.language
        assert language and self.problem
        self.current, self.status = row.file, None

        def progress(phase: Phase, done: int) -> None:
            self.say(wording.progress(phase, done, _BUDGET.tests))

        try:
            if language.id not in self._tasks:
                self._tasks[language.id] = with_tests_kept(
                    await task_for(self.problem, language.id)
                )
            task, solution = self._tasks[language.id], submission.solution(self.problem)
            results = check_solution(task, language, solution, self._workshop, _BUDGET, progress)
            return Row(submission, await asyncio.wait_for(follow(results), _MOST_SECONDS))
        except TimeoutError:
            return Row(submission, mishap=_TOO_SLOW)
        except (UnavailableError, UnjudgedError) as error:
            return Row(submission, mishap=error.args[0])
        except ProblemError:
            raise
        except Exception as error:
            self._on_fault(error)
            return Row(submission, mishap=_OUR_FAULT)


def _needs_verdict(row: Row) -> bool:
    return row.submission.language is not None and row.result is None
