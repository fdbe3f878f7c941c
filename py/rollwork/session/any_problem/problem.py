"""A problem from files while it is open in the page. Its files arrive later, and may be edited."""

import asyncio
from collections.abc import Callable

from rollwork.checking.task import ProblemError
from rollwork.problems.judges import Judge
from rollwork.sentences import Sentence
from rollwork.session.problem_ids import name_of
from rollwork.tasks.files import FileProblem
from rollwork.tasks.from_files import FileTask


class ProblemFromFiles:
    def __init__(self, id: str) -> None:
        self.id = id
        self.name: Sentence = name_of(id)
        self.judge: Judge = FileProblem(id).judge
        self.revision = 0
        """Counts the changes to its files. A result is about one revision."""
        self.fault: ProblemError | None = None
        """The last that was met in these files."""
        self._task: FileTask | ProblemError | None = None
        self._has_arrived = asyncio.Event()

    def take(self, make_task: Callable[[], FileTask]) -> None:
        """Its files have arrived, or changed."""
        self.revision += self._has_arrived.is_set()
        try:
            self._task, self.fault = make_task(), None
        except ProblemError as error:
            self._task = self.fault = error
        self._has_arrived.set()

    async def task(self) -> FileTask:
        """The same one until the files change, so its programs and tests last between checks."""
        await self._has_arrived.wait()
        if isinstance(self._task, ProblemError):
            raise self._task
        assert self._task
        return self._task
