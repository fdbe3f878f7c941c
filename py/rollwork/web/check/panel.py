"""The buttons of the panel, each of which is one request to the worker."""

import asyncio
from typing import Any

from rollwork.checking.report import Report
from rollwork.saving.drafts import Drafts
from rollwork.web import dom, toast
from rollwork.web.check.elsewhere import Revealing, pasted_output
from rollwork.web.check.losses import report_loss
from rollwork.web.check.result import Result
from rollwork.web.check.solution import Solution
from rollwork.web.check.worker import Worker, WorkerLostError
from rollwork.web.player import Player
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
        self._worker = Worker()
        self._is_starting = self._is_busy = False
        self._switching = dom.Timer(self._switch)
        self._show_problem()
        workspace.listen(self._follow)
        dom.on_click("check", lambda: self._begin("check"))
        dom.on_click("run", self._run_on_input)
        dom.on_click("compare", self._compare)
        dom.on_click("reveal", lambda: self._begin("reveal"))
        dom.on_click("compare-revealing", self._compare_revealing)
        dom.on_click("stop", self._worker.end)

    def opened(self) -> None:
        if not self._is_starting and not (self._worker.is_ready and self._solution.is_loaded):
            self._is_starting = True
            self._update_buttons("Starting Python for your solution…")
            dom.spawn(self._start())

    async def _start(self) -> None:
        status = ""
        try:
            if not self._solution.is_loaded:
                await self._solution.load()
                self._update_buttons(dom.by_id("check-status").textContent)
            if not self._worker.is_ready:
                await self._worker.start()
        except dom.JsException:
            status = "The editor could not be loaded. Check your connection, then reload the page."
        except WorkerLostError as error:
            status = f"Python could not start ({error.cause[:100]}). Open this tab again to retry."
        self._is_starting = False
        self._update_buttons(status)

    def _update_buttons(self, status: str = "") -> None:
        can_ask = self._worker.is_ready and self._solution.is_loaded and not self._is_busy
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
                self._worker.end()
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
        dom.spawn(self._ask(task, request))

    async def _ask(self, task: str, request: dict[str, object]) -> None:
        problem = self._problem
        try:
            if self._solution.opening:
                await asyncio.wait([self._solution.opening])
            request |= {"task": task, "problem": problem.id, "code": self._solution.code}
            if task in ("check", "run"):
                self._code_run = self._solution.code
            self._show(task, await self._worker.ask(request, self._result.show_progress))
        except WorkerLostError as error:
            if error.run and error.cause != "stopped":
                report = report_loss(problem, error.cause, error.run)
                self._result.show(problem, report, is_check=task == "check")
            elif problem is self._problem:
                why = "" if error.cause == "stopped" else f" by a fault: {error.cause[-300:]}"
                self._result.clear("stopped", "Stopped" + why)
        finally:
            self._is_busy = False
            self._mark_outdated()
            self._update_buttons()
            self.opened()

    def _show(self, task: str, reply: Any) -> None:
        if task == "reveal":
            self._result.clear()
            self._revealing.show(reply)
            dom.by_id("revealing-0").focus()
        else:
            self._result.show(self._problem, Report(**reply), is_check=task == "check")
