"""Ending a run from inside it, even when the solution has an `except:` that catches everything."""

import ast
import re
import warnings
from types import CodeType

from rollwork.languages.python.sandbox.crashes import compiled
from rollwork.languages.python.sandbox.facts import Program, Run

ENDING = "__ending__"
"""The built-in name under which a solution's code finds `Ending`."""

_CATCH_ALL = re.compile(r"except\s*:|BaseException")


class Ending(BaseException):
    """On a judge the process would be gone by now, so no handler of the solution may catch this."""


def stoppable(program: Program) -> CodeType | Run:
    """As `compiled`, with `except Ending: raise` put before the handlers of each `try`."""
    plain = compiled(program)
    if isinstance(plain, Run) or not _CATCH_ALL.search(program.source):
        return plain
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(program.source)
            for node in ast.walk(tree):
                if isinstance(node, ast.Try) and node.handlers:
                    first = ast.ExceptHandler(ast.Name(ENDING, ast.Load()), None, [ast.Raise()])
                    ast.fix_missing_locations(ast.copy_location(first, node.handlers[0]))
                    node.handlers.insert(0, first)
            return compile(tree, program.file_name, "exec", dont_inherit=True)
    except RecursionError:  # A tree may not be as deep as text may.
        return plain
