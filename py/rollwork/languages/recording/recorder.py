"""Running a rewritten solution, and believing it only while it does what the solution does."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from rollwork.checking.recording import Line, Recorder, Recording
from rollwork.checking.runner import Job, Outcome, Runner
from rollwork.languages.base import CompileError, LanguageId, Solution, Workshop
from rollwork.languages.recording.notation import Notation
from rollwork.languages.recording.plan import Plan
from rollwork.languages.recording.reader import read
from rollwork.languages.recording.syntax import NotUnderstoodError
from rollwork.languages.shared_state import SharedState
from rollwork.languages.workers import UnavailableError

_SECONDS = 10.0
"""A rewritten program stops itself, so this is only for one that hangs inside a library."""
_MOST_RECORDS = 40_000
_MOST_CHARACTERS = 1_500_000
_MOST_OUTPUT = 2 * _MOST_CHARACTERS
_MOST_AT_ONCE = 8
_STOPPED = "time-limit", "output-limit"


class Rewritten(NamedTuple):
    source: str
    plan: Plan
    notation: Notation


def with_limits(code: str, plan: Plan) -> str:
    """The code that prints records, with the numbers that it leaves open."""
    for name, number in {
        "RW_MOST_RECORDS": _MOST_RECORDS,
        "RW_MOST_CHARACTERS": _MOST_CHARACTERS,
        "RW_FUNCTIONS": len(plan.functions),
        "RW_LABELS": len(plan.labels) + 1,
        "RW_GLOBALS": plan.functions[0].slots + 1,
    }.items():
        code = code.replace(name, str(number))
    return code


async def rewriting_recorder(
    language: LanguageId,
    rewrite: Callable[[Solution, Workshop], Awaitable[Rewritten]],
    solution: Solution,
    runner: Runner,
    workshop: Workshop,
) -> Recorder | None:
    try:
        rewritten = await rewrite(solution, workshop)
        reporting = solution._replace(source=rewritten.source)
        twin = await workshop.load(language, reporting, role="recording")
    except (NotUnderstoodError, RecursionError, CompileError, UnavailableError):
        return None
    judge = solution.problem.judge
    return _TwinRecorder(rewritten, runner, twin, bool(judge.method or judge.output_variable))


class _TwinRecorder:
    def __init__(self, rewritten: Rewritten, own: Runner, twin: Runner, prints_apart: bool) -> None:
        """`prints_apart` is whether the judge keeps the answer apart from what is printed."""
        self.outline = rewritten.plan.outline
        self._rewritten, self._own, self._twin = rewritten, own, twin
        self._prints_apart = prints_apart
        self._is_faithful = True

    async def record(self, inputs: Sequence[str], most_lines: int, in_all: int) -> list[Recording]:
        recordings: list[Recording] = []
        while self._is_faithful and len(recordings) < len(inputs) and in_all > 0:
            batch = inputs[len(recordings) :][: min(self._twin.batch, _MOST_AT_ONCE)]
            for text, outcome in zip(batch, await _run(self._twin, batch), strict=False):
                if not (recording := await self._recording(text, outcome, most_lines)):
                    self._is_faithful = False
                    break
                recordings.append(recording)
                in_all = 0 if outcome.failure == "time-limit" else in_all - len(recording.lines)
                if in_all <= 0:
                    break
        return recordings if self._is_faithful else []

    async def _recording(self, text: str, twin: Outcome, most_lines: int) -> Recording | None:
        try:
            lines, prints, is_cut = read(self._rewritten.plan, twin.stdout, most_lines)
        except (ValueError, LookupError, TypeError):
            return None
        if not lines:
            return None
        output = None
        is_cut = is_cut or twin.failure in _STOPPED
        if not is_cut:  # Otherwise the solution itself may take seconds, to show nothing more.
            (own,) = await _run(self._own, [text])
            if own.failure != twin.failure or not (own.failure or self._agree(own.stdout, prints)):
                return None
            if not own.failure:
                output = own.stdout
            elif own.line and own.line != lines[-1].number:
                lines.append(self._unfinished(own.line, lines))
        return Recording(lines, prints, is_cut, output, self._rewritten.notation.written)

    def _agree(self, output: str, prints: str) -> bool:
        if not self._prints_apart:
            return output == prints
        letters = iter(prints)
        return all(letter in letters for letter in output)

    def _unfinished(self, number: int, lines: Sequence[Line]) -> Line:
        """The line that crashed, which never came to its point."""
        points = self._rewritten.plan.points
        number = max((point.line for point in points if point.line <= number), default=number)
        functions = {point.function for point in points if point.line == number}
        last = next((line for line in reversed(lines) if line.function in functions), lines[-1])
        return Line(number, last.function, last.call, {}, lines[-1].printed)


async def _run(runner: Runner, inputs: Sequence[str]) -> Sequence[Outcome]:
    if isinstance(runner, SharedState):
        runner, inputs = runner.alone, [text.replace("\n", "") + "\n" for text in inputs]
    return await runner.run([Job(text, _SECONDS, _MOST_OUTPUT) for text in inputs])
