"""`rollwork check`."""

import argparse
import asyncio
import json
import shutil
import signal
import sys
import tempfile
from pathlib import Path
from textwrap import indent

from rollwork.checking.difference import Excerpt, first_difference, opening
from rollwork.checking.engine import check
from rollwork.checking.report import Phase, Report, describe_progress, headline
from rollwork.checking.suite import DEFAULT_TESTS
from rollwork.cli.console import CommandError, harmless, say
from rollwork.cli.processes import ProcessRunner
from rollwork.cli.toolchains import CompileError, command_for
from rollwork.languages.python.harness import harness_of
from rollwork.problems.kits import KITS

_MOST_MEMORY = 2 * 1024**3
"""Keeps endless allocation from swamping the machine. A JVM has a limit of its own, and an unknown
command may reserve far more than it uses."""


def run(options: argparse.Namespace) -> int:
    if bool(options.source) == bool(options.command):
        raise CommandError("expected either a source file, or a command after --")
    if options.command and not shutil.which(options.command[0]):
        raise CommandError("cannot find this program, or it is not executable", options.command[0])
    # Solutions run in sessions of their own, so they would outlive us unless we unwind.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        report = _check(options)
    except CompileError as error:
        report = Report("compile-error", stderr=str(error))
    finally:
        _show_status("")
    say(json.dumps(report._asdict()) if options.json else harmless(_as_text(report)))
    return 0 if report.verdict == "passed" else 1


def _check(options: argparse.Namespace) -> Report:
    problem, tests = options.problem, options.tests or DEFAULT_TESTS

    def progress(phase: Phase, done: int) -> None:
        _show_status(describe_progress(phase, done, tests))

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command, most_memory = options.command, None
        if options.source:
            source = Path(options.source)
            command = command_for(source, harness_of(problem.judge), Path(folder))
            most_memory = None if source.suffix.lower() == ".java" else _MOST_MEMORY
        runner = ProcessRunner(command, harness_of(problem.judge), most_memory)
        return asyncio.run(
            check(KITS[problem.id], runner, tests=tests, seed=options.seed, progress=progress)
        )


def _show_status(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:60}\r", end="", file=sys.stderr, flush=True)


def _as_text(report: Report) -> str:
    blocks = [headline(report)]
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
