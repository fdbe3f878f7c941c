"""A solution run as a process for each test, on all cores."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import monotonic

from rollwork.checking.runner import STDERR_ALLOWANCE, STDERR_KEPT, Failure, Job, Outcome
from rollwork.languages.python.harness import Harness
from rollwork.sentences import tr

_LOOK_EVERY = 0.02


class ProcessRunner:
    slowdown = 2.0
    why_slower = tr("It gets longer here, because it shares the machine with other tests.")

    def __init__(self, command: Sequence[str], harness: Harness, most_memory: int | None) -> None:
        self.batch = _cores()
        self._command = command
        self._variable = harness.output_variable
        self._most_memory = most_memory

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        abandoned = threading.Event()
        with ThreadPoolExecutor(self.batch) as pool:
            try:
                return await asyncio.gather(
                    *(asyncio.wrap_future(pool.submit(self._run, job, abandoned)) for job in jobs)
                )
            finally:
                abandoned.set()

    def _run(self, job: Job, abandoned: threading.Event) -> Outcome:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            given, printed, noise, filed = (Path(folder, n) for n in ("in", "out", "err", "file"))
            given.write_bytes(job.input.encode())
            filed.touch()

            def is_flooding() -> bool:
                return (
                    max(_size(printed), _size(filed)) > job.most_output
                    or _size(noise) > STDERR_ALLOWANCE
                )

            failure: Failure | None = None
            process = self._start(given, printed, noise, filed)
            deadline = monotonic() + job.seconds
            # Waiting with a time-out polls, which would add a good part of a small test's time.
            waiter = threading.Thread(target=process.wait)
            waiter.start()
            try:
                while waiter.is_alive() and not abandoned.is_set() and not is_flooding():
                    if monotonic() > deadline:
                        failure = "time-limit"
                        break
                    waiter.join(_LOOK_EVERY)
            finally:
                _kill_tree(process)
                waiter.join()

            stdout = _text(filed if _size(filed) else printed, 0, job.most_output)
            stderr = _text(noise, max(0, _size(noise) - STDERR_KEPT), STDERR_KEPT)
            if is_flooding():
                failure = "output-limit"
            elif process.returncode and not failure:
                failure = "runtime-error"
                stderr = stderr if "Error" in stderr else stderr + _ending(process.returncode)
            return Outcome(stdout, stderr, failure)

    def _start(
        self, given: Path, printed: Path, noise: Path, filed: Path
    ) -> subprocess.Popen[bytes]:
        environment = {**os.environ, "PYTHONUTF8": "1"}
        if self._variable:
            environment[self._variable] = str(filed)
        with given.open("rb") as stdin, printed.open("wb") as stdout, noise.open("wb") as stderr:
            process = subprocess.Popen(
                self._command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                env=environment,
                start_new_session=True,
            )
        if sys.platform == "linux" and self._most_memory:
            import resource

            with suppress(OSError):
                resource.prlimit(process.pid, resource.RLIMIT_DATA, (self._most_memory,) * 2)
        return process


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _kill_tree(process: subprocess.Popen[bytes]) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _text(path: Path, start: int, length: int) -> str:
    with path.open("rb") as file:
        file.seek(start)
        return file.read(length).decode(errors="replace")


def _ending(status: int) -> str:
    if status < 0:
        return f"The program was ended by signal {-status}: {signal.strsignal(-status)}.\n"
    return f"The program exited with status {status}.\n"
