"""From a solution to what the sandbox is given, and from the sandbox's facts to sentences."""

import ast
import re
import warnings

from rollwork.checking.runner import Outcome
from rollwork.languages.base import Solution
from rollwork.languages.events import no_such_file
from rollwork.languages.python.sandbox.facts import Program, Run
from rollwork.sentences import Sentence, tr

_PYTHON_2 = tr("This looks like Python 2. Solutions run as Python 3 here.")
_PYTHON_2_SYNTAX = re.compile(r"Missing parentheses in call to '(?:print|exec)'")
_PYTHON_2_CALL = re.compile(r"^[^#\n]*\b(?:raw_input|xrange)\s*\(", re.M)
_PYTHON_2_NAMES = {
    "NameError": ("raw_input", "xrange", "unichr", "basestring"),
    "AttributeError": ("maxint", "has_key", "iteritems", "itervalues", "iterkeys"),
    "ModuleNotFoundError": ("Queue", "StringIO", "cStringIO"),
}


def plain_source(source: str) -> str:
    return re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))


def program_of(solution: Solution) -> Program:
    judge = solution.problem.judge
    source = plain_source(solution.source)
    return Program(source, solution.file_name, judge.output_variable, judge.method)


class Explainer:
    """Turns the runs of one solution into outcomes."""

    def __init__(self, solution: Solution) -> None:
        self._source = program_of(solution).source
        judge = solution.problem.judge
        self._cautions: tuple[Sentence, ...] = ()
        if judge.refuses_sys_and_open and (line := _sys_or_open(self._source)):
            caution = tr(
                "{judge} refuses Python that imports `sys` or calls `open`, as line {line} does.",
                judge=judge.name,
                line=line,
            )
            self._cautions = (caution,)

    def __call__(self, run: Run) -> Outcome:
        note = self._note(run) if run.failure else None
        return Outcome(
            run.stdout,
            run.stderr,
            run.failure,
            run.error,
            run.line,
            notes=(note,) if note else (),
            failed_reading=run.failed_reading,
            cautions=self._cautions,
        )

    def _note(self, run: Run) -> Sentence | None:
        if run.failure == "compile-error":
            is_old = _PYTHON_2_SYNTAX.search(run.stderr) or _PYTHON_2_CALL.search(self._source)
            return _PYTHON_2 if is_old else None
        if run.missing in _PYTHON_2_NAMES.get(run.error, ()):
            return _PYTHON_2
        if run.error == "FileNotFoundError" and run.missing and run.line:
            return no_such_file(run.line, run.missing)
        if run.error == "ModuleNotFoundError" and run.missing:
            return tr(
                "There is no module `{name}` here. Most judges have only the standard library.",
                name=run.missing,
            )
        return None


def _sys_or_open(source: str) -> int | None:
    """The first line that imports `sys` or calls `open`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    lines = []
    for node in ast.walk(tree):
        match node:
            case ast.Import(names) if any(alias.name == "sys" for alias in names):
                lines.append(node.lineno)
            case ast.ImportFrom("sys") | ast.Call(ast.Name("open")):
                lines.append(node.lineno)
    return min(lines, default=None)
