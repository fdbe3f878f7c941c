"""This machine, as one check uses it."""

import os
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen, TimeoutExpired

from rollwork.checking.runner import Outcome, Runner
from rollwork.cli.console import CommandError
from rollwork.cli.lifetimes import end, launch
from rollwork.cli.parsing import syntax_rows
from rollwork.cli.processes import ProcessRunner
from rollwork.languages.base import LanguageId, Solution, SyntaxRow
from rollwork.languages.catalogue import LANGUAGES
from rollwork.problems.judges import Judge

_COMPILE_SECONDS = 120


class LocalHost:
    """A `languages.base.Computer`, and a `Workshop`."""

    def __init__(self, folder: Path, judge: Judge) -> None:
        self.folder = folder
        self.cores = os.cpu_count() or 1
        if sys.platform == "linux":
            self.cores = len(os.sched_getaffinity(0))
        self.output_variable = judge.output_variable
        self._started: list[Popen[bytes]] = []

    async def load(self, language: LanguageId, solution: Solution, role: str = "") -> Runner:
        """Each program gets a scratch folder of its own, so here every runner lasts."""
        part = copy(self)  # It shares the list of processes that were started.
        part.folder = Path(tempfile.mkdtemp(dir=self.folder))
        return LANGUAGES[language].command(solution, part)

    async def parse(self, language: LanguageId, source: str) -> Sequence[SyntaxRow]:
        return syntax_rows(language, source)

    def find(self, *programs: str, setting: str = "") -> list[str]:
        try:
            chosen = shlex.split(os.environ.get(setting, ""), posix=sys.platform != "win32")
        except ValueError as error:
            raise CommandError(f"cannot read ${setting} as a command: {error}") from None
        names = chosen[:1] or programs
        if path := next(filter(None, map(shutil.which, names)), None):
            return [str(Path(path).absolute()), *chosen[1:]]
        raise CommandError(
            f"cannot find {' or '.join(names)}; install it, or give a command after --"
        )

    def compile(self, command: Sequence[str]) -> tuple[bool, str]:
        process = launch(command, self.folder, (DEVNULL, PIPE, STDOUT), {}, limits_memory=False)
        try:
            said, _ = process.communicate(timeout=_COMPILE_SECONDS)
        except TimeoutExpired:
            return False, f"The compiler took more than {_COMPILE_SECONDS} s.\n"
        finally:
            self.stop(process)
        return process.returncode == 0, said.decode(errors="replace")

    def start(self, command: Sequence[str], *, limits_memory: bool = True) -> Popen[bytes]:
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        process = launch(command, folder, (PIPE, PIPE, PIPE), {}, limits_memory)
        self._started.append(process)
        return process

    def stop(self, process: Popen[bytes]) -> None:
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
    ) -> Runner:
        environment, variable = environment or {}, self.output_variable
        return ProcessRunner(
            command, environment, limits_memory, explain, variable, self.folder, self.cores
        )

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
