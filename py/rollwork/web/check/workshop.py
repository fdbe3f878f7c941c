"""The page's runtimes, each made when it is first needed."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from rollwork.checking.runner import Runner
from rollwork.languages.base import LanguageId, Runtime, Solution, SyntaxRow
from rollwork.languages.catalogue import LANGUAGES
from rollwork.languages.unsupported import unsupported
from rollwork.languages.workers import Progress, UnavailableError, WorkerLostError
from rollwork.sentences import tr
from rollwork.web.check.worker import PageBrowser

_SECONDS_TO_PARSE = 60
"""The first time, its grammar must be downloaded."""

_the_browser = cache(PageBrowser)
"""So all workshops share one compiler."""


class PageWorkshop:
    """A `languages.base.Workshop`."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._browser = _the_browser()
        self._runtimes: dict[tuple[LanguageId, str], Runtime] = {}
        self._parser = self._browser.worker(self._browser.settings["parser_worker"])

    async def load(self, language: LanguageId, solution: Solution, role: str = "") -> Runner:
        if not role and (other := unsupported(solution.source)):
            why = tr("Nothing was checked, because this code is {language}.", language=other.name)
            raise UnavailableError(why)
        runtime = self._runtime(language, role)
        await runtime.start(self._progress)
        if not role and not LANGUAGES[language].warms_up:
            self._progress(tr("Compiling…"), None)
        return await runtime.load(solution)

    async def parse(self, language: LanguageId, source: str) -> Sequence[SyntaxRow]:
        files = self._browser.settings["parser"]
        names = {"script": "script", "engine": "engine", "grammar": language}
        request = {name: self._browser.address(files[key]) for name, key in names.items()}
        try:
            rows = await self._parser.ask(
                "parse", request | {"source": source}, lambda: _SECONDS_TO_PARSE
            )
        except WorkerLostError:
            return []
        return list(json.loads(rows))

    async def warm_up(self, language: LanguageId) -> None:
        """A failure is reported when a check meets it again."""
        if LANGUAGES[language].warms_up:
            with suppress(UnavailableError):
                await self._runtime(language, "").start(lambda status, fraction: None)

    def _runtime(self, language: LanguageId, role: str) -> Runtime:
        if (language, role) not in self._runtimes:
            self._runtimes[language, role] = LANGUAGES[language].page(self._browser)
        return self._runtimes[language, role]
