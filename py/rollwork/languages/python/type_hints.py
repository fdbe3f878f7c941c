"""Type hints that cannot be run. Python ran every hint until 3.14, and since then runs none."""

import ast
import builtins
from collections.abc import Iterator

_NOT_CALLED_WITH_TYPES = "tuple", "list", "set", "dict", "Tuple", "List", "Set", "Dict", "Optional"
_PARAMETERS = {"List": 1, "Set": 1, "Deque": 1, "Optional": 1, "Dict": 2, "DefaultDict": 2}
_NEVER = 10**9

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def lines_of_broken_hints(tree: ast.Module, *, has_unseen_names: bool) -> list[int]:
    """`has_unseen_names`: whether the judge puts names of its own in scope."""
    defined: dict[str, int] = {}
    for node in ast.walk(tree):
        for name, line in _names_defined_by(node):
            defined[name] = min(line, defined.get(name, _NEVER))
        match node:
            case ast.ImportFrom("__future__", names) if "annotations" in (n.name for n in names):
                return []
    has_unseen_names = has_unseen_names or "*" in defined

    def is_broken(part: ast.AST, at: int) -> bool:
        match part:
            case ast.Name(name) if name in defined and not hasattr(builtins, name):
                return defined[name] > at
            case ast.Name(name):
                return not (hasattr(builtins, name) or has_unseen_names)
            case ast.Call(ast.Name(name), [_, *_]):
                return name in _NOT_CALLED_WITH_TYPES
            case ast.Subscript(ast.Name(name), given) if name in _PARAMETERS:
                return len(getattr(given, "elts", [given])) != _PARAMETERS[name]
            case ast.Subscript(ast.Name("int" | "str" | "float" | "bool")):
                return True
            case ast.BinOp(ast.Constant(str()), ast.BitOr(), ast.Constant()):
                return True
        return False

    return sorted(
        hint.lineno
        for hint, at in _hints_that_are_run(tree)
        if any(is_broken(part, at) for part in ast.walk(hint))
    )


def _names_defined_by(node: ast.AST) -> Iterator[tuple[str, int]]:
    """Each with the line from which it exists. A class does not while its body runs."""
    match node:
        case ast.ClassDef(name):
            yield name, (node.end_lineno or node.lineno) + 1
        case ast.FunctionDef(name) | ast.Name(name, ast.Store()) | ast.arg(name):
            yield name, node.lineno
        case ast.alias(name, other):
            yield other or name.partition(".")[0], node.lineno
    for parameter in getattr(node, "type_params", ()):
        yield parameter.name, 0


def _hints_that_are_run(tree: ast.Module) -> Iterator[tuple[ast.expr, int]]:
    """Each with the last line that may have run by then."""
    waiting: list[tuple[ast.AST, bool]] = [(tree, False)]
    for node, is_in_function in waiting:
        is_inside = is_in_function or isinstance(node, _Function)
        waiting += ((child, is_inside) for child in ast.iter_child_nodes(node))
        hints = []
        if isinstance(node, _Function):
            arguments = (part for part in ast.walk(node.args) if isinstance(part, ast.arg))
            hints = [*(each.annotation for each in arguments), node.returns]
        elif isinstance(node, ast.AnnAssign) and not is_in_function:
            hints = [node.annotation]
        for hint in filter(None, hints):
            yield hint, _NEVER if is_in_function else hint.lineno
