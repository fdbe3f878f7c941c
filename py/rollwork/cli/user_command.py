"""A command written for the user's folder, run in private copies of it."""

import os
import shutil
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from queue import LifoQueue

from rollwork.checking.runner import Job, Outcome, Runner
from rollwork.cli.console import CommandError
from rollwork.cli.host import LocalHost
from rollwork.cli.originals import MOST_BYTES, Originals
from rollwork.cli.private_copy import PrivateCopy
from rollwork.cli.processes import ProcessRunner

_BYTES_IN_ALL_COPIES = 2 * MOST_BYTES


def runner_for(command: Sequence[str], host: LocalHost) -> Runner:
    if not (program := shutil.which(command[0])):
        raise CommandError("cannot find this program, or it is not executable", command[0])
    originals = Originals(Path.cwd(), command, host.folder)
    return _CommandRunner([str(Path(program).absolute()), *command[1:]], originals, host)


class _CommandRunner(ProcessRunner):
    """Copying is slow, so there is one copy for each test that runs at a time, and it is reused."""

    def __init__(self, command: Sequence[str], originals: Originals, host: LocalHost) -> None:
        copies = min(host.cores, _BYTES_IN_ALL_COPIES // max(1, originals.size))
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
        environment.pop("PWD", None)
        super().__init__(
            command, environment, False, lambda run: run, host.output_variable, host.folder, copies
        )
        self._originals = originals
        self._idle: LifoQueue[PrivateCopy | None] = LifoQueue()
        for _ in range(copies):
            self._idle.put(None)
        self._built: set[PrivateCopy] = set()

    def run_one(self, job: Job, abandoned: threading.Event) -> Outcome:
        copy = self._idle.get()
        try:
            copy = copy or PrivateCopy(self._originals, Path(tempfile.mkdtemp(dir=self.scratch)))
            outcome = self._run_in_copy(copy, job, abandoned)
            if copy not in self._built and not outcome.failure:
                self._built.add(copy)
                self._keep_what_is_built(copy, job, outcome, abandoned)
            copy.put_back()
        finally:
            self._idle.put(copy)
        return outcome

    def _keep_what_is_built(
        self, copy: PrivateCopy, job: Job, first: Outcome, abandoned: threading.Event
    ) -> None:
        """`make run` must not compile for each test, yet no test may see another's scratch files.
        What was built is what a second run does not write again, and is not upset by."""
        if made := copy.changes():
            second = self._run_in_copy(copy, job, abandoned)
            if not second.failure and second.stdout == first.stdout:
                copy.keep(dict(made.items() & copy.changes().items()))

    def _run_in_copy(self, copy: PrivateCopy, job: Job, abandoned: threading.Event) -> Outcome:
        command = [copy.redirected(word) for word in self.command]
        environment = {name: copy.redirected(value) for name, value in self.environment.items()}
        outcome = self.run_process(command, environment, copy.folder, job, abandoned)
        return outcome._replace(stderr=copy.as_original(outcome.stderr))
