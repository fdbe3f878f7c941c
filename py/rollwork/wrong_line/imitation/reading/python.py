"""Reading Python."""

import ast
import warnings
from collections.abc import Callable, Sequence
from functools import partial, reduce
from itertools import pairwise
from operator import delitem
from typing import Any

from rollwork.wrong_line.imitation import expressions as e
from rollwork.wrong_line.imitation import statements as s
from rollwork.wrong_line.imitation.effort import count
from rollwork.wrong_line.imitation.libraries.python import comprehension, inherited, padded

_SIGNS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.And: "&&",
    ast.Or: "||",
    ast.Not: "!",
    ast.USub: "-",
    ast.UAdd: "+",
    ast.Invert: "~",
}
_MAKERS: dict[type, Callable[[Any], Any]] = {
    ast.List: list,
    ast.Tuple: tuple,
    ast.Set: set,
    ast.ListComp: list,
    ast.GeneratorExp: iter,
    ast.SetComp: set,
    ast.DictComp: dict,
}
_ITEMS_IN_A_NODE = 16


def read_python(source: str) -> s.Block:
    with warnings.catch_warnings(action="ignore"):
        return _block(ast.parse(source).body)


def _block(nodes: Sequence[ast.stmt]) -> s.Block:
    return s.Block(0, list(map(_statement, nodes)))


def _statement(node: ast.stmt) -> s.Statement:
    line = node.lineno
    match node:
        case ast.Expr(value):
            return s.Do(line, _expression(value))
        case ast.Assign(targets, value):
            stores = map(_expression, targets)
            return s.Do(line, reduce(lambda a, b: e.Assign(line, b, a), stores, _expression(value)))
        case ast.AnnAssign(target, _, ast.expr() as value):
            return s.Do(line, e.Assign(line, _expression(target), _expression(value)))
        case ast.AugAssign(target, sign, value):
            change = _SIGNS[type(sign)], _expression(target), _expression(value)
            return s.Do(line, e.Update(line, *change))
        case ast.If(test, body, other):
            return s.If(line, _expression(test), _block(body), _block(other) if other else None)
        case ast.While(test, body, other):
            return s.While(line, _expression(test), _block(body), otherwise=_block(other))
        case ast.For(target, source, body, other):
            variable = s.Declare(line, _expression(target))
            return s.ForEach(line, variable, _expression(source), _block(body), _block(other))
        case ast.Break() | ast.Continue():
            return s.Jump(line, "break" if isinstance(node, ast.Break) else "continue")
        case ast.Return(result):
            return s.Return(line, _expression(result) if result else None)
        case ast.Global(names) | ast.Nonlocal(names):
            return s.Share(line, tuple(names))
        case ast.FunctionDef(name, parameters, body):
            definition = s.Definition(line, _parameters(parameters), _block(body))
            return s.Define(line, _own_name(name), definition)
        case ast.ClassDef(name, bases, body=body):
            names = [
                each.id for each in bases if isinstance(each, ast.Name) and each.id != "object"
            ]
            return s.Class(line, name, _block(body).body, *names[:1])
        case ast.Try(body, [handler, *_], other, []):
            return s.Try(line, _block([*body, *other]), _block(handler.body))
        case ast.Import() | ast.ImportFrom():
            return s.Block(line, [_import(node, alias) for alias in node.names])
        case ast.Delete([ast.Subscript(holder, key)]):
            return s.Do(
                line, e.Call(line, e.Constant(0, delitem), [*map(_expression, (holder, key))])
            )
        case ast.With([ast.withitem(source, ast.expr() as target)], body):
            first = s.Declare(line, _expression(target), source=_expression(source))
            return s.Block(line, [first, _block(body)])
        case ast.Match(subject, cases):
            return s.Switch(line, _expression(subject), list(map(_case, cases)))
        case ast.Pass() | ast.Assert() | ast.AnnAssign() | ast.Delete():
            return s.Block(line, [])
    return s.Do(line, e.Expression(line))  # It fails if it is ever run.


def _case(node: ast.match_case) -> s.Case:
    patterns = node.pattern.patterns if isinstance(node.pattern, ast.MatchOr) else [node.pattern]
    labels = [_expression(each.value) for each in patterns if isinstance(each, ast.MatchValue)]
    return s.Case(node.pattern.lineno, labels, s.Block(0, [_block(node.body), s.Jump(0, "break")]))


