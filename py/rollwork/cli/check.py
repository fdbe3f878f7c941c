"""`rollwork check`."""

import argparse
import asyncio
import json
import sys
from collections.abc import Callable, Coroutine, Sequence
from pathlib import Path

from rollwork.checking import wording
from rollwork.checking.difference import harmless
from rollwork.checking.pipeline import Results, check, last
from rollwork.checking.progress import DEFAULT_TESTS, Budget, Progress
from rollwork.checking.result import Result
from rollwork.checking.task import Task, UnjudgedError
from rollwork.classroom.checks import cause_of, for_the_table
from rollwork.classroom.spreadsheet import as_csv
from rollwork.classroom.submissions import Submission, is_zip
from rollwork.classroom.table import Row
from rollwork.cli.console import CommandError, say
from rollwork.cli.folders import read_solution, submissions_at
from rollwork.cli.host import LocalHost, local_host
from rollwork.cli.lifetimes import end_strays, supervision
from rollwork.cli.other_problems import problem_faults
from rollwork.cli.problem_options import file_problem
from rollwork.cli.reporting import as_json, as_table, cause_as_text, verdict_as_text
from rollwork.cli.user_command import runner_for
from rollwork.languages.base import LanguageId
from rollwork.languages.checks import check_solution
from rollwork.languages.file_names import sort_file
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.problem import AnyProblem
from rollwork.sentences import verbatim
from rollwork.tasks.built_in import built_in
from rollwork.tasks.files import FileProblem
from rollwork.tasks.from_files import FileTask

_SECONDS_FOR_CONDITION = 120
"""More than in the page, as some solutions need a new process for each test."""


def run(options: argparse.Namespace) -> int:
    sources = options.sources
    if bool(sources) == bool(options.command):
        raise CommandError("expected either a source file, or a command after --")
    if options.csv and options.command:
        raise CommandError("--csv is for source files, not for a command")
    if options.csv and options.csv.exists() and sort_file(options.csv.name):
        raise CommandError(
            "--csv would overwrite this; expected a name for the table", str(options.csv)
        )
    files = options.reference, options.generator, options.validator, options.checker
    if any(files) if options.problem else not all(files[:2]):
        raise CommandError("expected either --problem, or --reference and --generator")
    with problem_faults(), supervision():
        problem = PROBLEMS.get(options.problem) or file_problem(options)
        # The problem's own programs last for all the solutions.
        with local_host(problem.judge) as host, asyncio.Runner() as loop:
            checks = _Checks(problem, host, loop, options)
            is_class = any(source.is_dir() or is_zip(source.name) for source in sources)
            if len(sources) > 1 or is_class or options.csv:
                return _check_several(checks, submissions_at(sources), options)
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

    def one(self, file: Path | None, on_verdict: Callable[[Result], None]) -> Result:
        """Of a file, or else of the command. `on_verdict` does not wait for the cause."""

        async def follow(host: LocalHost) -> Result:
            growing = self._results(file, host, self._progress(""))
            result = await anext(growing)
            _show_status("")
            on_verdict(result)
            return [result, *[each async for each in growing]][-1]

        return self._run(follow)

    def row(self, submission: Submission, label: str, *, in_full: bool) -> Row:
        """One file that cannot be checked must not hide the rest of a class's work."""
        if not (language := submission.language):
            return Row(submission)

        async def follow(host: LocalHost) -> Result:
            solution, task = submission.solution(self._problem), self._task(language.id)
            if not submission.on_disk:  # What it imports must not be found in the user's folder.
                solution = solution._replace(folder=str(host.folder))
            progress = self._progress(label)
            growing = check_solution(task, language, solution, host, self._budget, progress)
            return await (last(growing) if in_full else cause_of(growing))

        try:
            return Row(submission, self._run(follow))
        except UnjudgedError as error:
            return Row(submission, mishap=error.sentence)
        except (CommandError, OSError) as error:
            return Row(submission, mishap=verbatim(str(error).removeprefix(f"{submission.file}: ")))

    def _run(self, work: Callable[[LocalHost], Coroutine[object, object, Result]]) -> Result:
        with local_host(self._problem.judge) as host:
            try:
                return self._loop.run(work(host))
            finally:
                host.stop_all()
                if not self._from_files:  # Or its programs would be taken for strays.
                    end_strays()
                _show_status("")

    def _progress(self, label: str) -> Progress:
        tests = self._budget.tests
        return lambda phase, done: _show_status(label + wording.progress(phase, done, tests))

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

    result = checks.one(file, show_verdict)
    if is_json:
        say(json.dumps(as_json(result, checks.built_in)))
    elif cause := cause_as_text(result, checks.built_in):
        say(f"\n{harmless(cause)}")
    return 0 if result.verdict == "passed" else 1


def _check_several(
    checks: _Checks, submissions: Sequence[Submission], options: argparse.Namespace
) -> int:
    if options.csv:  # So that a path that cannot be written is found out before the checks.
        options.csv.open("ab").close()
    solutions, rows = [each for each in submissions if each.is_solution], []
    # A fault in a problem's files may show at any solution, and must leave the output empty.
    held: list[str] = []
    put = say if checks.built_in else held.append
    for number, submission in enumerate(solutions, 1):
        row = checks.row(submission, f"File {number} of {len(solutions)}: ", in_full=options.json)
        if row.reason:
            print(harmless(f"{row.file} is not checked: {row.reason}"), file=sys.stderr)
        if options.json:
            fields = as_json(row.result, checks.built_in)
            put(json.dumps({"file": row.file, **fields, "not_checked": row.reason}))
        rows.append(row._replace(result=row.result and for_the_table(row.result)))
    if not options.json:
        held.append(harmless(as_table(rows)))
    if options.csv:
        others = (Row(each) for each in submissions if not each.is_solution)
        options.csv.write_bytes(as_csv([*rows, *others]))
    for text in held:
        say(text)
    return 0 if all(row.verdict == "passed" for row in rows) else 1


def _show_status(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:78}\r", end="", file=sys.stderr, flush=True)
