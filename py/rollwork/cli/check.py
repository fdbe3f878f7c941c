"""`rollwork check`."""

import argparse
import asyncio
import json
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from rollwork.checking import wording
from rollwork.checking.pipeline import Results, check
from rollwork.checking.progress import DEFAULT_TESTS, Budget, Phase
from rollwork.checking.result import Result
from rollwork.cli.console import CommandError, harmless, say
from rollwork.cli.folders import files_in, read_solution
from rollwork.cli.host import LocalHost, local_host
from rollwork.cli.lifetimes import end_strays, supervision
from rollwork.cli.reporting import as_json, as_table, cause_as_text, verdict_as_text
from rollwork.cli.user_command import runner_for
from rollwork.languages.checks import check_solution
from rollwork.tasks.built_in import built_in

_SECONDS_FOR_CONDITION = 120
"""More than in the page, as some solutions need a new process for each test."""


def run(options: argparse.Namespace) -> int:
    sources, problem = options.sources, options.problem
    if bool(sources) == bool(options.command):
        raise CommandError("expected either a source file, or a command after --")

    def show_verdict(result: Result) -> None:
        if not options.json:
            say(harmless(verdict_as_text(result)))

    with supervision():
        if len(sources) > 1 or any(source.is_dir() for source in sources):
            return _check_several(files_in(sources), options)
        result = _check(sources[0] if sources else None, options, on_verdict=show_verdict)
    if options.json:
        say(json.dumps(as_json(result, problem)))
    elif cause := cause_as_text(result, problem):
        say(f"\n{harmless(cause)}")
    return 0 if result.verdict == "passed" else 1


def _check_several(files: Mapping[Path, str], options: argparse.Namespace) -> int:
    """One file that cannot be checked must not hide the rest of a class's work."""
    results: dict[str, Result | str] = {}
    for number, (file, why_not) in enumerate(files.items(), 1):
        result = None
        try:
            if not why_not:
                result = _check(file, options, f"File {number} of {len(files)}: ")
        except (CommandError, OSError) as error:
            why_not = str(error).removeprefix(f"{file}: ")
        if why_not:
            print(harmless(f"{file} is not checked: {why_not}"), file=sys.stderr)
        results[str(file)] = result or why_not
        if options.json:
            fields = as_json(result, options.problem)
            say(json.dumps({"file": str(file), **fields, "not_checked": why_not or None}))
    if not options.json:
        say(harmless(as_table(results)))
    passes = (isinstance(each, Result) and each.verdict == "passed" for each in results.values())
    return 0 if all(passes) else 1


def _check(
    file: Path | None,
    options: argparse.Namespace,
    label: str = "",
    on_verdict: Callable[[Result], None] = lambda result: None,
) -> Result:
    """Of a file, or else of the command. `on_verdict` does not wait for the cause."""
    problem, task = options.problem, built_in(options.problem.id)
    budget = Budget(options.tests or DEFAULT_TESTS, options.seed, _SECONDS_FOR_CONDITION)

    def progress(phase: Phase, done: int) -> None:
        _show_status(label + wording.progress(phase, done, budget.tests))

    def results(host: LocalHost) -> Results:
        if file is None:
            return check(task, runner_for(options.command, host), budget, progress=progress)
        return check_solution(task, *read_solution(file, problem), host, budget, progress)

    async def follow(growing: Results) -> Result:
        result = await anext(growing)
        _show_status("")
        on_verdict(result)
        return [result, *[each async for each in growing]][-1]

    with local_host(problem.judge) as host:
        try:
            return asyncio.run(follow(results(host)))
        finally:
            host.stop_all()
            end_strays()
            _show_status("")


def _show_status(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:78}\r", end="", file=sys.stderr, flush=True)