def _import(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> s.Statement:
    """What is not imitated is missed only when it is used."""
    found: e.Expression = e.Name(0, f"import {alias.name}")
    if isinstance(node, ast.ImportFrom):
        found = e.Member(0, e.Name(0, f"import {node.module}"), alias.name)
    store: s.Statement = s.Declare(0, e.Name(0, alias.asname or alias.name), source=found)
    if alias.name == "*" and isinstance(found, e.Member):
        store = s.Do(0, e.Special(0, lambda at, m: at.update(m.value(at)), [found.holder]))
    return s.Try(0, s.Block(0, [store]), s.Block(0, []))


def _own_name(name: str) -> str:
    return "constructor" if name == "__init__" else name


def _parameters(node: ast.arguments) -> list[s.Declare]:
    defaults = [None] * (len(node.args) - len(node.defaults)) + [*map(_expression, node.defaults)]
    rest = [s.Declare(0, e.Spread(0, e.Name(0, node.vararg.arg)))] if node.vararg else []
    return [
        s.Declare(each.lineno, e.Name(each.lineno, each.arg), source=default)
        for each, default in zip(node.args, defaults, strict=True)
    ] + rest


def _expression(node: ast.expr) -> e.Expression:
    count(_ITEMS_IN_A_NODE)
    line = node.lineno
    match node:
        case ast.Constant(int() | float() | str() | None as value):
            return e.Constant(line, value)
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return e.Constant(line, -number)
        case ast.Name(name):
            return e.Name(line, name)
        case ast.Subscript(holder, key):
            return e.Item(line, _expression(holder), _expression(key))
        case ast.Slice(start, stop, stride):
            bounds = [_expression(n) if n else e.Constant(0, None) for n in (start, stop, stride)]
            return e.Listing(line, lambda values: slice(*values), bounds)
        case ast.Attribute(ast.Call(ast.Name("super")), name):
            return e.Special(line, partial(inherited, _own_name(name)), [])
        case ast.Attribute(holder, name):
            return e.Member(line, _expression(holder), name)
        case ast.UnaryOp(sign, operand):
            return e.Unary(line, _SIGNS[type(sign)], _expression(operand))
        case ast.BinOp(left, operator, right):
            return e.Binary(line, _SIGNS[type(operator)], _expression(left), _expression(right))
        case ast.BoolOp(word, operands):
            return reduce(partial(_logic, _SIGNS[type(word)]), map(_expression, operands))
        case ast.Compare(first, signs, others):
            if any(map(_has_a_chain, others[:-1])):  # These are worked out twice.
                return e.Expression(line)
            pairs = zip(signs, pairwise(map(_expression, [first, *others])), strict=True)
            tests: list[e.Expression] = [e.Binary(line, _SIGNS[type(s)], *p) for s, p in pairs]
            return reduce(partial(_logic, "&&"), tests)
        case ast.IfExp(test, one, other):
            return e.Choice(line, *map(_expression, (test, one, other)))
        case ast.NamedExpr(target, source):
            return e.Assign(line, _expression(target), _expression(source))
        case ast.Starred(inner):
            return e.Spread(line, _expression(inner))
        case ast.Call(function, arguments, named):
            items = map(_expression, [*arguments, *(each.value for each in named)])
            keywords = tuple(each.arg or "" for each in named)
            return e.Call(line, _expression(function), list(items), keywords)
        case ast.Lambda(parameters, result):
            body = s.Block(line, [s.Return(line, _expression(result))])
            return s.Definition(line, _parameters(parameters), body)
    return _collection(node)


def _collection(node: ast.expr) -> e.Expression:
    line = node.lineno
    match node:
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return e.Listing(line, _MAKERS[type(node)], list(map(_expression, items)))
        case ast.Dict(keys, values):
            pairs = zip(filter(None, keys), values, strict=True)
            return e.Listing(line, dict, [_pair(*pair) for pair in pairs])
        case ast.JoinedStr(parts):
            return e.Listing(line, lambda all: "".join(map(str, all)), [*map(_expression, parts)])
        case ast.FormattedValue(value, _, form):
            if not form:
                return _expression(value)
            return e.Call(line, e.Constant(0, padded), [_expression(value), _expression(form)])
        case ast.ListComp() | ast.GeneratorExp() | ast.SetComp() | ast.DictComp():
            if isinstance(node, ast.DictComp):
                found = [_pair(node.key, node.value)]
            else:
                found = [_expression(node.elt)]
            for clause in node.generators:
                tests = [*map(_expression, clause.ifs)] or [e.Constant(0, True)]
                found += map(_expression, (clause.target, clause.iter))
                found.append(reduce(partial(_logic, "&&"), tests))
            make = e.Constant(0, _MAKERS[type(node)])
            return e.Call(line, make, [e.Special(line, comprehension, found)])
    return e.Expression(line)


def _has_a_chain(node: ast.expr) -> bool:
    return any(isinstance(each, ast.Compare) and len(each.ops) > 1 for each in ast.walk(node))


def _pair(key: ast.expr, value: ast.expr) -> e.Expression:
    return e.Listing(key.lineno, tuple, [_expression(key), _expression(value)])


def _logic(sign: str, left: e.Expression, right: e.Expression) -> e.Expression:
    return e.Logic(right.line, sign, left, right)
