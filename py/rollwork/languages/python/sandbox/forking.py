"""A warm interpreter that forks for each run. Requests and replies are lines of JSON."""

# pathlib would be more to import and to fork.
# ruff: noqa: PTH102, PTH108, PTH109, PTH116, PTH123, PTH208

import faulthandler
import gc
import os
import re
import signal
from contextlib import suppress
from json import dumps, loads
from os import _exit, write  # by name, in case a solution patches `os`
from select import select
from time import monotonic
from types import CodeType

from rollwork.checking.runner import STDERR_ALLOWANCE, Failure, Job
from rollwork.languages.python.sandbox import leetcode
from rollwork.languages.python.sandbox.execution import with_output
from rollwork.languages.python.sandbox.facts import Observer, Program, Run
from rollwork.languages.python.sandbox.process import load, run_to_exit
from rollwork.languages.python.sandbox.requests import REQUESTS
from rollwork.languages.python.sandbox.streams import text_in, written

_LOOK_EVERY = 0.02
_LAST_WORDS = 0.5
"""How long a run that is being stopped gets to say where it was."""
_COMMON = (*leetcode.MODULES, "dataclasses", "decimal", "fractions", "pprint", "queue", "threading")
"""Imported once, ahead of all runs, if the solution names them."""


class Forking:
    def __init__(self, program: Program, code: CodeType, lifeline: int) -> None:
        """`lifeline` becomes readable during a run only if nobody waits for the answer any more."""
        self.program, self._code, self._lifeline = program, code, lifeline
        self._files = [_scratch_file(name) for name in ("in", "out", "err", "facts", "calls")]
        self._home = os.getcwd()
        self._folders = 0
        self._folder = self._new_folder()
        self._output_file = f"{self._home}/output"
        if program.output_variable:
            os.environ[program.output_variable] = self._output_file
        # Unlike a handler in Python, these can tell the line from inside a built-in or a thread.
        faulthandler.enable(self._files[4])
        faulthandler.register(signal.SIGUSR1, self._files[4], chain=True)
        self._running: tuple[int, Job] | None = None
        self._limit: Failure | None = None
        self._deadline = 0.0
        signal.signal(signal.SIGALRM, self._enforce_limits)
        signal.setitimer(signal.ITIMER_REAL, _LOOK_EVERY, _LOOK_EVERY)

    def run(self, job: Job, observer: Observer | None = None) -> Run:
        stdin, stdout, stderr, facts, _ = self._files
        for file in self._files:
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
        os.pwrite(stdin, job.input.encode(), 0)
        if (pid := os.fork()) == 0:
            try:
                self._be_the_solution(job, observer)
            finally:
                _exit(1)
        self._limit, self._deadline = None, monotonic() + job.seconds
        try:
            self._running = pid, job
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        finally:
            self._running = None
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)

        printed, noise, _ = written(stdout, stderr, job.most_output)
        if self._is_flooding(job):
            self._limit = "output-limit"
        if self._limit:
            run = Run(failure=self._limit, line=self._line_stopped_at())
        elif status:
            run = _died(status)._replace(line=self._line_stopped_at())
        else:
            told = os.pread(facts, os.fstat(facts).st_size, 0)
            run = Run(*loads(told)) if told else Run()
        filed = self._take_filed_output(job)
        self._sweep()
        return with_output(run, printed, noise, filed, run.observed)

    def _be_the_solution(self, job: Job, observer: Observer | None) -> None:
        os.setpgid(0, 0)
        os.close(self._lifeline)
        os.chdir(self._folder)
        for descriptor in range(3):
            os.dup2(self._files[descriptor], descriptor)
        run = run_to_exit(self.program, self._code, job.input, observer)
        if run.failure or observer:
            write(self._files[3], dumps(run).encode())
        _exit(0)

    def _enforce_limits(self, *_: object) -> None:
        if self._running is None:
            return
        pid, job = self._running
        if select([self._lifeline], [], [], 0)[0]:
            raise SystemExit
        is_late = monotonic() > self._deadline
        with suppress(ProcessLookupError):
            if self._limit and is_late:
                os.kill(pid, signal.SIGKILL)
            elif not self._limit and (is_late or self._is_flooding(job)):
                os.kill(pid, signal.SIGUSR1)
                self._limit = "time-limit" if is_late else "output-limit"
                self._deadline = monotonic() + _LAST_WORDS

    def _is_flooding(self, job: Job) -> bool:
        printed, noise = (os.fstat(file).st_size for file in self._files[1:3])
        if self.program.output_variable:
            with suppress(OSError):
                printed = max(printed, os.stat(self._output_file).st_size)
        return printed > job.most_output or noise > STDERR_ALLOWANCE

    def _line_stopped_at(self) -> int | None:
        name = re.escape(self.program.file_name.encode("ascii", "backslashreplace").decode())
        found = re.search(rf'File "{name}", line (\d+)', text_in(self._files[4], 0, 100_000))
        return int(found[1]) if found else None

    def _take_filed_output(self, job: Job) -> str:
        if self.program.output_variable:
            with suppress(OSError), open(self._output_file, "rb") as file:
                os.unlink(self._output_file)
                return file.read(job.most_output).decode(errors="replace")
        return ""

    def _sweep(self) -> None:
        with suppress(OSError):
            if not os.listdir(self._folder):
                return
        from shutil import rmtree

        rmtree(self._folder, ignore_errors=True)
        self._folder = self._new_folder()

    def _new_folder(self) -> str:
        self._folders += 1
        os.mkdir(folder := f"{self._home}/{self._folders}")
        return folder


def _scratch_file(name: str) -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create(name)
    return os.open(name, os.O_RDWR | os.O_CREAT)


def _died(status: int) -> Run:
    if status > 0:
        return Run("", f"The program exited with status {status}.\n", "runtime-error", "SystemExit")
    message = f"The program was ended by signal {-status}: {signal.strsignal(-status)}.\n"
    return Run("", message, "runtime-error", f"signal {-status}")


def main(path: str) -> None:
    program, code = load(path)
    for module in _COMMON:
        if re.search(rf"\b{module}\b", program.source) or program.method:
            __import__(module)
    # `sys.stdin` and `sys.stdout` must stay unused, for the solution.
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        sandbox = Forking(program, code, requests.fileno())
        for line in requests:
            request, value = loads(line)
            parts: list[object] = []
            gc.freeze()
            answer = REQUESTS[request](sandbox, value, parts.append)
            replies.write(dumps([parts, answer]).encode() + b"\n")
            replies.flush()
