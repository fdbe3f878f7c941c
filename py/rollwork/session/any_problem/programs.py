"""A problem's own programs, kept loaded while its other files are edited."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence

from rollwork.checking.runner import Job, Outcome, Runner
from rollwork.languages.base import LanguageId, Solution, SyntaxRow, Workshop
from rollwork.sentences import Sentence, tr


class KeptPrograms:
    """A `Workshop` whose runners all last. A check, a class, the Answer tab and a generator's
    preview may use them at once, even with different versions of a file: they take turns, and a
    program is loaded again if another has had its role meanwhile."""

    def __init__(self, workshop: Workshop, say: Callable[[Sentence | None], None]) -> None:
        self._workshop, self._say = workshop, say
        self._loaded: dict[str, tuple[object, Runner]] = {}
        self.turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def load(self, language: LanguageId, solution: Solution, role: str = "") -> Runner:
        async with self.turns[role]:
            runner = await self.loaded(language, solution, role)
        return _KeptRunner(self, language, solution, role, runner)

    async def parse(self, language: LanguageId, source: str) -> Sequence[SyntaxRow]:
        return await self._workshop.parse(language, source)

    async def loaded(self, language: LanguageId, program: Solution, role: str) -> Runner:
        """Only in that role's turn."""
        version = language, program.problem.judge, program[1:]
        if role not in self._loaded or self._loaded[role][0] != version:
            self._loaded.pop(role, None)
            self._say(tr("Preparing the problem’s programs, once…"))
            try:
                self._loaded[role] = version, await self._workshop.load(language, program, role)
            finally:
                self._say(None)
        return self._loaded[role][1]


class _KeptRunner:
    def __init__(
        self, kept: KeptPrograms, language: LanguageId, program: Solution, role: str, like: Runner
    ) -> None:
        self._kept, self._language, self._program, self._role = kept, language, program, role
        self.slowdown, self.why_slower, self.batch = like.slowdown, like.why_slower, like.batch

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        async with self._kept.turns[self._role]:
            runner = await self._kept.loaded(self._language, self._program, self._role)
            return await runner.run(jobs)
