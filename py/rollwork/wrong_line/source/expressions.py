"""Working out an expression from recorded values: as it is written, and after each small edit.

Only plain arithmetic, comparisons and look-ups are known. All else is None, which spreads.
"""

import ast
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from rollwork.checking.recording import Data, items_of
from rollwork.wrong_line.source.operators import (
    LEFT_OUT,
    MISTAKEN_FOR,
    absolute,
    as_number,
    negative,
    rule_of,
    size,
)

Scope = Callable[[str], Data]
"""The value of each name at one moment."""
Formula = Callable[[Scope], Any]
Alike = Callable[[str], Iterable[str]]
"""The names that are easily written in place of a name."""

_GETTERS = {"get", "at", "charAt"}
_SIZES = {"len", "size", "length"}
_CASTS = {"int", "Number", "parseInt"}
_MOST_EDITS = 160
_INDICES = range(8)


def look_up(node: ast.expr) -> tuple[ast.expr, ast.expr] | None:
    """What is looked into and the key, for `a[i]`, `a.get(i)` and `a.field`."""
    match node:
        case ast.Subscript(holder, key):
            return holder, key
        case ast.Call(ast.Attribute(holder, method), [key]) if method in _GETTERS:
            return holder, key
        case ast.Attribute(holder, field) if field not in _SIZES:
            return holder, ast.Constant(f".{field}")
    return None


def key_in(holder: Data, key: object) -> int | str | None:
    """As a path has it. None if the holder can have no such key."""
    items = holder if isinstance(holder, str) else items_of(holder)
    if isinstance(items, dict):
        if isinstance(key, str):
            return next((k for k in (key, repr(key), f".{key}") if k in items), repr(key))
        return key if isinstance(key, int) else None
    if isinstance(key, str) and key.isdecimal():
        key = int(key)
    return None if not isinstance(key, int) else key + len(items) if key < 0 else int(key)


def item_of(holder: Data, key: object) -> Data:
    if type(key) is int and type(holder) is list and holder and type(row := holder[1]) is list:
        return row[key] if -len(row) <= key < len(row) else None  # Nearly always, so it is first.
    items = holder if isinstance(holder, str) else items_of(holder)
    if (known := key_in(holder, key)) is None:
        return None
    if isinstance(items, dict):
        return items.get(str(known))
    return items[known] if isinstance(known, int) and 0 <= known < len(items) else None


def truth_of(inner: Formula) -> Formula:
    return _applied(bool, inner)


def formula(node: ast.expr) -> Formula:
    return formulas(node, None)[0]


def formulas(node: ast.expr, alike: Alike | None) -> list[Formula]:
    """The expression itself, and then, if `alike` is given, each that is one small edit away."""
    if pair := look_up(node):
        holder, key = pair
        keys = formulas(key, alike)
        if alike and isinstance(key, ast.Constant) and type(key.value) is int:
            keys = [_always(index) for index in dict.fromkeys((key.value, *_INDICES))]
        swapped = []
        if alike and (inner := look_up(holder)):
            swapped = [formula(ast.Subscript(ast.Subscript(inner[0], key), inner[1]))]
        first, *edited = _joined([item_of], formulas(holder, alike), keys)
        return [first, *swapped, *edited]
    match node:
        case ast.Constant(value):
            fields = alike(value) if alike and isinstance(value, str) and value[:1] == "." else ()
            return [_always(each) for each in (value, *fields, *(_near(value) if alike else ()))]
        case ast.Name(name):
            first, *others = [_named(each) for each in (name, *(alike(name) if alike else ()))]
            return [
                first,
                *(_applied(rule, first) for rule in (LEFT_OUT if alike else ())),
                *others,
            ]
        case ast.UnaryOp(ast.USub() | ast.Not() as sign, operand):
            operands = formulas(operand, alike)
            rule = negative if isinstance(sign, ast.USub) else operator.not_
            return [*(_applied(rule, each) for each in operands), *(operands[:1] if alike else ())]
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            return _joined(_rules(sign, alike), formulas(left, alike), formulas(right, alike))
        case ast.Compare(left, [sign, *signs], [middle, *rest]):
            halves: list[ast.expr] = [ast.Compare(left, [sign], [middle])]
            return formulas(
                ast.BoolOp(ast.And(), [*halves, ast.Compare(middle, signs, rest)]), alike
            )
        case ast.BoolOp(sign, [*firsts, last]):
            left = ast.BoolOp(sign, firsts) if len(firsts) > 1 else firsts[0]
            return _joined(_rules(sign, alike), formulas(left, alike), formulas(last, alike))
        case ast.Call(
            ast.Name("min" | "max" as name) | ast.Attribute(_, "min" | "max" as name), [a, b]
        ):
            extreme = min if name == "min" else max
            rules = [lambda a, b: extreme(a, b) if type(a) is type(b) is int else None]
            return _joined(rules, formulas(a, alike), formulas(b, alike))
        case ast.Call(ast.Name(name), [inner_node]) if name in _CASTS | _SIZES | {"abs"}:
            rule = size if name in _SIZES else absolute if name == "abs" else as_number
            return [_applied(rule, each) for each in formulas(inner_node, alike)]
        case ast.Call(ast.Attribute(holder, name), []) | ast.Attribute(holder, name):
            if name in _SIZES:
                return [_applied(size, formula(holder))]
    return [_always(None)]


def _near(value: object) -> Sequence[object]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return value + 1, value - 1
    return ["10"[int(value)]] if isinstance(value, str) and value in ("0", "1") else ()


def _always(value: object) -> Formula:
    return lambda _: value


def _named(name: str) -> Formula:
    return lambda scope: None if (value := scope(name)) == [] else value


def _applied(rule: Callable[[Any], Any], inner: Formula) -> Formula:
    return lambda scope: None if (value := inner(scope)) is None else rule(value)


def _joined(
    rules: Sequence[Callable[[Any, Any], Any]], lefts: Sequence[Formula], rights: Sequence[Formula]
) -> list[Formula]:
    def join(rule: Callable[[Any, Any], Any], left: Formula, right: Formula) -> Formula:
        return lambda scope: rule(left(scope), right(scope))

    return [
        *(join(rule, lefts[0], rights[0]) for rule in rules),
        *(join(rules[0], left, rights[0]) for left in lefts[1:]),
        *(join(rules[0], lefts[0], right) for right in rights[1:]),
    ][:_MOST_EDITS]


def _rules(sign: ast.AST, alike: Alike | None) -> list[Callable[[Any, Any], Any]]:
    others = MISTAKEN_FOR.get(type(sign), ()) if alike else ()
    return [rule_of(each) for each in (type(sign), *others)]
