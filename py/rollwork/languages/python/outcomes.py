"""From a solution to what the sandbox is given, and from the sandbox's facts to sentences."""

import ast
import re
import warnings

from rollwork.checking.runner import Outcome
from rollwork.languages.base import Solution
from rollwork.languages.events import exited_with, no_such_file, no_such_module, only_on_leetcode
from rollwork.languages.python.python_2 import Divisions, python_2_note
from rollwork.languages.python.sandbox.facts import Program, Run
from rollwork.languages.python.versions import Versions
from rollwork.sentences import Sentence, tr

_ON_LEETCODE = "sortedcontainers", "SortedList", "SortedDict", "SortedSet", "SortedKeyList"
_EXIT = re.compile(r"The program exited with status (-?\d+)\.\n\Z")


def plain_source(source: str) -> str:
    return re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))


def program_of(solution: Solution) -> Program:
    judge = solution.problem.judge
    source = plain_source(solution.source)
    return Program(source, solution.file_name, judge.output_variable, judge.method)


class Explainer:
    """Turns the runs of one solution into outcomes."""

    def __init__(self, solution: Solution) -> None:
        self._source = source = program_of(solution).source
        self._judge = judge = solution.problem.judge
        tree = _parsed(source)
        self._divisions = Divisions(tree)
        self._versions = Versions(source, tree, has_unseen_names=bool(judge.method))
        self._cautions = tuple(self._versions.cautions)
        if judge.refuses_sys_and_open and (line := _sys_or_open(tree)):
            caution = tr(
                "{judge} refuses Python that imports `sys` or calls `open`, as line {line} does. "
                "Delete that before you submit, and read with `input()`.",
                judge=judge.name,
                line=line,
            )
            self._cautions += (caution,)

    def __call__(self, run: Run) -> Outcome:
        excuse = self._works_elsewhere(run) if run.failure else None
        note = excuse or (self._why_failed(run) if run.failure else None)
        note = note or self._divisions.note(run)
        return Outcome(
            run.stdout,
            run.stderr,
            run.failure,
            run.error,
            run.line,
            notes=(note,) if note else (),
            failed_reading=run.failed_reading,
            may_be_runtime_fault=excuse is not None,
            cautions=self._cautions,
        )

    def _works_elsewhere(self, run: Run) -> Sentence | None:
        if self._judge.method and run.missing in _ON_LEETCODE:
            return only_on_leetcode(run.missing)
        return self._versions.note(run)

    def _why_failed(self, run: Run) -> Sentence | None:
        if note := python_2_note(self._source, run):
            return note
        if run.error == "FileNotFoundError" and run.missing and run.line:
            return no_such_file(run.line, run.missing)
        if run.error == "ModuleNotFoundError" and run.missing:
            return no_such_module(run.missing)
        if run.error == "SystemExit" and run.line and (status := _EXIT.search(run.stderr)):
            return exited_with(status[1])
        return None


def _parsed(source: str) -> ast.Module:
    """Empty if it does not compile, which the sandbox will report."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def _sys_or_open(tree: ast.Module) -> int | None:
    """The first line that imports `sys` or calls `open`."""
    lines = []
    for node in ast.walk(tree):
        match node:
            case ast.Import(names) if any(alias.name == "sys" for alias in names):
                lines.append(node.lineno)
            case ast.ImportFrom("sys") | ast.Call(ast.Name("open")):
                lines.append(node.lineno)
    return min(lines, default=None)
