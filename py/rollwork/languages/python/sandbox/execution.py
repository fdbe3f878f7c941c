"""What a run is, however it is kept apart from the others."""

import gc
import sys
from contextlib import nullcontext
from types import CodeType, ModuleType

from rollwork.checking.runner import STDERR_KEPT
from rollwork.languages.python.sandbox.facts import Observer, Program, Run
from rollwork.languages.python.sandbox.leetcode import call_for_each_line


def _no_debugger(*_: object, **__: object) -> None:
    """The real one would take the test's input for its commands, and print among the answer."""
    raise RuntimeError("breakpoint() cannot be used on a judge; delete that call")


class Execution:
    def __init__(self, program: Program, code: CodeType, observer: Observer | None) -> None:
        self._program, self._code, self._observer = program, code, observer or nullcontext()
        self.observed: object = None
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = program.file_name
        self.namespace = vars(main)
        sys.breakpointhook = _no_debugger

    def __call__(self) -> None:
        with self._observer as self.observed:
            if self._program.method:
                call_for_each_line(self._code, self._program.method, self.namespace)
            else:
                exec(self._code, self.namespace)

    def free(self) -> None:
        """Files that the solution left open are flushed and closed as they are freed."""
        self.namespace.clear()
        gc.collect()


def with_output(run: Run, printed: str, noise: str, filed: str, observed: object) -> Run:
    """A solution that answers in the judge's output file prints only to debug."""
    if filed:
        noise = (printed + noise)[-STDERR_KEPT:]
    if noise and run.stderr and not noise.endswith("\n"):
        noise += "\n"
    return Run(filed or printed, noise + run.stderr, *run[2:-1], observed)
