"""Asking a Python runner for recordings."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from rollwork.checking.recording import Line, Recording
from rollwork.checking.runner import Job, Runner
from rollwork.languages.python.outline import Outline
from rollwork.languages.python.sandbox.facts import Run
from rollwork.languages.shared_state import SharedState

_SECONDS = 2.0
_MOST_OUTPUT = 1_000_000


@runtime_checkable
class Recorder(Protocol):
    async def record(self, request: object) -> Sequence[Any]:
        """The answer to the sandbox's "record", or nothing if the sandbox was lost."""


def recorder_in(runner: Runner) -> Recorder | None:
    inner = runner.alone if isinstance(runner, SharedState) else runner
    return inner if isinstance(inner, Recorder) else None


async def record(
    recorder: Recorder, outline: Outline, inputs: Sequence[str], most_lines: int, in_all: int
) -> list[Recording]:
    """In order, until `in_all` lines are recorded or a run hangs inside one line."""
    short_loops = [first for first, last in outline.loops.items() if first == last]
    watch = outline.first_lines, short_loops, list(outline.globals), most_lines
    jobs = [Job(text, _SECONDS, _MOST_OUTPUT) for text in inputs]
    return [_read(Run(*run)) for run in await recorder.record([watch, jobs, in_all])]


def _read(run: Run) -> Recording:
    assert isinstance(run.observed, dict)
    lines, prints, is_cut = (run.observed[key] for key in ("lines", "prints", "is_cut"))
    is_cut = is_cut or run.failure in ("time-limit", "output-limit")
    output = None if is_cut or run.failure else run.stdout
    return Recording(list(map(Line._make, lines)), prints, is_cut, output)
