"""This machine, as one check uses it."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from rollwork.checking.runner import Outcome, Runner
from rollwork.cli.console import CommandError
from rollwork.cli.lifetimes import end, launch
from rollwork.cli.processes import ProcessRunner, Program
from rollwork.problems.judges import Judge

_COMPILE_SECONDS = 120


class LocalHost:
    """A `languages.base.Host`."""

    def __init__(self, folder: Path, judge: Judge) -> None:
        self.folder = folder
        self.cores = _cores()
        self._judge = judge
        self._started: list[subprocess.Popen[bytes]] = []

    def find(self, *programs: str, setting: str = "") -> list[str]:
        chosen = shlex.split(os.environ.get(setting, ""), posix=sys.platform != "win32")
        names = chosen[:1] or programs
        if path := next(filter(None, map(shutil.which, names)), None):
            return [str(Path(path).absolute()), *chosen[1:]]
        raise CommandError(
            f"cannot find {' or '.join(names)}; install it, or give a command after --"
        )

    def compile(self, command: Sequence[str]) -> tuple[bool, str]:
        streams = subprocess.DEVNULL, subprocess.PIPE, subprocess.STDOUT
        process = launch(command, self.folder, streams, {}, limits_memory=False)
        try:
            said, _ = process.communicate(timeout=_COMPILE_SECONDS)
        except subprocess.TimeoutExpired:
            return False, f"The compiler took more than {_COMPILE_SECONDS} s.\n"
        finally:
            self.stop(process)
        return process.returncode == 0, said.decode(errors="replace")

    def start(
        self,
        command: Sequence[str],
        *,
        environment: Mapping[str, str] | None = None,
        limits_memory: bool = True,
    ) -> subprocess.Popen[bytes]:
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        pipes = subprocess.PIPE, subprocess.PIPE, subprocess.PIPE
        process = launch(command, folder, pipes, environment or {}, limits_memory=limits_memory)
        self._started.append(process)
        return process

    def stop(self, process: subprocess.Popen[bytes]) -> None:
        if process in self._started:
            self._started.remove(process)
        end(process)
        process.wait()
        for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
            with suppress(OSError):
                pipe.close()

    def process_for_each(
        self,
        command: Sequence[str],
        *,
        environment: Mapping[str, str] | None = None,
        limits_memory: bool = True,
        explain: Callable[[Outcome], Outcome] = lambda outcome: outcome,
        files: Sequence[Path] = (),
    ) -> Runner:
        """`files` are put into each test's folder."""
        program = Program(command, environment or {}, limits_memory, explain, files)
        return ProcessRunner(program, self._judge, self.folder, self.cores)

    def stop_all(self) -> None:
        while self._started:
            self.stop(self._started[-1])


@contextmanager
def local_host(judge: Judge) -> Iterator[LocalHost]:
    with tempfile.TemporaryDirectory(prefix="rollwork-", ignore_cleanup_errors=True) as folder:
        host = LocalHost(Path(folder).resolve(), judge)
        try:
            yield host
        finally:
            host.stop_all()


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
