"""Failures that come from writing for Python 2, or in its habits."""

import ast
import re

from rollwork.languages.python.sandbox.facts import Run
from rollwork.sentences import Sentence, tr

_PYTHON_2 = tr(
    "This looks like Python 2, and Rollwork runs only Python 3. Write `print(x)`, `input()` and "
    "`range` in place of `print x`, `raw_input()` and `xrange`."
)
_STATEMENT = re.compile(r"Missing parentheses in call to '(?:print|exec)'")
_CALL = re.compile(r"^[^#\n]*\b(?:raw_input|xrange)\s*\(", re.M)
_NEW_NAMES = {
    "NameError": {"raw_input": "input", "xrange": "range", "unichr": "chr", "basestring": "str"},
    "AttributeError": {
        "maxint": "maxsize",
        "has_key": "in",
        "iteritems": "items",
        "itervalues": "values",
        "iterkeys": "keys",
    },
    "ModuleNotFoundError": {"Queue": "queue", "StringIO": "io", "cStringIO": "io"},
}
_NOT_A_LIST = re.compile(r"TypeError: .*'(map|filter|zip)' (?:object is not subscript|has no len)")
_FLOAT_FOR_INT = re.compile(r"TypeError: .*(?:\bfloat\b|slice indices)|ValueError: .*'float'")
_ROUNDING = "int", "round", "ceil", "floor", "trunc", "float"


def python_2_note(source: str, run: Run) -> Sentence | None:
    if run.failure == "compile-error":
        return _PYTHON_2 if _STATEMENT.search(run.stderr) or _CALL.search(source) else None
    if new := _NEW_NAMES.get(run.error, {}).get(run.missing):
        return tr(
            "`{old}` exists only in Python 2, and Rollwork runs Python 3. Use `{new}` instead.",
            old=run.missing,
            new=new,
        )
    if run.failure and (found := _NOT_A_LIST.search(run.stderr)):
        return tr(
            "`{name}(…)` gave a list in Python 2, but does not in Python 3. "
            "Write `list({name}(…))`.",
            name=found[1],
        )
    return None


class Divisions:
    """Where a solution divides with `/` and does not round the result."""

    def __init__(self, tree: ast.AST) -> None:
        self._lines: list[int] = []
        self._taken_for_whole: list[int] = []
        """As in `a / b % 2`, which goes wrong without a crash or a fraction to show for it."""
        waiting: list[tuple[ast.AST, ast.AST]] = [(tree, tree)]
        for node, parent in waiting:
            if _is_rounding(node):
                continue
            waiting += ((child, node) for child in ast.iter_child_nodes(node))
            is_division = isinstance(getattr(node, "op", None), ast.Div)
            if is_division and isinstance(node, ast.BinOp | ast.AugAssign) and not _has_float(node):
                self._lines.append(node.lineno)
                if isinstance(getattr(parent, "op", None), ast.Mod):
                    self._taken_for_whole.append(node.lineno)

    def note(self, run: Run) -> Sentence | None:
        """Only where the run or the code shows that a whole number was wanted."""
        if not self._lines:
            return None
        if run.failure:
            lines = self._lines if _FLOAT_FOR_INT.search(run.stderr) else []
        else:
            lines = self._lines if re.search(r"\d\.\d", run.stdout) else self._taken_for_whole
        if not lines:
            return None
        above = [line for line in lines if line <= (run.line or 0)]
        return tr(
            "Line {line} divides with `/`, which gave a whole number in Python 2. In Python 3, "
            "`7 / 2` is 3.5 and `6 / 2` is 3.0. If you need a whole number, write `//`.",
            line=max(above, default=min(lines)),
        )


def _is_rounding(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name in _ROUNDING
    return False


def _has_float(node: ast.AST) -> bool:
    for part in ast.walk(node):
        match part:
            case ast.Constant(float()) | ast.Name("float"):
                return True
    return False
