"""Python solutions, run by a second Pyodide in a worker."""

import io
import json
import zipfile
from collections.abc import Sequence
from pathlib import Path

from rollwork.checking.runner import Outcome, Runner
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.python.outcomes import Explainer, program_of
from rollwork.languages.python.sandbox.facts import Program, Run
from rollwork.languages.shared_state import SharedState
from rollwork.languages.workers import (
    Browser,
    Progress,
    UnavailableError,
    WorkerLostError,
    WorkerRunner,
)
from rollwork.sentences import tr

_PACKAGE = Path(__file__).resolve().parents[2]
_WORKER_MODULES = "sentences.py*", "checking/runner.py*", "languages/python/sandbox/*.py*"
_LONGEST_START = 120
_LONGEST_LOAD = 30
_LONGEST_RECORDING = 5
_SLOWDOWN = 3.0
_WHY_SLOWER = tr("Python is given longer here, because it is slower in a browser's WebAssembly.")


class _RecordingRunner(WorkerRunner):
    async def record(self, request: object) -> Sequence[object]:
        try:
            await self._revive()
            answer = await self._worker.ask(
                "record", json.dumps(request), lambda: _LONGEST_RECORDING
            )
        except WorkerLostError:
            return []
        runs: list[object] = json.loads(answer)
        return runs


class PythonRuntime:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._worker = browser.worker(browser.settings["worker"])
        self._program: Program | None = None
        self._is_loaded = False

    async def start(self, progress: Progress) -> None:
        if not self._worker.is_alive:
            progress(tr("Starting Python for your solution…"), None)
        await self._start()

    async def load(self, solution: Solution) -> Runner:
        explain = Explainer(solution)
        self._program, self._is_loaded = program_of(solution), False
        try:
            error = await self._load()
        except WorkerLostError as loss:
            raise CompileError(_outcome_of_loss(loss.cause)) from None
        if error:
            raise CompileError(explain(error))
        runner = _RecordingRunner(
            self._worker,
            revive=self._load,
            outcome_of=lambda part: explain(Run(*json.loads(part))),
            outcome_of_loss=_outcome_of_loss,
            slowdown=_SLOWDOWN,
            why_slower=_WHY_SLOWER,
        )
        return SharedState(solution.problem, runner) if self._program.method else runner

    async def _start(self) -> None:
        settings = self._browser.settings
        stdlib = settings.get("worker_stdlib")
        interpreter = settings.get("worker_interpreter", settings["interpreter"])

        def setup() -> dict[str, object]:
            self._is_loaded = False
            return {
                "interpreter": self._browser.address(interpreter),
                "stdlib": stdlib and self._browser.address(stdlib),
                "files": _archive(),
            }

        try:
            await self._worker.start(setup, _LONGEST_START)
        except WorkerLostError as error:
            why = tr("Python could not start: {cause}", cause=error.cause[:100])
            raise UnavailableError(why) from None

    async def _load(self) -> Run | None:
        """Gives the syntax error, if there is one."""
        await self._start()
        if self._is_loaded:
            return None
        answer = await self._worker.ask("load", json.dumps(self._program), lambda: _LONGEST_LOAD)
        error = json.loads(answer)
        self._is_loaded = error is None
        return Run(*error) if error else None


def _outcome_of_loss(cause: str) -> Outcome:
    lost = Outcome("", failure="runtime-error", is_costly=True)
    if cause == "hung":
        note = tr(
            "Your solution could only be stopped by force, so the line is not known. Look for "
            "one very long call, such as `sum` over a huge range."
        )
        return lost._replace(failure="time-limit", notes=(note,))
    if cause == "memory":
        message = "MemoryError: the solution used more than 1 GB of memory"
        return lost._replace(stderr=message, error="MemoryError")
    if cause == "stack":
        note = tr(
            "A browser's stack is smaller than a judge's. If your recursion does end, "
            "check it with `rollwork check` instead."
        )
        message = "RecursionError: the recursion went deeper than the browser's stack allows"
        return lost._replace(
            stderr=message, error="RecursionError", notes=(note,), may_be_runtime_fault=True
        )
    last_line = cause.strip().rpartition("\n")[2][:200]
    return lost._replace(stderr=f"Python stopped: {last_line}", may_be_runtime_fault=True)


def _archive() -> bytes:
    """The page's own files, less the packages' `__init__`, which would import all the rest."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for pattern in _WORKER_MODULES:
            for path in _PACKAGE.glob(pattern):
                # Undated, as a zip cannot hold the date of a clock that is set before 1980.
                entry = zipfile.ZipInfo(str(path.relative_to(_PACKAGE.parent)))
                archive.writestr(entry, path.read_bytes())
    return buffer.getvalue()
