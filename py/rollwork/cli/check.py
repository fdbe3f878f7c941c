"""`rollwork check`."""

import argparse
import asyncio
import json
import sys
from pathlib import Path
from textwrap import indent

from rollwork.checking.difference import Excerpt, first_difference, opening
from rollwork.checking.engine import check
from rollwork.checking.report import Phase, Report, describe_progress, headline
from rollwork.checking.runner import Runner
from rollwork.checking.suite import DEFAULT_TESTS
from rollwork.cli.console import CommandError, harmless, say
from rollwork.cli.host import LocalHost, local_host
from rollwork.cli.lifetimes import supervision
from rollwork.cli.toolchains import command_for
from rollwork.cli.user_command import runner_for
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.catalogue import by_suffix
from rollwork.problems.kits import KITS
from rollwork.problems.problem import AnyProblem
from rollwork.reading.decoding import decode_code


def run(options: argparse.Namespace) -> int:
    if bool(options.source) == bool(options.command):
        raise CommandError("expected either a source file, or a command after --")
    try:
        with supervision():
            report = _check(options)
    finally:
        _show_status("")
    say(json.dumps(report._asdict()) if options.json else harmless(_as_text(report)))
    return 0 if report.verdict == "passed" else 1


def _check(options: argparse.Namespace) -> Report:
    problem, tests = options.problem, options.tests or DEFAULT_TESTS

    def progress(phase: Phase, done: int) -> None:
        _show_status(describe_progress(phase, done, tests))

    with local_host(problem.judge) as host:
        try:
            if options.source:
                runner = _runner_for_file(Path(options.source), problem, host)
            else:
                runner = runner_for(options.command, host)
        except CompileError as error:
            said = error.outcome
            return Report("compile-error", stderr=said.stderr, notes=said.notes, line=said.line)
        return asyncio.run(
            check(KITS[problem.id], runner, tests=tests, seed=options.seed, progress=progress)
        )


def _runner_for_file(file: Path, problem: AnyProblem, host: LocalHost) -> Runner:
    source = decode_code(file.read_bytes())
    if language := by_suffix(file.name):
        return language.command(Solution(problem, source, file.name), host)
    command = command_for(file, problem.judge, host.folder)
    return host.process_for_each(command, limits_memory=file.suffix != ".java")


def _show_status(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:60}\r", end="", file=sys.stderr, flush=True)


def _as_text(report: Report) -> str:
    blocks: list[str] = [headline(report)]
    if report.input is not None and report.expected is not None and report.got is not None:
        blocks.append(_block("Input", report.input))
        visible = report.verdict == "presentation"
        difference = first_difference(report.expected, report.got, show_whitespace=visible)
        if difference and report.verdict in ("wrong-answer", "presentation"):
            where = f"first difference at line {difference.line}, column {difference.column}"
            blocks.append(_block("Expected", _pointed(difference.expected)))
            blocks.append(_block(f"Got ({where})", _pointed(difference.got)))
        else:
            blocks += _block("Expected", report.expected), _block("Got", report.got)
    if report.stderr:
        blocks.append(_block("Messages", report.stderr))
    if report.mistake:
        blocks.append(f"Mistake: {report.mistake}\nHint: {report.hint}")
    return "\n\n".join([*blocks, *report.notes])


def _block(title: str, text: str) -> str:
    return f"{title}:\n" + indent(opening(text).rstrip("\n") or "(nothing)", "    ")


def _pointed(excerpt: Excerpt) -> str:
    """The excerpt with a row of carets under the marked part."""
    before, marked, after = excerpt
    line, _, rest = (marked + after).partition("\n")
    pointer = " " * len(before.rpartition("\n")[2]) + "^" * max(1, len(marked.rstrip("\n")))
    return f"{before}{line}\n{pointer}\n{rest}"
