"""`rollwork check`."""

import argparse
import asyncio
import errno
import json
import os
import sys
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path

from rollwork.checking.engine import check
from rollwork.checking.explanation import explain
from rollwork.checking.recording import Recorder
from rollwork.checking.report import Phase, Report, describe_progress, not_compiled
from rollwork.checking.runner import Runner
from rollwork.checking.suite import DEFAULT_TESTS
from rollwork.cli.console import CommandError, harmless, say
from rollwork.cli.host import LocalHost, local_host
from rollwork.cli.lifetimes import end_strays, supervision
from rollwork.cli.reporting import as_json, as_table, cause_as_text, verdict_as_text
from rollwork.cli.user_command import runner_for
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.catalogue import by_suffix, recorder_of
from rollwork.problems.kits import KITS
from rollwork.problems.problem import AnyProblem
from rollwork.reading.decoding import decode_code
from rollwork.reading.errors import InputError
from rollwork.reading.source import MAX_BYTES
from rollwork.wrong_line.walk import walk_through

_Prepared = tuple[Runner, Callable[[], Awaitable[Recorder | None]] | None]

_UNKNOWN_SUFFIX = (
    "expected a .py, .c, .cpp, .java or .js file; for anything else give its command after --"
)

_SECONDS_TO_EXPLAIN = 120
"""More than in the page, as some solutions need a new process for each test."""


def run(options: argparse.Namespace) -> int:
    sources, problem = options.sources, options.problem
    if bool(sources) == bool(options.command):
        raise CommandError("expected either a source file, or a command after --")

    async def for_the_command(host: LocalHost) -> _Prepared:
        return runner_for(options.command, host), None

    def show_verdict(report: Report) -> None:
        say(harmless(verdict_as_text(report)))

    with supervision():
        if len(sources) > 1 or any(source.is_dir() for source in sources):
            return _check_several(_files_in(sources), options)
        prepare = partial(_runner_for_file, sources[0], problem) if sources else for_the_command
        report = _check(prepare, options, on_verdict=None if options.json else show_verdict)
    if options.json:
        say(json.dumps(as_json(report, problem)))
    elif cause := cause_as_text(report, problem):
        say(f"\n{harmless(cause)}")
    return 0 if report.verdict == "passed" else 1


def _check_several(files: Sequence[Path], options: argparse.Namespace) -> int:
    """One file that cannot be checked must not hide the rest of a class's work."""
    results: dict[str, Report | None] = {}
    for number, file in enumerate(files, 1):
        report = None
        try:
            prepare = partial(_runner_for_file, file, options.problem)
            report = _check(prepare, options, f"File {number} of {len(files)}: ")
        except (CommandError, OSError) as error:
            print(harmless(f"{file} is not checked: {error}"), file=sys.stderr)
        results[str(file)] = report
        if options.json:
            say(json.dumps({"file": str(file), **as_json(report, options.problem)}))
    if not options.json:
        say(harmless(as_table(results)))
    return 0 if all(report and report.verdict == "passed" for report in results.values()) else 1


def _files_in(sources: Sequence[Path]) -> list[Path]:
    files = []
    for source in sources:
        if not source.exists():
            raise CommandError(os.strerror(errno.ENOENT), str(source))
        found = [source]
        if source.is_dir():
            found = [
                path
                for path in sorted(source.rglob("*"))
                if by_suffix(path.name) and path.is_file() and not _is_aside(path, source)
            ]
        if not found:
            raise CommandError("there is no source file in this folder", str(source))
        files += found
    return list(dict.fromkeys(files))


def _is_aside(path: Path, folder: Path) -> bool:
    names = path.relative_to(folder).parts
    return any(name.startswith((".", "__")) or name in ("node_modules", "venv") for name in names)


def _check(
    prepare: Callable[[LocalHost], Awaitable[_Prepared]],
    options: argparse.Namespace,
    label: str = "",
    on_verdict: Callable[[Report], None] | None = None,
) -> Report:
    """`prepare` gives a runner, and the source if there is one. `on_verdict` does not wait for the
    condition, which can take minutes."""
    problem, tests = options.problem, options.tests or DEFAULT_TESTS

    def progress(phase: Phase, done: int) -> None:
        _show_status(label + describe_progress(phase, done, tests))

    def tell(report: Report) -> Report:
        _show_status("")
        if on_verdict:
            on_verdict(report)
        return report

    async def check_and_explain(host: LocalHost) -> Report:
        runner, recording = await prepare(host)
        kit, seed = KITS[problem.id], options.seed
        report = await check(kit, runner, tests=tests, seed=seed, progress=progress)
        if report.verdict == "wrong-answer" and recording and (recorder := await recording()):
            walkthrough = await walk_through(kit, recorder, report)
            if walkthrough and walkthrough.finding:
                report = report.explained()._replace(walkthrough=walkthrough, line=walkthrough.line)
        tell(report)
        _show_status(label + "Looking for the cause")
        return await explain(kit, runner, report, seed=seed, seconds=_SECONDS_TO_EXPLAIN)

    try:
        with local_host(problem.judge) as host:
            try:
                return asyncio.run(check_and_explain(host))
            finally:
                host.stop_all()
                end_strays()
    except CompileError as error:
        return tell(not_compiled(error.outcome))
    finally:
        _show_status("")


async def _runner_for_file(file: Path, problem: AnyProblem, host: LocalHost) -> _Prepared:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    language = by_suffix(file.name)
    if not language:
        raise CommandError(_UNKNOWN_SUFFIX, str(file))
    try:
        source = decode_code(data)
    except InputError as error:
        raise CommandError(error.message, f"{file}:{error.line}:{error.column}") from None
    solution = Solution(problem, source, file.name, str(file.resolve().parent))
    runner = await host.load(language.id, solution)
    return runner, partial(recorder_of, language.id, solution, runner, host)


def _show_status(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:78}\r", end="", file=sys.stderr, flush=True)
