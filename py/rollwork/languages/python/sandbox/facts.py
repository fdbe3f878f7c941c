"""What goes to the sandbox and what comes back. Both travel as JSON, so they hold no sentences."""

from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from rollwork.checking.runner import Failure, Job

FACTS_MARK = "\0facts "
"""Where a process has no other channel, a `Run` follows this at the end of its stderr."""


class Program(NamedTuple):
    source: str
    file_name: str
    output_variable: str = ""
    method: str = ""
    """As in `Judge`. With a method, each line of the input is one call."""


class Run(NamedTuple):
    stdout: str = ""
    stderr: str = ""
    failure: Failure | None = None
    error: str = ""
    line: int | None = None
    failed_reading: bool = False
    missing: str = ""
    """The file, module or name that it crashed for want of."""
    observed: object = None


Observer = AbstractContextManager[object]
"""It is entered just round the solution's code, and so may trace it. What it gives on entry, and
fills in as the code runs, comes back as `Run.observed`."""


class Sandbox(Protocol):
    program: Program

    def run(self, job: Job, observer: Observer | None = None) -> Run:
        """One run, which no earlier one affects."""
