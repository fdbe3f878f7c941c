"""Python's values are the interpreter's own, with only the methods that are listed here."""

import heapq
import itertools
import math
import operator
import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from rollwork.wrong_line.imitation.effort import Counted, Method, call, count, weigh
from rollwork.wrong_line.imitation.expressions import Expression
from rollwork.wrong_line.imitation.functions import Function, Kind, Record
from rollwork.wrong_line.imitation.libraries.arithmetic import COMMON, formatted, power
from rollwork.wrong_line.imitation.world import MOST_ITEMS, Dialect, Scope, World, end, nothing

_OF_LISTS = "append clear copy count extend index insert pop remove reverse"
_OF_DICTS = "clear copy get items keys pop setdefault update values"
_OF_TEXT = "count endswith find index isdigit join lower lstrip replace rstrip split splitlines"
_METHODS: dict[type, list[str]] = {
    list: f"{_OF_LISTS} sort".split(),
    deque: f"{_OF_LISTS} appendleft extendleft popleft rotate".split(),
    tuple: ["count", "index"],
    dict: _OF_DICTS.split(),
    defaultdict: _OF_DICTS.split(),
    set: ["add", "clear", "copy", "discard", "pop", "remove", "union", "update"],
    str: f"{_OF_TEXT} startswith strip upper isalpha partition".split(),
}
_PLAIN: tuple[Any, ...] = (
    *(abs, all, any, bin, bool, chr, dict, divmod, float, frozenset, int, len, next, ord),
    *(reversed, set, str),
)
_ITERATING: tuple[Any, ...] = enumerate, filter, list, map, max, min, sorted, tuple, zip
_COMBINING = itertools.permutations, itertools.combinations, itertools.product, itertools.chain
_LONGEST_FORM = 4
_MOST_DIGITS = _MOST_CHOSEN = 100
_FIELD = re.compile(r"\{(\d*)\}")


def comprehension(scope: Scope, item: Expression, *clauses: Expression) -> list[Any]:
    """The clauses come in threes: a target, its source and a test."""
    inner = Scope(scope.world, scope)

    def items(target: Expression, source: Expression, test: Expression, *rest: Any) -> Any:
        for each in _items(source.value(inner)):
            scope.world.spend(1)
            target.store(inner, each)
            if test.value(inner):
                yield from items(*rest) if rest else [item.value(inner)]

    return list(items(*clauses))


def inherited(name: str, scope: Scope) -> Any:
    """`super().name`."""
    try:
        method = scope[" base"].methods[name]
    except KeyError:
        return nothing
    return Function(method.forms, method.scope, scope["this"])


def _member(holder: Any, name: str) -> Any:
    if isinstance(holder, Record):
        return holder.member(name)
    if isinstance(holder, Kind):
        return holder.methods[name] if name in holder.methods else holder.blank()[name]
    if isinstance(holder, str) and name == "format":
        return Method(_format, holder, name)
    if name not in _METHODS[type(holder)]:
        raise AttributeError(name)
    rule = _take_any if (type(holder), name) == (set, "pop") else getattr(type(holder), name)
    return Method(_ordering(rule, 1) if name in ("extend", "join") else rule, holder, name)


def _item(holder: Any, key: Any) -> Any:
    if type(key) is not int:
        weigh((key,))
    found = holder[key]
    if type(key) is slice:
        count(len(found))
    return found


def _put(holder: Any, key: Any, value: Any) -> None:
    if type(key) is not int and type(holder) is not Scope:
        weigh((key, value) if type(key) is slice else (key,))
    holder[key] = value


def _in_order(source: Any) -> Any:
    """The order of a set of anything but integers differs from one Python to the next."""
    if isinstance(source, set | frozenset) and not {int}.issuperset(map(type, source)):
        weigh(source)
        return sorted(source, key=repr)
    return source


def _ordering(rule: Callable[..., Any], first: int = 0) -> Callable[..., Any]:
    return lambda *values, **named: rule(*values[:first], *map(_in_order, values[first:]), **named)


def _take_any(items: set[Any]) -> Any:
    if type(item := items.pop()) is not int:
        items.add(item)
        items.remove(item := _in_order(items)[0])
    return item


def _sum(source: Iterable[Any], start: Any = 0) -> Any:
    items = list(source)
    if not isinstance(start, int | float):
        count(len(items) * weigh((start, items)))
    return sum(items, start)


