"""Operators on recorded values. None stands for a value that is not known."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from rollwork.checking.recording import Data, items_of

_SIGNS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.LShift: lambda a, b: a << min(b, 64),
    ast.RShift: operator.rshift,
    ast.Pow: lambda a, b: a**b if 0 <= b < 64 > abs(a) else None,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
MISTAKEN_FOR: dict[type, tuple[type, ...]] = {
    ast.Add: (ast.Sub, ast.Mult),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.FloorDiv: (ast.Mod,),
    ast.Mod: (ast.FloorDiv,),
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq, ast.GtE),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}


def rule_of(sign: type) -> Callable[[Any, Any], Any]:
    def logic(a: Any, b: Any) -> bool | None:
        decisive = sign is ast.Or
        if (a is not None and bool(a) == decisive) or (b is not None and bool(b) == decisive):
            return decisive
        return None if a is None or b is None else not decisive

    def equality(a: Any, b: Any) -> bool | None:
        if type(a) is not type(b):
            a, b = as_number(a), as_number(b)
        return None if a is None or b is None else (a == b) == (sign is ast.Eq)

    def membership(a: Any, b: Any) -> bool | None:
        if a is None or not isinstance(b, list):
            return None
        items = items_of(b)
        return ((repr(a) if isinstance(items, dict) else a) in items) == (sign is ast.In)

    def arithmetic(a: Any, b: Any) -> Any:
        if type(a) is not int or type(b) is not int:
            a, b = as_number(a), as_number(b)
        try:
            return None if a is None or b is None else _SIGNS[sign](a, b)
        except (ArithmeticError, ValueError, KeyError):
            return None

    if sign in (ast.And, ast.Or):
        return logic
    if sign in (ast.Eq, ast.NotEq):
        return equality
    return membership if sign in (ast.In, ast.NotIn) else arithmetic


def as_number(data: Data) -> int | None:
    if isinstance(data, str):
        return int(data) if data.removeprefix("-").isdecimal() else None
    return int(data) if isinstance(data, int) else None


def negative(data: Data) -> int | None:
    return -data if isinstance(data, int) else None


LEFT_OUT: list[Callable[[Any], Any]] = [
    negative,
    lambda data: data + 1 if isinstance(data, int) else None,
    lambda data: data - 1 if isinstance(data, int) else None,
]
"""What an author may have forgotten to do to a number."""


def absolute(data: Data) -> int | None:
    return abs(data) if isinstance(data, int) else None


def size(data: Data) -> int:
    return len(data if isinstance(data, str) else items_of(data))
