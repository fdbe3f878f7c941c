"""`rollwork check`."""

import argparse
import asyncio
import json
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from rollwork.checking import wording
from rollwork.checking.pipeline import Results, check
from rollwork.checking.progress import DEFAULT_TESTS, Budget, Phase, Progress
from rollwork.checking.result import Result
from rollwork.checking.task import Task
from rollwork.cli.console import CommandError, harmless, say
from rollwork.cli.folders import files_in, read_solution
from rollwork.cli.host import LocalHost, local_host
from rollwork.cli.lifetimes import end_strays, supervision
from rollwork.cli.other_problems import problem_faults
from rollwork.cli.problem_options import file_problem
from rollwork.cli.reporting import as_json, as_table, cause_as_text, verdict_as_text
from rollwork.cli.user_command import runner_for
from rollwork.languages.base import LanguageId
from rollwork.languages.checks import check_solution
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.problem import AnyProblem
from rollwork.tasks.built_in import built_in
from rollwork.tasks.files import FileProblem
from rollwork.tasks.from_files import FileTask

_SECONDS_FOR_CONDITION = 120
"""More than in the page, as some solutions need a new process for each test."""


def run(options: argparse.Namespace) -> int:
    sources = options.sources
    if bool(sources) == bool(options.command):
        raise CommandError("expected either a source file, or a command after --")
    files = options.reference, options.generator, options.validator, options.checker
    if any(files) if options.problem else not all(files[:2]):
        raise CommandError("expected either --problem, or --reference and --generator")
    with problem_faults(), supervision():
        problem = PROBLEMS.get(options.problem) or file_problem(options)
        # The problem's own programs last for all the solutions.
        with local_host(problem.judge) as host, asyncio.Runner() as loop:
            checks = _Checks(problem, host, loop, options)
            if len(sources) > 1 or any(source.is_dir() for source in sources):
                return _check_several(checks, files_in(sources), as_lines=options.json)
            return _check_one(checks, sources[0] if sources else None, is_json=options.json)


class _Checks:
    def __init__(
        self,
        problem: AnyProblem | FileProblem,
        host: LocalHost,
        loop: asyncio.Runner,
        options: argparse.Namespace,
    ) -> None:
        self._problem, self._loop, self._command = problem, loop, options.command
        self._budget = Budget(options.tests or DEFAULT_TESTS, options.seed, _SECONDS_FOR_CONDITION)
        self._from_files = FileTask(problem, host) if isinstance(problem, FileProblem) else None
        self.built_in = None if isinstance(problem, FileProblem) else problem

    def check(
        self,
        file: Path | None,
        label: str = "",
        on_verdict: Callable[[Result], None] = lambda result: None,
    ) -> Result:
        """Of a file, or else of the command. `on_verdict` does not wait for the cause."""

        def progress(phase: Phase, done: int) -> None:
            _show_status(label + wording.progress(phase, done, self._budget.tests))

        async def follow(growing: Results) -> Result:
            result = await anext(growing)
            _show_status("")
            on_verdict(result)
            return [result, *[each async for each in growing]][-1]

        with local_host(self._problem.judge) as host:
            try:
                return self._loop.run(follow(self._results(file, host, progress)))
            finally:
                host.stop_all()
                if not self._from_files:  # Or its programs would be taken for strays.
                    end_strays()
                _show_status("")

    def _results(self, file: Path | None, host: LocalHost, progress: Progress) -> Results:
        if file is None:
            runner = runner_for(self._command, host)
            return check(self._task(None), runner, self._budget, progress=progress)
        language, solution = read_solution(file, self._problem)
        return check_solution(
            self._task(language.id), language, solution, host, self._budget, progress
        )

    def _task(self, language: LanguageId | None) -> Task:
        return (
            self._from_files.for_language(language)
            if self._from_files
            else built_in(self._problem.id)
        )


def _check_one(checks: _Checks, file: Path | None, *, is_json: bool) -> int:
    def show_verdict(result: Result) -> None:
        if not is_json:
            say(harmless(verdict_as_text(result)))

    result = checks.check(file, on_verdict=show_verdict)
    if is_json:
        say(json.dumps(as_json(result, checks.built_in)))
    elif cause := cause_as_text(result, checks.built_in):
        say(f"\n{harmless(cause)}")
    return 0 if result.verdict == "passed" else 1


def _check_several(checks: _Checks, files: Mapping[Path, str], *, as_lines: bool) -> int:
    """One file that cannot be checked must not hide the rest of a class's work."""
    results: dict[str, Result | str] = {}
    for number, (file, why_not) in enumerate(files.items(), 1):
        result = None
        try:
            if not why_not:
                result = checks.check(file, f"File {number} of {len(files)}: ")
        except (CommandError, OSError) as error:
            why_not = str(error).removeprefix(f"{file}: ")
        if why_not:
            print(harmless(f"{file} is not checked: {why_not}"), file=sys.stderr)
        results[str(file)] = result or why_not
        if as_lines:
            fields = as_json(result, checks.built_in)
            say(json.dumps({"file": str(file), **fields, "not_checked": why_not or None}))
    if not as_lines:
        say(harmless(as_table(results)))
    passes = (isinstance(each, Result) and each.verdict == "passed" for each in results.values())
    return 0 if all(passes) else 1


def _show_status(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:78}\r", end="", file=sys.stderr, flush=True)
