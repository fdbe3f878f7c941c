"""A Python solution run over and over in this process, each time as if it were the first."""

import atexit
import builtins
import gc
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager
from contextvars import Context
from pathlib import Path
from signal import signal as set_handler
from time import monotonic
from types import CodeType, FrameType, ModuleType
from typing import Any

from rollwork.checking.runner import Failure, Job, Outcome
from rollwork.languages.python.crashes import describe
from rollwork.languages.python.harness import Harness
from rollwork.languages.python.sandbox.slate import Slate
from rollwork.languages.python.sandbox.standins import AbruptExit, standing_in
from rollwork.languages.python.sandbox.stopping import Ending, stoppable
from rollwork.languages.python.sandbox.streams import Streams
from rollwork.sentences import tr

FILE_NAME = "solution.py"
TICK = int(signal.SIGUSR1)
"""The host raises this signal every few milliseconds, which is when limits are enforced."""

_OUTPUT_FILE = "output"


class Sandbox:
    slowdown = 3.0
    why_slower = tr("Python gets longer here, because it is slower in a browser's WebAssembly.")
    batch = 1

    def __init__(
        self,
        source: str,
        harness: Harness,
        on_job: Callable[[Job], None],
        on_idle: Callable[[], None],
    ) -> None:
        """`on_job` hears of each run before it starts, and `on_idle` of ticks between runs."""
        self._on_idle = on_idle
        self._source = source
        self._harness = harness
        self._on_job = on_job
        self._code = stoppable(source, FILE_NAME)
        self._before = compile(harness.python_before, "<site>", "exec")
        self._after = compile(harness.python_after, "<site>", "exec")
        self._job: Job | None = None
        self._deadline = 0.0
        self._over: Failure | None = None

    @contextmanager
    def opened(self) -> Iterator["Sandbox"]:
        with tempfile.TemporaryDirectory() as name, standing_in():
            folder = Path(name, "run")
            folder.mkdir()
            self._output_file = folder / _OUTPUT_FILE
            if self._harness.output_variable:
                os.environ[self._harness.output_variable] = str(self._output_file)
            self._streams, self._slate = Streams(Path(name)), Slate(folder)
            self._slate.restore_builtins()
            atexit._clear()
            try:
                with chdir(folder):
                    yield self
            finally:
                set_handler(TICK, signal.SIG_IGN)
                self._streams.close()
                os.environ.pop(self._harness.output_variable or "=", None)
                gc.unfreeze()

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        if isinstance(self._code, str):
            return [Outcome("", self._code, "compile-error")]
        self._on_job(jobs[0])
        outcome = self._run(self._code, jobs[0])
        error = outcome.stderr.rstrip().rpartition("\n")[2].partition(":")[0]
        return [outcome._replace(error=error) if outcome.failure == "runtime-error" else outcome]

    def _run(self, code: CodeType, job: Job) -> Outcome:
        main = ModuleType("__main__")
        main.__file__ = FILE_NAME
        self._streams.connect(job.input)
        sys.modules["__main__"] = main
        self._watch_imports(vars(main))
        set_handler(TICK, self._enforce_limits)
        # With all older objects frozen, collecting afterwards visits only the solution's own.
        gc.freeze()
        self._over, self._deadline = None, monotonic() + job.seconds

        error = self._guarded(job, lambda: Context().run(self._execute, code, vars(main)))
        if isinstance(error, AbruptExit):
            self._streams.discard_unflushed()
        elif not self._over:
            self._guarded(job, self._exit_normally)
        crash = self._crash_text(error)
        # Files that the solution left open must be flushed and closed now, not in the next run.
        del error
        self._guarded(job, vars(main).clear)
        self._guarded(job, gc.collect)

        self._slate.restore()
        if self._streams.exceeds(job.most_output):
            self._over = "output-limit"
        filed = self._filed_output(job)
        stdout, stderr = self._streams.disconnect(job.most_output)
        self._slate.sweep_folder()
        if self._over:
            return Outcome(filed or stdout, stderr, self._over)
        return Outcome(filed or stdout, stderr + crash, "runtime-error" if crash else None)

    def _execute(self, code: CodeType, namespace: dict[str, Any]) -> None:
        run = exec  # which the solution is free to replace
        for part in self._before, code, self._after:
            run(part, namespace)

    def _exit_normally(self) -> None:
        atexit._run_exitfuncs()
        self._streams.flush()

    def _guarded(
        self, job: Job, action: Callable[[], object], anything: type[BaseException] = BaseException
    ) -> BaseException | None:
        """Run the solution's code under the limits, and give what it raised."""
        try:
            try:
                self._job = job
                action()
            finally:
                self._job = None
        except anything as error:
            self._job = None
            return error
        finally:
            self._slate.restore_builtins()
        return None

    def _enforce_limits(self, number: int, frame: FrameType | None) -> None:
        if self._job is None:
            self._on_idle()
            return
        if monotonic() > self._deadline:
            self._over = self._over or "time-limit"
        elif self._streams.exceeds(self._job.most_output):
            self._over = "output-limit"
        if self._over:
            raise Ending

    def _watch_imports(self, namespace: dict[str, Any]) -> None:
        plain, remember, modules = builtins.__import__, self._slate.remember, sys.modules

        def watching(name: str, globals: Any = None, *args: Any, **options: Any) -> ModuleType:
            module = plain(name, globals, *args, **options)
            # A library's own imports are left alone: they may be of half-made modules.
            if globals is None or globals is namespace:
                remember(module)
                remember(modules.get(name))
            return module

        vars(builtins)["__import__"] = watching

    def _crash_text(self, error: BaseException | None) -> str:
        if error is None or self._over:
            return ""
        if not isinstance(error, SystemExit):
            return describe(error, FILE_NAME, self._source)
        if error.code is None or error.code == 0:
            return ""
        said = "" if isinstance(error.code, int) else f"{error.code}\n"
        return f"{said}The program exited with status {1 if said else error.code}.\n"

    def _filed_output(self, job: Job) -> str:
        if not self._harness.output_variable or not self._output_file.is_file():
            return ""
        with self._output_file.open(errors="replace") as file:
            text = file.read(job.most_output + 1)
        if len(text) > job.most_output:
            self._over = "output-limit"
        return text