def _round(number: float, digits: int | None = None) -> float:
    return round(number, digits and max(digits, -_MOST_DIGITS))


def padded(value: Any, form: str) -> str:
    if len(form) > _LONGEST_FORM:
        raise ValueError(form)
    return format(value, form)


def _format(form: str, *values: Any) -> str:
    waiting = iter(values)
    return _FIELD.sub(lambda found: str(values[int(found[1])] if found[1] else next(waiting)), form)


def _modulo(a: Any, b: Any) -> Any:
    if isinstance(a, str):
        return formatted(a, list(b) if isinstance(b, tuple) else [b], str)
    return a % b


def _range(*bounds: int) -> range:
    return range(*bounds)[: MOST_ITEMS + 1]


def _limited(rule: Callable[..., Iterator[Any]], *values: Any, **named: Any) -> list[Any]:
    if any(isinstance(each, int) and each > _MOST_CHOSEN for each in (*values, *named.values())):
        raise OverflowError
    return list(itertools.islice(Counted(_ordering(rule)(*values, **named)), MOST_ITEMS + 1))


def _deep_copy(value: Any) -> Any:
    count(1)
    if isinstance(value, Record):
        return Record(value.world, value.kind, **_deep_copy(dict(value)))
    if type(value) is dict:
        return {key: _deep_copy(item) for key, item in value.items()}
    return type(value)(map(_deep_copy, value)) if isinstance(value, list | deque | set) else value


def _copy(value: Any) -> Any:
    return Record(value.world, value.kind, **value) if isinstance(value, Record) else value.copy()


def _library(world: World) -> dict[str, Any]:
    def write(*values: Any, sep: str = " ", end: str = "\n", **_: object) -> None:
        count(len(values) * len(sep))
        world.write(sep.join(map(str, values)) + end)

    def read(prompt: str = "") -> str:
        world.write(prompt)
        if (line := world.input.line()) is None:
            raise EOFError
        return line

    def readline() -> str:
        return world.input.take(r".*\n?") or ""

    module: Callable[..., Record] = partial(Record, world, None)
    stdin = module(
        readline=readline, read=world.input.rest, readlines=lambda: list(iter(readline, ""))
    )
    stdout = module(write=world.write, flush=nothing, close=nothing)
    names: dict[str, Any] = {each.__name__: each for each in _PLAIN} | {
        **_ITERATING_BY_NAME,
        "sum": _sum,
        "round": _round,
        "__name__": "__main__",
        "print": write,
        "input": read,
        "range": _range,
        "iter": _items,
        "pow": power,
        "open": lambda _, mode="r": stdout if mode == "w" else stdin,
        "import os": module(environ={"OUTPUT_PATH": ""}),
        "import itertools": module(
            **{each.__name__: partial(_limited, each) for each in _COMBINING}
        ),
        "exit": end,
        "quit": end,
        "import sys": module(
            stdin=stdin, stdout=stdout, exit=end, setrecursionlimit=nothing, maxsize=2**63 - 1
        ),
        "import collections": module(deque=_ordering(deque), defaultdict=defaultdict),
        "import copy": module(deepcopy=_deep_copy, copy=_copy),
        "import heapq": module(heappush=heapq.heappush, heappop=heapq.heappop),
        "import math": module(
            inf=math.inf, ceil=math.ceil, floor=math.floor, pow=lambda a, b: float(power(a, b))
        ),
    }
    for given in "collections", "heapq", "math":  # LeetCode imports these for a solution.
        names = {given: (found := names[f"import {given}"]), **found, **names}
    return names


def _items(source: Iterable[Any]) -> Iterator[Any]:
    if isinstance(source, Record):
        return Counted(iter(partial(call, source.member("readline"), (), {}), ""))
    return iter(source if type(source) is list else _in_order(source))


_ITERATING_BY_NAME = {each.__name__: _ordering(each) for each in _ITERATING}
_OPERATORS = {
    **COMMON,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": _modulo,
    "+=": operator.iadd,
    "is": operator.is_,
    "is not": operator.is_not,
    "in": lambda item, holder: item in holder,
    "not in": lambda item, holder: item not in holder,
}
PYTHON = Dialect(
    {**_OPERATORS, "%": operator.mod},
    _OPERATORS,
    _item,
    _put,
    _member,
    _library,
    _items,
    declares_by_storing=True,
)
