"""C and C++ in the page: compiled in one worker, and run in another."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from time import monotonic

from rollwork.checking.runner import STDERR_ALLOWANCE, STDERR_KEPT, Job, Outcome, Runner
from rollwork.languages.base import Solution
from rollwork.languages.events import TOO_DEEP, noted, places_in
from rollwork.languages.native import clang
from rollwork.languages.native.compile_errors import compile_error
from rollwork.languages.native.crashes import explained, first_line, remarks_on
from rollwork.languages.native.page_compiler import Compiled, Compiler
from rollwork.languages.native.source import Suffix, unit_of
from rollwork.languages.native.subscripts import with_counting_checked
from rollwork.languages.native.wide_long import with_wide_long
from rollwork.languages.scanning import code_only
from rollwork.languages.shared_state import SharedState
from rollwork.languages.workers import (
    Browser,
    Progress,
    UnavailableError,
    Worker,
    WorkerLostError,
    WorkerRunner,
    outcome_of_loss,
)
from rollwork.sentences import tr

_PATIENCE = 60
_FIRST_TRY = 1.0
"""The seconds that a run gets before it is thought worth optimising the program."""
_SLOW_BATCH = 2.0
"""Likewise for several runs together. Then only later runs are optimised."""
_ENDINGS = {
    "abort": "Aborted",
    "address": "Segmentation fault: an address outside the program's memory",
    "division": "Floating point exception: division by zero",
    "memory": "Aborted: an address outside the memory that was allocated",
    "null": "Segmentation fault: a null pointer",
    "stack": "Segmentation fault: stack overflow",
    "status": "The program exited with status {}.",
    "throw": "Aborted by an exception: {}",
}
"""They stand for what the system would print, which is never translated."""

_compiler = cache(Compiler)


class NativeRuntime:
    def __init__(self, browser: Browser, suffix: Suffix) -> None:
        self._browser, self._suffix = browser, suffix
        self._worker = browser.worker(browser.settings["native_worker"])

    async def start(self, progress: Progress) -> None:
        await _compiler(self._browser).start(self._suffix, progress)

    async def load(self, solution: Solution) -> Runner:
        unit = unit_of(solution, self._suffix)
        source = unit.source if unit.is_light else with_counting_checked(unit.source)
        unit = unit.rewritten(with_wide_long(source))
        try:
            compiled = await _compiler(self._browser).compile(unit)
        except WorkerLostError as error:
            said = f"{error.cause}\n"
            raise compile_error(solution, unit, said, clang.LIKELY_THE_COMPILER) from None
        if compiled.program is None:
            raise compile_error(solution, unit, compiled.said, clang.doubt_about(compiled.said))
        runner = _NativeRunner(solution, compiled, self._browser, self._worker)
        await runner.revive()
        return SharedState(solution.problem, runner) if unit.is_harnessed else runner


class _NativeRunner:
    """Compiling without optimisation is quick, and mostly the program is then quick enough. If it
    is slow or runs out of stack, it is compiled again, as a judge would, and that run counts."""

    slowdown = 2.0
    why_slower = tr("It is given longer here, because a browser may be slower.")
    batch = WorkerRunner.batch

    def __init__(
        self, solution: Solution, compiled: Compiled, browser: Browser, worker: Worker
    ) -> None:
        self._browser = browser
        assert compiled.program is not None
        self._judge, self._compiled, self._worker = solution.problem.judge, compiled, worker
        self._remarks = remarks_on(compiled.unit, compiled.program.to_bytes(), compiled.said)
        self._differences = list(clang.differences(compiled.unit, compiled.said))
        self._catches = re.search(r"\bcatch\b", code_only(compiled.unit.source))
        self._is_optimised = self._was_slow = False
        self._lines: dict[str, int | None] = {}
        self._runs = WorkerRunner(
            worker,
            revive=self.revive,
            outcome_of=_outcome_of,
            outcome_of_loss=outcome_of_loss,
            slowdown=self.slowdown,
            why_slower=self.why_slower,
        )

    async def revive(self) -> None:
        settings = {
            "wasi": self._browser.address(self._browser.settings["wasi"]),
            "program": self._compiled.program,
            "outputVariable": self._judge.output_variable,
            "stderrAllowance": STDERR_ALLOWANCE,
            "stderrKept": STDERR_KEPT,
        }
        try:
            await self._worker.ask("load", settings, lambda: _PATIENCE)
        except WorkerLostError as error:
            text = tr("The program could not be started: {cause}", cause=error.cause)
            raise UnavailableError(text) from None

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        if self._was_slow and not self._is_optimised:
            await self._optimise()
        started = monotonic()
        hasty = [job._replace(seconds=min(job.seconds, _FIRST_TRY)) for job in jobs]
        outcomes = list(await self._runs.run(jobs if self._is_optimised else hasty))
        self._was_slow = monotonic() - started > _SLOW_BATCH
        last = outcomes[-1]
        if not self._is_optimised and (last.failure == "time-limit" or last.error == "stack"):
            if len(outcomes) > 1:  # One of those before it may be all that is wanted.
                outcomes.pop()
            else:
                await self._optimise()
                return await self.run(jobs)
        await self._look_up(outcomes)
        return list(map(self._explained, outcomes))

    async def _optimise(self) -> None:
        with suppress(WorkerLostError):
            compiled = await _compiler(self._browser).compile(self._compiled.unit, optimised=True)
            if compiled.program is not None:
                self._compiled, self._lines = compiled, {}
                await self.revive()
        self._is_optimised = True  # Not if it was stopped: a problem's programs outlast a check.

    async def _look_up(self, outcomes: Sequence[Outcome]) -> None:
        places = {place for outcome in outcomes for place in places_in(outcome.stderr)}
        addresses = {address for place in places for address in place.split(",")}
        if new := sorted(addresses - self._lines.keys()):
            with suppress(WorkerLostError):
                said = await _compiler(self._browser).locate(self._compiled, new)
                lines = (first_line(self._compiled.unit, text) for text in said)
                self._lines |= zip(new, lines, strict=False)

    def _line_of(self, place: str) -> int | None:
        return next(filter(None, map(self._lines.get, place.split(","))), None)

    def _explained(self, outcome: Outcome) -> Outcome:
        outcome = explained(outcome, self._compiled.unit, self._remarks, self._line_of)
        ours = list(self._differences)
        if outcome.error == "stack":
            ours.append(TOO_DEEP)
        if outcome.error == "throw" and self._catches:
            ours.append(clang.NO_CATCHING)
        for note in ours:
            outcome = noted(outcome, note, may_be_runtime_fault=True)
        return outcome


def _outcome_of(part: str) -> Outcome:
    run = json.loads(part)
    detail = re.sub(r"^St\d+", "std::", run["detail"].replace(" in -fno-exceptions mode", ""))
    ending = _ENDINGS[run["error"]].format(detail).strip() + "\n" if run["error"] else ""
    stderr = run["stderr"] + ending + run["events"]
    return Outcome(run["stdout"], stderr, run["failure"], run["error"], is_costly=run["isCostly"])
