"""Running a rewritten solution, and believing it only while it does what the solution does."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from rollwork.checking.recording import Line, Recorder, Recording
from rollwork.checking.runner import Job, Outcome, Runner
from rollwork.languages.base import CompileError, LanguageId, Solution, Workshop
from rollwork.languages.recording.notation import Notation
from rollwork.languages.recording.plan import Plan
from rollwork.languages.recording.reader import Read, read
from rollwork.languages.recording.syntax import NotUnderstoodError
from rollwork.languages.shared_state import SharedState
from rollwork.languages.workers import UnavailableError

_SECONDS = 10.0
"""A rewritten program stops itself, so this is only for one that hangs inside a library."""
_MOST_RECORDS = 30_000
_MOST_CHARACTERS = 2_000_000
_COSTLY = 250_000
"""Once half of those are spent, a variable that has taken so many is no longer followed. A graph
is printed again for each edge that is added, and would leave no room for the search."""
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
        "RW_COSTLY": _COSTLY,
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
    recorder = _TwinRecorder(rewritten, runner, twin, bool(judge.method or judge.output_variable))
    recorder.outline = recorder.outline._replace(language=language, source=solution.source)
    return recorder


class _TwinRecorder:
    def __init__(self, rewritten: Rewritten, own: Runner, twin: Runner, prints_apart: bool) -> None:
        """`prints_apart` is whether the judge keeps the answer apart from what is printed."""
        self.outline = rewritten.plan.outline
        self._rewritten, self._own, self._twin = rewritten, own, twin
        self._prints_apart = prints_apart
        self._is_faithful = True

    async def record(self, inputs: Sequence[str], most_lines: int, in_all: int) -> list[Recording]:
        runs: list[tuple[Outcome, Read]] = []
        while self._is_faithful and len(runs) < len(inputs) and in_all > 0:
            for outcome in await _run(self._twin, inputs[len(runs) :]):
                if in_all > 0:
                    runs.append((outcome, seen := self._read(outcome, most_lines)))
                    in_all = 0 if outcome.failure == "time-limit" else in_all - len(seen.lines)
        # Where the twin was cut, the solution itself may take seconds, and would show nothing.
        waiting = [text for text, (_, seen) in zip(inputs, runs, strict=False) if not seen.is_cut]
        own: list[Outcome] = []
        while self._is_faithful and len(own) < len(waiting):
            own += await _run(self._own, waiting[len(own) :])
        recordings = []
        for twin, seen in runs if self._is_faithful else ():
            output = None if seen.is_cut else self._compare(own.pop(0), twin, seen)
            recordings.append(Recording(*seen[:3], output, self._rewritten.notation.written))
        return recordings if self._is_faithful else []

    def _read(self, twin: Outcome, most_lines: int) -> Read:
        try:
            seen = read(self._rewritten.plan, twin.stdout, most_lines)
        except (ValueError, LookupError, TypeError):
            seen = Read([], "", is_cut=False)
        self._is_faithful &= bool(seen.lines)
        return seen._replace(is_cut=seen.is_cut or twin.failure in _STOPPED)

    def _compare(self, own: Outcome, twin: Outcome, seen: Read) -> str | None:
        """Gives the output of a run that ended well, and adds the lines that did not finish."""
        if own.failure != twin.failure or not (own.failure or self._agree(own.stdout, seen.prints)):
            self._is_faithful = False
        known = {line.number for line in (seen.lines[-1], *seen.unfinished[:1])}
        if own.failure and own.line and own.line not in known:
            seen.lines.append(self._crashed_at(own.line, seen.lines))
        seen.lines.extend(seen.unfinished)
        return None if own.failure else own.stdout

    def _agree(self, output: str, prints: str) -> bool:
        if not self._prints_apart:
            return output == prints
        letters = iter(prints)
        return all(letter in letters for letter in output)

    def _crashed_at(self, number: int, lines: Sequence[Line]) -> Line:
        """It never came to its point."""
        points = self._rewritten.plan.points
        number = max((point.line for point in points if point.line <= number), default=number)
        functions = {point.function for point in points if point.line == number}
        last = next((line for line in reversed(lines) if line.function in functions), lines[-1])
        return Line(number, last.function, last.call, {}, lines[-1].printed)


async def _run(runner: Runner, inputs: Sequence[str]) -> Sequence[Outcome]:
    """At least the first."""
    if isinstance(runner, SharedState):
        runner, inputs = runner.alone, [text.replace("\n", "") + "\n" for text in inputs]
    batch = inputs[: min(runner.batch, _MOST_AT_ONCE)]
    return await runner.run([Job(text, _SECONDS, _MOST_OUTPUT) for text in batch])
