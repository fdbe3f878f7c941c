"""The buttons of the panel, each of which is one request to the worker."""

import asyncio
from time import monotonic
from typing import Any

from rollwork.checking.engine import check, run_once
from rollwork.checking.report import Phase, Report
from rollwork.checking.revealing import compare, revealing_inputs
from rollwork.languages import base
from rollwork.problems.document import read_as
from rollwork.problems.kits import KITS
from rollwork.saving.drafts import Drafts
from rollwork.web import dom, toast
from rollwork.web.check.elsewhere import Revealing, pasted_output
from rollwork.web.check.result import Result
from rollwork.web.check.solution import Solution
from rollwork.web.player import Player
from rollwork.web.runtimes.base import UnavailableError
from rollwork.web.runtimes.python import PythonRuntime
from rollwork.web.workspace import Change, Workspace

_PAUSE = 1.5
_ASKING = "check", "run", "compare", "reveal", "compare-revealing"


class CheckPanel:
    def __init__(self, workspace: Workspace, player: Player, drafts: Drafts) -> None:
        self._workspace = workspace
        self._problem = workspace.problem
        self._solution = Solution(drafts, self._problem, self._mark_outdated)
        self._code_run: str | None = None
        """The code that the result in view is about."""
        self._result = Result(workspace, player)
        self._revealing = Revealing()
        self._runtime = PythonRuntime()
        self._task: asyncio.Task[None] | None = None
        self._shown_at = 0.0
        self._is_ready = self._is_starting = self._is_busy = False
        self._switching = dom.Timer(self._switch)
        self._show_problem()
        workspace.listen(self._follow)
        dom.on_click("check", lambda: self._begin("check"))
        dom.on_click("run", self._run_on_input)
        dom.on_click("compare", self._compare)
        dom.on_click("reveal", lambda: self._begin("reveal"))
        dom.on_click("compare-revealing", self._compare_revealing)
        dom.on_click("stop", self._stop)

    def opened(self) -> None:
        if not self._is_starting and not (self._is_ready and self._solution.is_loaded):
            self._is_starting = True
            self._update_buttons("Starting Python for your solution…")
            dom.spawn(self._start())

    async def _start(self) -> None:
        status = ""
        try:
            if not self._solution.is_loaded:
                await self._solution.load()
                self._update_buttons(dom.by_id("check-status").textContent)
            await self._runtime.start(lambda *_: None)
            self._is_ready = True
        except dom.JsException:
            status = "The editor could not be loaded. Check your connection, then reload the page."
        except UnavailableError as error:
            status = f"{error}. Open this tab again to retry."
        self._is_starting = False
        self._update_buttons(status)

    def _update_buttons(self, status: str = "") -> None:
        can_ask = self._is_ready and self._solution.is_loaded and not self._is_busy
        focused = dom.document.activeElement.id
        for name in _ASKING:
            dom.by_id(name).disabled = not can_ask
        for name in "code-file", "starter":
            dom.by_id(name).disabled = not self._solution.is_loaded
        dom.by_id("stop").disabled = not self._is_busy
        dom.by_id("check-status").textContent = status
        # A disabled button drops the focus, and the keyboard would have to start from the top.
        if focused in (*_ASKING, "stop") and dom.by_id(focused).disabled:
            dom.focus_in_place(dom.by_id("verdict"))

    def _follow(self, change: Change) -> None:
        # A half-typed line may pass for another problem's, and that must not clear the panel.
        if change.cause == "typed":
            self._switching.start(_PAUSE)
        else:
            self._switch()

    def _switch(self) -> None:
        if self._workspace.problem is not self._problem:
            self._problem = self._workspace.problem
            if self._is_busy:
                self._stop()
            self._show_problem()

    def _show_problem(self) -> None:
        self._solution.switch_to(self._problem)
        self._code_run = None
        self._result.clear()
        self._revealing.switch_to(self._problem.id)
        dom.by_id("command").textContent = f"rollwork check --problem {self._problem.id} FILE"

    def _mark_outdated(self) -> None:
        dom.by_id("outdated").hidden = self._code_run in (None, self._solution.code)

    def _own_input(self) -> str | None:
        if self._workspace.document is None:
            self._result.clear()
            toast.say("The input at the top of the page is empty or has an error.")
            return None
        return self._workspace.text

    def _run_on_input(self) -> None:
        if text := self._own_input():
            self._begin("run", input=text)

    def _compare(self) -> None:
        if (text := self._own_input()) and (got := pasted_output("my-output")):
            self._begin("compare", runs=[(text, got)])

    def _compare_revealing(self) -> None:
        self._switch()
        if runs := self._revealing.runs():
            self._begin("compare", runs=runs)

    def _begin(self, task: str, **request: object) -> None:
        self._switch()
        self._is_busy, self._code_run = True, None
        self._result.clear("running", "Searching…" if task == "reveal" else "Running…")
        self._update_buttons()
        self._task = dom.spawn(self._ask(task, request))

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _progress(self, phase: Phase, done: int) -> None:
        if not done or monotonic() - self._shown_at > 0.1:
            self._shown_at = monotonic()
            self._result.show_progress(phase, done)

    async def _ask(self, task: str, request: dict[str, Any]) -> None:
        problem, kit = self._problem, KITS[self._problem.id]
        try:
            if self._solution.opening:
                await asyncio.wait([self._solution.opening])
            if task == "reveal":
                self._revealing.show(await revealing_inputs(kit))
                self._result.clear()
                dom.by_id("revealing-0").focus()
                return
            if task == "compare":
                report = compare(kit, request["runs"])
            else:
                self._code_run = code = self._solution.code
                runner = await self._runtime.load(base.Solution(problem, code, "solution.py"))
                if task == "check":
                    report = await check(kit, runner, progress=self._progress)
                else:
                    report = await run_once(read_as(problem, request["input"]), runner)
            self._result.show(problem, report, is_check=task == "check")
        except base.CompileError as error:
            outcome = error.outcome
            report = Report("compile-error", stderr=outcome.stderr, notes=outcome.notes)
            self._result.show(problem, report, is_check=task == "check")
        except (asyncio.CancelledError, UnavailableError) as error:
            if problem is self._problem:
                self._result.clear("stopped", str(error) or "Stopped")
        finally:
            self._is_busy = False
            self._mark_outdated()
            self._update_buttons()
