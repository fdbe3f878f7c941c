"""What a solution's text says of its statements, its loops and its variables."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence

from rollwork.checking.recording import Outline, Statement

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_Header = ast.If | ast.Match | ast.For | ast.While
_SILENT = ast.Global | ast.Nonlocal | ast.Try | ast.Pass
"""These need not be reported when they are passed."""
_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|#.*""")


class SourceFacts:
    def __init__(self, source: str) -> None:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
        self._rows = source.encode().splitlines()
        self.first_lines = list(range(source.count("\n") + 2))
        """For each line, the first line of its statement."""
        self.statements: dict[int, Statement] = {}
        self.loops: dict[int, int] = {}
        """The first line of each, with its last."""
        self.returns: set[int] = set()
        self.globals: dict[str, None] = {}
        self.runnable: set[int] = set()
        self.branches: set[int] = set()
        self._read(tree.body, tree, 0)

    @property
    def outline(self) -> Outline:
        branches, returns, runnable = map(frozenset, (self.branches, self.returns, self.runnable))
        return Outline(self.statements, self.loops, branches, returns, runnable)

    def _read(self, body: Sequence[ast.AST], scope: ast.AST, under: int) -> None:
        for node in body:
            if isinstance(node, ast.stmt):
                self._add(node, scope, under)
            inner = node if isinstance(node, _Function | ast.ClassDef) else scope
            header = node.lineno if isinstance(node, _Header) else under if inner is scope else 0
            self._read([n for n in ast.iter_child_nodes(node) if _is_block(n)], inner, header)

    def _add(self, node: ast.stmt, scope: ast.AST, under: int) -> None:
        line, own = node.lineno, list(_own_nodes(node))
        for each in range(
            line, max(getattr(n, "end_lineno", line) for n in own or [ast.AST()]) + 1
        ):
            self.first_lines[each] = self.first_lines[line]
        names = [n for n in own if isinstance(n, ast.Name)]
        sets = [n.id for n in names if isinstance(n.ctx, ast.Store)]
        reads = [n.id for n in names if isinstance(node, ast.AugAssign) or n.id not in sets]
        reads += [n.id for n in names if isinstance(n.ctx, ast.Load)]
        if isinstance(node, _Function):
            sets += [n.arg for n in own if isinstance(n, ast.arg)]
        before = self.statements.get(line, Statement(frozenset(), frozenset(), under))
        text = "; ".join(filter(None, (before.text, self._text(node, own))))
        self.statements[line] = Statement(
            before.reads.union(reads), before.sets.union(sets), before.under, text
        )
        if isinstance(node, ast.If | ast.Match):
            self.branches.add(line)
        if isinstance(node, ast.For | ast.While):
            self.loops[line] = node.body[-1].end_lineno or line
        if isinstance(node, ast.Return) and node.value:
            self.returns.add(line)
        if isinstance(node, ast.Global):
            self.globals.update(dict.fromkeys(node.names))
        if isinstance(scope, ast.Module):
            self.globals.update(dict.fromkeys(sets))
        if _does_something(node) and not isinstance(scope, ast.ClassDef):
            self.runnable.add(self.first_lines[line])

    def _text(self, node: ast.stmt, own: Sequence[ast.AST]) -> str:
        """Up to its body, if it has one."""
        if isinstance(node, _Function):
            return f"def {node.name}({', '.join(n.arg for n in own if isinstance(n, ast.arg))})"
        has_body = any(map(_is_block, ast.iter_child_nodes(node)))
        ends = [
            (n.end_lineno, n.end_col_offset)
            for n in (own if has_body else [node])
            if hasattr(n, "end_lineno") and hasattr(n, "end_col_offset")
        ]
        last, column = max(ends, default=(node.lineno, node.col_offset))
        rows = self._rows[node.lineno - 1 : last]
        rows[-1] = rows[-1][:column]
        rows[0] = rows[0][node.col_offset :]
        return _COMMENT.sub(r"\1", b"\n".join(rows).decode())


def _is_block(node: ast.AST) -> bool:
    return isinstance(node, ast.stmt | ast.ExceptHandler | ast.match_case)


def _own_nodes(statement: ast.stmt) -> Iterator[ast.AST]:
    """Its expressions, without those of the statements inside it."""
    for child in ast.iter_child_nodes(statement):
        if not _is_block(child):
            yield from ast.walk(child)


def _does_something(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
            return False
    return not isinstance(node, _SILENT)
