"""A solution run as a process for each test, on all cores."""

import asyncio
import signal
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from rollwork.checking.runner import STDERR_ALLOWANCE, STDERR_KEPT, Failure, Job, Outcome
from rollwork.cli.lifetimes import end, launch, limit_processor_time
from rollwork.sentences import tr

_LOOK_EVERY = 0.02


@dataclass
class ProcessRunner:
    command: Sequence[str]
    environment: Mapping[str, str]
    limits_memory: bool
    explain: Callable[[Outcome], Outcome]
    output_variable: str
    scratch: Path
    batch: int

    slowdown = 2.0
    why_slower = tr("It is given longer here, because it shares the machine with other tests.")

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        abandoned = threading.Event()
        with ThreadPoolExecutor(self.batch) as pool:
            try:
                runs = [pool.submit(self.run_one, job, abandoned) for job in jobs]
                outcomes = await asyncio.gather(*map(asyncio.wrap_future, runs))
            finally:
                abandoned.set()
        return list(map(self.explain, outcomes))

    def run_one(self, job: Job, abandoned: threading.Event) -> Outcome:
        return self.run_process(self.command, self.environment, None, job, abandoned)

    def run_process(
        self,
        command: Sequence[str],
        environment: Mapping[str, str],
        folder: Path | None,
        job: Job,
        abandoned: threading.Event,
    ) -> Outcome:
        """With no folder given, in an empty one."""
        with tempfile.TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as outer:
            given, printed, noise, filed = (Path(outer, n) for n in ("in", "out", "err", "file"))
            given.write_bytes(job.input.encode())
            filed.touch()

            def is_flooding() -> bool:
                output = max(_size(printed), _size(filed))
                return output > job.most_output or _size(noise) > STDERR_ALLOWANCE

            environment = dict(environment)
            if self.output_variable:
                environment[self.output_variable] = str(filed)
            if not folder:
                (folder := Path(outer, "folder")).mkdir()
            with given.open("rb") as stdin, printed.open("wb") as out, noise.open("wb") as err:
                streams = stdin, out, err
                process = launch(command, folder, streams, environment, self.limits_memory)
            limit_processor_time(process, job.seconds)
            failure: Failure | None = None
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
                end(process)
                waiter.join()

            stdout, stderr = _head(printed, job.most_output), _tail(noise)
            if _size(filed):  # Then what was printed is only for debugging.
                stdout, stderr = _head(filed, job.most_output), _tail(printed) + stderr
            if is_flooding():
                failure = "output-limit"
            elif process.returncode and not failure:
                failure = "runtime-error"
                stderr += _ending(process.returncode)
            return Outcome(stdout, stderr, failure)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _head(path: Path, length: int, start: int = 0) -> str:
    with path.open("rb") as file:
        file.seek(start)
        return file.read(length).decode(errors="replace")


def _tail(path: Path) -> str:
    return _head(path, STDERR_KEPT, max(0, _size(path) - STDERR_KEPT))


def _ending(status: int) -> str:
    if status < 0:
        return f"The program was ended by signal {-status}: {signal.strsignal(-status)}.\n"
    return f"The program exited with status {status}.\n"
