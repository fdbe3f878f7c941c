"""What a run of a JavaScript solution shows: its line, and what may explain a failure."""

import re

from rollwork.checking.runner import Outcome
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.events import (
    exited_with,
    no_such_file,
    no_such_module,
    noted,
    only_on_leetcode,
    taken_out,
)
from rollwork.languages.javascript.source import lines_of
from rollwork.sentences import tr

_NO_FILE = re.compile(r"ENOENT: no such file or directory, open '(?:.*[/\\])?(.*)'")
_PRELOADED = re.compile(
    r"ReferenceError: (_|lodash\S*|@datastructures-js/\S+|(?:Min|Max)?(?:PriorityQueue|Heap)|Stack"
    r"|(?:Doubly)?LinkedList|Trie|(?:Directed)?Graph|BinarySearchTree|AvlTree) is not defined"
)
_NO_MODULE = re.compile(r"Error: Cannot find module '(.*)'")
_EXIT = re.compile(r"The program exited with status (\d+)\.\n?")


def explained(solution: Solution, outcome: Outcome) -> Outcome:
    outcome, events = taken_out(outcome)
    ending = events.get("crash" if outcome.failure == "runtime-error" else "at")
    if outcome.failure and ending:
        line, kind = ending[-1]
        if kind:  # Then the status is the launcher's, and not the solution's own.
            outcome = outcome._replace(error=kind, stderr=_EXIT.sub("", outcome.stderr))
        lines = lines_of(solution)
        if line and line <= len(lines):  # Past the end lies the harness.
            outcome = outcome._replace(line=line)
            if kind:
                where = f"    at {solution.file_name}:{line}: {lines[line - 1].strip()[:200]}\n"
                outcome = outcome._replace(stderr=outcome.stderr + where)
    if outcome.line and (missing := _NO_FILE.search(outcome.stderr)):
        outcome = noted(outcome, no_such_file(outcome.line, missing[1]))
    if solution.problem.judge.method and (name := _PRELOADED.search(outcome.stderr)):
        outcome = noted(outcome, only_on_leetcode(name[1]), may_be_runtime_fault=True)
    if outcome.failure and (name := _NO_MODULE.search(outcome.stderr)):
        outcome = noted(outcome, no_such_module(name[1]))
    if outcome.failure and (status := _EXIT.search(outcome.stderr)):
        outcome = noted(outcome, exited_with(status[1]))
    for _, lacked in events.get("lacks", [])[:1]:
        note = tr(
            "Your solution uses `{name}`, which this page does not have. If Node has it, your "
            "solution may be right: check it on the command line with `rollwork check`.",
            name=lacked,
        )
        outcome = noted(outcome, note, may_be_runtime_fault=True)
    return outcome


def compile_error(solution: Solution, outcome: Outcome) -> CompileError:
    """From a run that could not begin."""
    outcome, events = taken_out(outcome)
    line = events["crash"][-1].line if "crash" in events else None
    if not line:
        return CompileError(outcome)
    lines = lines_of(solution)
    line = min(line, len("\n".join(lines).rstrip().split("\n")))  # A bracket was left open.
    where = f"{solution.file_name}:{line}\n{lines[line - 1][:200]}\n"
    return CompileError(outcome._replace(stderr=where + outcome.stderr, line=line))
