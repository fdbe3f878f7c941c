"""A solution run over and over in one process, as in the page, each time as if for the first."""

import atexit
import builtins
import gc
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from contextvars import Context
from pathlib import Path
from signal import signal as set_handler
from time import monotonic
from types import CodeType, FrameType, ModuleType
from typing import Any

from rollwork.checking.runner import Failure, Job
from rollwork.languages.python.sandbox.crashes import ended_by, line_at
from rollwork.languages.python.sandbox.execution import Execution, with_output
from rollwork.languages.python.sandbox.facts import Observer, Program, Run
from rollwork.languages.python.sandbox.linux import pretend_linux
from rollwork.languages.python.sandbox.snapshot import InterpreterSnapshot
from rollwork.languages.python.sandbox.standins import AbruptExit, standing_in
from rollwork.languages.python.sandbox.stopping import Ending
from rollwork.languages.python.sandbox.streams import Streams
from rollwork.languages.python.sandbox.tracebacks import dismantle_all

TICK = int(signal.SIGUSR1)
"""The host raises this signal every few milliseconds, which is when limits are enforced."""

_OUTPUT_FILE = "output"


class InProcess:
    def __init__(self, program: Program, code: CodeType) -> None:
        self.program, self._code = program, code
        self._job: Job | None = None
        self._deadline = 0.0
        self._over: Failure | None = None
        self._stopped_at: int | None = None

    @contextmanager
    def opened(self) -> Iterator["InProcess"]:
        variable = self.program.output_variable
        with (
            tempfile.TemporaryDirectory() as name,
            standing_in(),
            pretend_linux(self.program.source),
        ):
            folder = Path(name, "run")
            folder.mkdir()
            self._output_file = folder / _OUTPUT_FILE
            if variable:
                os.environ[variable] = str(self._output_file)
            self._streams, self._snapshot = Streams(name), InterpreterSnapshot(folder)
            self._snapshot.restore_builtins()
            atexit._clear()
            set_handler(TICK, self._enforce_limits)
            try:
                with chdir(folder):
                    yield self
            finally:
                set_handler(TICK, signal.SIG_IGN)
                self._streams.close()
                os.environ.pop(variable or "=", None)
                gc.unfreeze()

    def run(self, job: Job, observer: Observer | None = None) -> Run:
        self._streams.connect(job.input)
        execution = Execution(self.program, self._code, observer)
        self._watch_imports(execution.namespace)
        # With all older objects frozen, collecting afterwards visits only the solution's own.
        gc.freeze()
        self._over, self._stopped_at, self._deadline = None, None, monotonic() + job.seconds

        error = self._guarded(job, lambda: Context().run(execution))
        if isinstance(error, AbruptExit):
            self._streams.discard_unflushed()
        elif not self._over:
            self._guarded(job, self._exit_normally)
        run = ended_by(None if self._over else error, self.program, job.input)
        dismantle_all(error)
        del error
        self._guarded(job, execution.free)

        self._snapshot.restore()
        filed = self._filed_output(job)
        printed, noise, is_flood = self._streams.disconnect(job.most_output)
        self._snapshot.sweep_folder()
        if is_flood or self._over:
            run = Run(failure="output-limit" if is_flood else self._over, line=self._stopped_at)
        return with_output(run, printed, noise, filed, execution.observed)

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
            self._snapshot.restore_builtins()
        return None

    def _enforce_limits(self, number: int, frame: FrameType | None) -> None:
        if self._job is None:
            return
        most = self._job.most_output
        if monotonic() > self._deadline:
            self._over = self._over or "time-limit"
        elif self._streams.exceeds(most) or self._filed_size() > most:
            self._over = "output-limit"
        if self._over:
            self._stopped_at = self._stopped_at or line_at(frame, self.program.file_name)
            raise Ending

    def _watch_imports(self, namespace: dict[str, Any]) -> None:
        plain, remember, modules = builtins.__import__, self._snapshot.remember, sys.modules

        def watching(name: str, globals: Any = None, *args: Any, **options: Any) -> ModuleType:
            module = plain(name, globals, *args, **options)
            # A library's own imports are left alone: they may be of half-made modules.
            if globals is None or globals is namespace:
                remember(module)
                remember(modules.get(name))
            return module

        vars(builtins)["__import__"] = watching

    def _filed_size(self) -> int:
        is_there = self.program.output_variable and self._output_file.is_file()
        return self._output_file.stat().st_size if is_there else 0

    def _filed_output(self, job: Job) -> str:
        if not self._filed_size():
            return ""
        with self._output_file.open(errors="replace") as file:
            text = file.read(job.most_output + 1)
        if len(text) > job.most_output:
            self._over = "output-limit"
        return text
