"""Running a problem's own programs. Whatever goes wrong in them is the problem's fault."""

import re
from collections.abc import Sequence

from rollwork.checking.runner import Job, Outcome, Runner
from rollwork.checking.task import ProblemError
from rollwork.languages.base import CompileError, Solution, Workshop
from rollwork.languages.catalogue import by_suffix
from rollwork.sentences import Sentence, paragraph, tr
from rollwork.tasks.files import TESTLIB, File, FileProblem

MOST_OUTPUT = 32_000_000
LEAST_SECONDS = 10.0

_INCLUDES_TESTLIB = re.compile(r"^\s*#\s*include\s*[\"<]testlib\.h", re.M)
_STATUS = re.compile(r"The program exited with status (\d+)\.\n?")
_LONGEST_INPUT_SHOWN = 400
_LONGEST_COMPLAINT = 300


class Program:
    """It is compiled when it is first run."""

    def __init__(self, problem: FileProblem, workshop: Workshop, role: str, *files: File) -> None:
        """Of several files, the first that compiles is used."""
        self._problem, self._workshop, self._role, self._files = problem, workshop, role, files
        self._runner: Runner | None = None
        self.name = files[0].name
        self.seconds = max(LEAST_SECONDS, 5 * (problem.metadata.seconds or 0))

    async def run(self, inputs: Sequence[str], seconds: float | None = None) -> list[Outcome]:
        runner = self._runner = self._runner or await self._load()
        jobs = [Job(input, seconds or self.seconds, MOST_OUTPUT) for input in inputs]
        outcomes: list[Outcome] = []
        while rest := jobs[len(outcomes) :]:
            outcomes += await runner.run(rest[: runner.batch])
            if outcomes[-1].failure == "compile-error":
                raise _not_compiled(self.name, outcomes[-1])
            if outcomes[-1].failure == "time-limit":  # One wait is enough.
                outcomes += [outcomes[-1]] * (len(jobs) - len(outcomes))
        return outcomes

    async def is_late(self, input: str, limit: float) -> bool:
        """Whether it would be stopped too, if it were a solution with this time limit."""
        runner = self._runner = self._runner or await self._load()
        return (await self.run([input], limit * runner.slowdown))[0].failure == "time-limit"

    def fault(self, outcome: Outcome, input: str | None = None) -> ProblemError:
        if outcome.failure == "time-limit":
            what = tr(
                "`{file}` was still running after {seconds:g} s.",
                file=self.name,
                seconds=self.seconds,
            )
        elif outcome.failure == "output-limit":
            what = tr(
                "`{file}` printed more than {size} MB.", file=self.name, size=MOST_OUTPUT // 10**6
            )
        elif outcome.line and self._role == "reference":
            what = tr("`{file}` crashed at line {line}.", file=self.name, line=outcome.line)
        else:
            what = tr("`{file}` crashed.", file=self.name)
        if outcome.may_be_runtime_fault:
            what = paragraph(what, tr("It may work on the command line, or on the judge."))
        return ProblemError(what, said_by(outcome), shown(input))

    async def _load(self) -> Runner:
        errors = []
        for file in self._files:
            try:
                self.name = file.name
                return await self._load_one(file)
            except CompileError as error:
                errors.append(_not_compiled(file.name, error.outcome))
        raise errors[0]

    async def _load_one(self, file: File) -> Runner:
        language, headers = by_suffix(file.name), self._problem.headers
        assert language
        if includes_testlib(file.text) and TESTLIB not in headers:
            raise ProblemError(
                tr(
                    "`{file}` includes `testlib.h`, which is not among the problem's files. Put a "
                    "copy beside it: it is at github.com/MikeMirzayanov/testlib.",
                    file=file.name,
                )
            )
        if self._role == "checker" and not language.tools_take_files:
            raise ProblemError(
                tr("`{file}` cannot be run: a checker must be in C, C++ or Python.", file=file.name)
            )
        is_light = self._role != "reference"
        program = Solution(self._problem, file.text, file.name, headers=headers, is_light=is_light)
        if self._role in ("generator", "checker"):
            program = language.as_tool(program)
        return await self._workshop.load(language.id, program, f"{self._role} {self._slot(file)}")

    def _slot(self, file: File) -> int:
        """The same for the next problem, whose programs then take the place of these."""
        generators = [*self._problem.generators, *self._problem.single_generators]
        return generators.index(file) if self._role == "generator" else 0


def includes_testlib(source: str) -> bool:
    return TESTLIB in source and bool(_INCLUDES_TESTLIB.search(source))


def said_by(outcome: Outcome) -> str:
    return _STATUS.sub("", outcome.stderr).strip()


def in_one_line(said: str) -> str:
    """To stand in a sentence, where backticks would mark code."""
    return " ".join(said.replace("`", "'").split())[:_LONGEST_COMPLAINT]


def status_of(outcome: Outcome) -> int | None:
    found = _STATUS.search(outcome.stderr)
    return int(found[1]) if found else None


def shown(input: str | None) -> str | None:
    if input is None or len(input) <= _LONGEST_INPUT_SHOWN:
        return input
    return input[:_LONGEST_INPUT_SHOWN] + "…\n"


def _not_compiled(name: str, outcome: Outcome) -> ProblemError:
    what: Sentence = tr("`{file}` does not compile.", file=name)
    return ProblemError(paragraph(what, *outcome.notes), outcome.stderr[:2_000].strip())
