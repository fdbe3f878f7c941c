"""Ending a run from inside it, even when the solution has an `except:` that catches everything."""

import ast
import re
import warnings
from types import CodeType

from rollwork.languages.python.sandbox.crashes import compiled
from rollwork.languages.python.sandbox.facts import Program, Run
from rollwork.languages.python.sandbox.tracebacks import hold_if_long

ENDING = "__ending__"
"""The built-in name under which a solution's code finds `ending`."""

_NEEDS_WATCHING = re.compile(r"except\s*:|BaseException|setrecursionlimit")


class Ending(BaseException):
    """On a judge the process would be gone by now, so no handler of the solution may catch this."""


def ending() -> type[Ending]:
    """Called whenever a `try` of the solution looks for a handler."""
    hold_if_long()
    return Ending


def stoppable(program: Program) -> CodeType | Run:
    """As `compiled`, with `except ending(): raise` put before the handlers of each `try`."""
    plain = compiled(program)
    if isinstance(plain, Run) or not _NEEDS_WATCHING.search(program.source):
        return plain
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(program.source)
            for node in ast.walk(tree):
                if isinstance(node, ast.Try) and node.handlers:
                    kind = ast.Call(ast.Name(ENDING, ast.Load()), [], [])
                    first = ast.ExceptHandler(kind, None, [ast.Raise()])
                    ast.fix_missing_locations(ast.copy_location(first, node.handlers[0]))
                    node.handlers.insert(0, first)
            return compile(tree, program.file_name, "exec", dont_inherit=True)
    except RecursionError:  # A tree may not be as deep as text may.
        return plain
