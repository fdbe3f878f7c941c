"""Java in the page: compiled in one worker, and run in another by `RollworkPage`."""

import json
import re
from collections.abc import Sequence
from functools import cache

from rollwork.checking.runner import Job, Outcome, Runner
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.events import noted
from rollwork.languages.java.harness import adapted, java_source
from rollwork.languages.java.outcomes import cautions_for, outcome_of, refusal_of
from rollwork.languages.java.page_compiler import LONGEST_WAIT, Javac, not_loaded
from rollwork.languages.java.page_source import as_written, files_of, may_need_more
from rollwork.languages.workers import (
    Browser,
    Progress,
    WorkerLostError,
    WorkerRunner,
    outcome_of_loss,
)
from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import Sentence, paragraph, tr

_MOST_WEAR = 1_000
_WEAR_OF_A_LOAD = 50
_SMALL_INPUT = 300
"""A run that outlasts its time on so few characters is worth looking for a cause in."""
_NOT_SUPPORTED = re.compile(
    r"java\.lang\.(?:UnsatisfiedLink|NoClassDefFound|NoSuch\w+|Internal|Linkage|IllegalAccess"
    r"|Verify|BootstrapMethod|AbstractMethod|IncompatibleClassChange)Error"
    r"|AssertionError.*\s+at java|stream returned zero bytes"
)
_LOST, _FULL = "lost", "java.lang.OutOfMemoryError"
_TOO_SLOW = tr(
    "Java in this page can be 50 times slower than a judge's. If your program does finish, it "
    "may be fast enough there."
)
_TOO_DEEP = tr(
    "Java in this page allows about 8,000 nested calls. If the recursion does end, a judge may "
    "allow it."
)
_TOO_LARGE = tr("Java in this page has 128 MB of memory, and a judge may give more.")
_INCOMPLETE = tr("Java in this page lacks parts of a full JDK, so the fault may not be yours.")

_javac = cache(Javac)


class _Jvm:
    """It never frees a class, nor a file that is left open, so it is replaced now and then."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.worker = browser.worker(browser.settings["java_worker"])
        self.wear = 0
        """In tests that may have left a file open."""

    async def start(self) -> None:
        javac = _javac(self.browser)
        self.end_if_worn()
        if not self.worker.is_alive:
            self.wear = 0
        setup = {"folder": javac.folder, "harness": javac.harness}
        try:
            await self.worker.start(lambda: setup, LONGEST_WAIT)
        except WorkerLostError as error:
            raise not_loaded(error) from None

    def end_if_worn(self) -> None:
        if self.wear >= _MOST_WEAR:
            self.worker.end("worn")


class JavaRuntime:
    def __init__(self, browser: Browser) -> None:
        self._browser, self._jvm = browser, _Jvm(browser)

    async def start(self, progress: Progress) -> None:
        await _javac(self._browser).start(progress)
        await self._jvm.start()

    async def load(self, solution: Solution) -> Runner:
        javac = _javac(self._browser)
        sources = files_of(adapted(solution.source, solution.problem.judge))
        try:
            compiled = await javac.compile(
                {**sources, "ours/StandIns.java": java_source("StandIns")}
            )
        except WorkerLostError as error:
            raise _not_taken(error, solution) from None
        if compiled.classes is None:
            refusal = refusal_of(as_written(compiled.errors), solution)
            is_in_doubt = may_need_more(solution.source, compiled.errors)
            raise CompileError(
                _in_doubt(refusal, _INCOMPLETE, solution) if is_in_doubt else refusal
            )
        runner = _JavaRunner(solution, compiled.classes, self._jvm)
        await runner.revive()
        return runner


class _JavaRunner:
    slowdown = 5.0
    why_slower = tr("It is given longer here, because Java is slower in a browser.")
    batch = WorkerRunner.batch

    def __init__(self, solution: Solution, classes: object, jvm: _Jvm) -> None:
        self._solution, self._classes, self._jvm = solution, classes, jvm
        self._opens_files = "StandIns.path(" in adapted(solution.source, solution.problem.judge)
        self._takes_jvms_down = False
        self._cautions = cautions_for(solution)
        self._runs = WorkerRunner(
            jvm.worker,
            revive=self.revive,
            outcome_of=lambda part: outcome_of(list(map(as_written, json.loads(part))), solution),
            outcome_of_loss=_outcome_of_loss,
            slowdown=self.slowdown,
            why_slower=self.why_slower,
        )

    async def revive(self) -> None:
        await self._jvm.start()
        self._jvm.wear += _WEAR_OF_A_LOAD
        judge = self._solution.problem.judge
        program = {
            "classes": self._classes,
            "method": judge.method,
            "properties": " ".join(judge.macros),
        }
        try:
            complaint = await self._jvm.worker.ask("load", program, lambda: LONGEST_WAIT)
        except WorkerLostError as error:
            raise _not_taken(error, self._solution) from None
        if complaint:
            raise CompileError(refusal_of(complaint, self._solution))

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        self._jvm.end_if_worn()
        outcomes = list(await self._runs.run(jobs))
        self._jvm.wear += len(outcomes) * self._opens_files
        if outcomes[-1].error in (_LOST, _FULL) and not self._takes_jvms_down:
            # It may be what earlier tests left behind, so a new JVM decides.
            self._jvm.worker.end("worn")
            (outcomes[-1],) = await self._runs.run([jobs[len(outcomes) - 1]])
            self._takes_jvms_down = outcomes[-1].error in (_LOST, _FULL)
        return [self._explained(*pair) for pair in zip(outcomes, jobs, strict=False)]

    def _explained(self, outcome: Outcome, job: Job) -> Outcome:
        outcome = outcome._replace(cautions=self._cautions)
        if outcome.failure == "time-limit":
            note = _with_advice(_TOO_SLOW, self._solution)
            return noted(outcome, note, may_be_runtime_fault=len(job.input) > _SMALL_INPUT)
        if outcome.error == "java.lang.StackOverflowError":
            return _in_doubt(outcome, _TOO_DEEP, self._solution)
        if outcome.error == _FULL:
            return _in_doubt(outcome, _TOO_LARGE, self._solution)
        # Solutions often catch an exception, print it and carry on.
        if outcome.error == _LOST or _NOT_SUPPORTED.search(outcome.stderr):
            return _in_doubt(outcome, _INCOMPLETE, self._solution)
        return outcome


def _outcome_of_loss(cause: str) -> Outcome:
    """When its memory is full of one long list, its collector overflows the browser's stack."""
    if re.search("call stack|recursion", cause):
        return Outcome("", f"{_FULL}\n", "runtime-error", _FULL, is_costly=True)
    return outcome_of_loss(cause)


def _not_taken(error: WorkerLostError, solution: Solution) -> CompileError:
    return CompileError(_in_doubt(Outcome("", f"{error.cause}\n"), _INCOMPLETE, solution))


def _in_doubt(outcome: Outcome, why: Sentence, solution: Solution) -> Outcome:
    return noted(outcome, _with_advice(why, solution), may_be_runtime_fault=True)


def _with_advice(why: Sentence, solution: Solution) -> Sentence:
    """Only a built-in problem has a `Check.java`."""
    if solution.problem.id in PROBLEMS:
        return paragraph(why, tr("To find out, save `Check.java` and run it on your computer."))
    return paragraph(why, tr("To find out, check it on the command line with `rollwork check`."))
