"""JavaScript in the page, in a worker that imitates Node."""

import asyncio
import json
import re

from rollwork.checking.runner import STDERR_ALLOWANCE, STDERR_KEPT, Outcome, Runner
from rollwork.languages.base import Solution
from rollwork.languages.events import TOO_DEEP, noted
from rollwork.languages.javascript.crashes import compile_error, explained
from rollwork.languages.javascript.source import method_of, script_of
from rollwork.languages.shared_state import SharedState
from rollwork.languages.workers import (
    Browser,
    Progress,
    UnavailableError,
    WorkerLostError,
    WorkerRunner,
    outcome_of_loss,
)
from rollwork.sentences import tr

_PATIENCE = 60
_OVERFLOW = re.compile(r"Maximum call stack|too much recursion")


class JavaScriptRuntime:
    def __init__(self, browser: Browser) -> None:
        self._worker = browser.worker(browser.settings["javascript_worker"])
        self._starting = asyncio.Lock()

    async def start(self, progress: Progress) -> None:
        async with self._starting:
            if not self._worker.is_alive:
                await self._ask("start", None)

    async def load(self, solution: Solution) -> Runner:
        settings = {
            "script": script_of(solution),
            "outputVariable": solution.problem.judge.output_variable,
            "stderrAllowance": STDERR_ALLOWANCE,
            "stderrKept": STDERR_KEPT,
        }

        async def revive() -> None:
            await self.start(lambda *_: None)
            if said := await self._ask("load", settings):
                raise compile_error(solution, Outcome("", said))

        def outcome_of(part: str) -> Outcome:
            outcome = explained(solution, Outcome(**json.loads(part)))
            if outcome.failure and _OVERFLOW.search(outcome.stderr):
                return noted(outcome, TOO_DEEP, may_be_runtime_fault=True)
            return outcome

        # One solution can spoil its worker's globals in more ways than are undone between tests.
        async with self._starting:
            self._worker.end("stopped")
        await revive()
        runner = WorkerRunner(
            self._worker,
            revive=revive,
            outcome_of=outcome_of,
            outcome_of_loss=outcome_of_loss,
            slowdown=1.5,
            why_slower=tr("It is given longer here, because a browser may be slower."),
            grace=1,
        )
        return SharedState(solution.problem, runner) if method_of(solution) else runner

    async def _ask(self, request: str, value: object) -> str:
        try:
            return str(await self._worker.ask(request, value, lambda: _PATIENCE) or "")
        except WorkerLostError as error:
            sentence = tr("JavaScript could not be started: {cause}", cause=error.cause)
            raise UnavailableError(sentence) from None
