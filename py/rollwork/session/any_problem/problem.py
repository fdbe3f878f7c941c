"""A problem from files while it is open in the page. Its files arrive later, and may be edited."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from rollwork.checking.task import ProblemError
from rollwork.languages.base import Workshop
from rollwork.languages.workers import UnavailableError
from rollwork.problems.judges import Judge
from rollwork.sentences import Sentence
from rollwork.session.problem_ids import name_of
from rollwork.tasks.files import METADATA, FileProblem, metadata_of, problem_of
from rollwork.tasks.from_files import FileTask


class ProblemFromFiles:
    def __init__(self, id: str) -> None:
        self.id = id
        self.files = FileProblem(id)
        self.revision = 0
        """Counts the changes to its files. A result is about one revision."""
        self.fault: ProblemError | None = None
        """Why it cannot be checked at all, or else what the last check met."""
        self.unavailable: Sentence | None = None
        """Why its files could not be fetched."""
        self._task: FileTask | None = None
        self._arrival = asyncio.Event()

    @property
    def name(self) -> Sentence:
        return name_of(self.id, self.files.metadata.title)

    @property
    def judge(self) -> Judge:
        return self.files.judge

    @property
    def has_arrived(self) -> bool:
        return self._arrival.is_set()

    @property
    def lacks_files(self) -> bool:
        return self.has_arrived and self._task is None

    @property
    def lacks_only_inputs(self) -> bool:
        files = self.files
        has_inputs = files.inputs or files.generators or files.single_generators
        return bool(files.references) and not (has_inputs or files.metadata.is_output_only)

    def expect_files(self) -> None:
        """A check that begins now waits for them."""
        self.revision += 1
        self._arrival.clear()

    def take(self, texts: Mapping[str, str], workshop: Workshop) -> None:
        """As much is read as can be: the programs without their metadata, or that without them."""
        self.files, self._task = FileProblem(self.id), None
        self.fault = self.unavailable = None
        with suppress(ProblemError):
            self.files = problem_of(self.id, {**texts, METADATA: ""})
        try:
            self.files = self.files._replace(metadata=metadata_of(texts.get(METADATA, "")))
            self._task = FileTask(problem_of(self.id, texts), workshop)
        except ProblemError as error:
            self.fault = error
        self._arrival.set()

    def give_up(self, why: Sentence) -> None:
        self._task, self.fault, self.unavailable = None, None, why
        self._arrival.set()

    def forget_fault(self) -> None:
        self.fault = None if self._task else self.fault

    async def arrival(self) -> None:
        while not self.has_arrived:  # They may have been changed again before this had its turn.
            await self._arrival.wait()

    async def task(self) -> FileTask:
        """The same one until the files change, so its programs and tests last between checks."""
        await self.arrival()
        if self._task is None:
            raise self.fault or UnavailableError(self.unavailable)
        return self._task
