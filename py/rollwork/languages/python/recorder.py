"""Asking a Python runner for recordings."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from rollwork.checking.recording import Line, Recorder, Recording
from rollwork.checking.runner import Job, Runner
from rollwork.languages.base import Solution, Workshop
from rollwork.languages.python.outcomes import plain_source
from rollwork.languages.python.outline import SourceFacts
from rollwork.languages.python.sandbox.facts import Run
from rollwork.languages.shared_state import SharedState

_SECONDS = 2.0
_MOST_OUTPUT = 1_000_000


@runtime_checkable
class _Sandbox(Protocol):
    async def record(self, request: object) -> Sequence[Any]:
        """The answer to the sandbox's "record", or nothing if the sandbox was lost."""


class _PythonRecorder:
    def __init__(self, sandbox: _Sandbox, source: str) -> None:
        plain = plain_source(source)
        self._sandbox, self._facts = sandbox, SourceFacts(plain)
        self.outline = self._facts.outline._replace(language="python", source=plain)

    async def record(self, inputs: Sequence[str], most_lines: int, in_all: int) -> list[Recording]:
        facts = self._facts
        short_loops = [first for first, last in facts.loops.items() if first == last]
        watch = facts.first_lines, short_loops, list(facts.globals), most_lines
        jobs = [Job(text, _SECONDS, _MOST_OUTPUT) for text in inputs]
        return [_read(Run(*run)) for run in await self._sandbox.record([watch, jobs, in_all])]


async def recorder_for(solution: Solution, runner: Runner, _: Workshop) -> Recorder | None:
    """Python can watch the solution as it is, in the interpreter that already holds it."""
    inner = runner.alone if isinstance(runner, SharedState) else runner
    return _PythonRecorder(inner, solution.source) if isinstance(inner, _Sandbox) else None


def _read(run: Run) -> Recording:
    assert isinstance(run.observed, dict)
    lines, prints, is_cut = (run.observed[key] for key in ("lines", "prints", "is_cut"))
    is_cut = is_cut or run.failure in ("time-limit", "output-limit")
    output = None if is_cut or run.failure else run.stdout
    return Recording([Line(*line) for line in lines], prints, is_cut, output)
