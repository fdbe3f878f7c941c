"""What one statement reads, stores, tests and works out, as far as its text tells."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from rollwork.checking.recording import Statement
from rollwork.wrong_line.source.expressions import (
    Alike,
    Formula,
    formula,
    formulas,
    look_up,
    truth_of,
)
from rollwork.wrong_line.source.statement_text import pieces_of, tokens_of

_JUMP = re.compile(r"\b(break|continue|return|exit)\b")
_COUNTED = re.compile(r"(\w+)(?:\[[^;]*\])? *(?:\+\+|--)|(?:\+\+|--) *(\w+)")
_CHANGING = re.compile(
    r"(\w+)(?:\[[^;]*?\])*(?:\.|->)(?:app|add|push|offer|put|ins|rot|wri|set|emp)"
)
_TYPES = {"int", "let", "const", "var", "auto", "break", "continue"}
_CALL = re.compile(r"(\w+) *\(")


class Access(NamedTuple):
    """A variable, or something inside it: `map[x][y + 1]`."""

    name: str
    keys: tuple[Formula, ...] = ()


class Parsed:
    def __init__(self, statement: Statement, is_branch: bool, alike: Alike) -> None:
        self._is_branch, self._alike = is_branch, alike
        self.text = text = statement.text
        self._pieces = list(pieces_of(tokens_of(text)))
        self.reads: list[Access] = []
        self.stores: list[Access] = []
        for node, sign in self._pieces:
            for target in node.elts if sign and isinstance(node, ast.Tuple | ast.List) else [node]:
                found = list(_accesses(target))
                is_stored = bool(sign and found)
                self.stores += found[:is_stored]
                self.reads += found[is_stored and sign == "=" :]
        seen = {access.name for access in (*self.reads, *self.stores)}
        self.reads = [access for access in self.reads if access.name in statement.reads]
        self.reads += map(Access, sorted(statement.reads - seen))
        if re.match(r"for [^;]* in ", text):  # Its body may share its line, and read its item.
            items = set(re.findall(r"\w+", text.partition(" in ")[0]))
            self.reads = [access for access in self.reads if access.name not in items]
        self.sets = statement.sets - {access.name for access in self.stores if access.keys}
        """Names that get a whole new value."""
        self.grows = frozenset(_CHANGING.findall(text))
        """Names of collections that it changes by a method."""
        counted = (name for pair in _COUNTED.findall(text) for name in pair if name)
        self.may_change = {*statement.sets, *self.grows, *counted, *(a.name for a in self.stores)}
        self.calls = frozenset(_CALL.findall(text))
        self.jump = jump[1] if (jump := _JUMP.search(text)) else ""

    @cached_property
    def tests(self) -> list[list[Formula]]:
        """Each of its conditions, followed by the edits of that condition."""
        nodes = [test for piece in self._pieces for test in _tests(piece.node)]
        if self._is_branch and not nodes:
            nodes = [piece.node for piece in self._pieces[:1]]
        return [list(map(truth_of, formulas(node, self._alike))) for node in nodes]

    @cached_property
    def values(self) -> list[list[Formula]]:
        """Each value that it stores, returns or hands on, followed by the edits of that value."""
        nodes = (each for node, sign in self._pieces if not sign for each in _values(node))
        return [formulas(node, self._alike) for node in nodes]

    @cached_property
    def plain_values(self) -> list[Formula]:
        """The variables, and items of them, that it hands on as they are."""
        nodes = (each for node, sign in self._pieces if not sign for each in _values(node))
        return [formula(node) for node in nodes if isinstance(node, ast.Name) or look_up(node)]

    @cached_property
    def targets(self) -> list[list[Formula]]:
        """Each index that it stores at, followed by the edits of that index."""
        stored = (each for node, sign in self._pieces if sign for each in ast.walk(node))
        keys = [each.slice for each in stored if isinstance(each, ast.Subscript)]
        return [formulas(key, self._alike) for key in keys]


def _accesses(node: ast.AST) -> Iterator[Access]:
    """The outermost first."""
    keys: list[ast.expr] = []
    while isinstance(node, ast.expr) and (pair := look_up(node)):
        node = pair[0]
        keys.insert(0, pair[1])
    if isinstance(node, ast.Name):
        yield Access(node.id, tuple(map(formula, keys)))
    inner = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        inner[0] = node.func.value
    for each in *inner, *keys:
        yield from _accesses(each)


def _tests(node: ast.AST) -> Iterator[ast.expr]:
    """The largest that hold no call, whose result would not be known."""
    is_logic = isinstance(node, ast.BoolOp | ast.UnaryOp) and not isinstance(node.op, ast.USub)
    if isinstance(node, ast.Compare) or (is_logic and not any(map(_is_opaque, ast.walk(node)))):
        assert isinstance(node, ast.expr)
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _tests(child)


def _is_opaque(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and not look_up(node) and "len" not in ast.dump(node.func)


def _values(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.Tuple(items) | ast.List(items) | ast.Set(items):
            yield from (each for item in items for each in _values(item))
        case ast.Call(ast.Name("min" | "max") | ast.Attribute(_, "min" | "max")):
            yield node
        case ast.Call(_, items) if not look_up(node):
            yield from (each for item in items for each in _values(item))
        case ast.IfExp(_, one, other):
            yield from (one, other)
        case ast.Compare() | ast.BoolOp():
            calls = (
                each for each in ast.walk(node) if isinstance(each, ast.Call) and _is_opaque(each)
            )
            yield from (each for call in calls for each in _values(call))
        case ast.Name(name) if name in _TYPES:
            pass
        case _:
            yield node
