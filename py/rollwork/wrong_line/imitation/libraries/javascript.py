"""JavaScript's operators and library. None is both `null` and `undefined`."""

import json
import math
import operator
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rollwork.wrong_line.imitation.effort import Method, Quick, call, count, weigh
from rollwork.wrong_line.imitation.expressions import Expression, values_of
from rollwork.wrong_line.imitation.functions import Function, Record
from rollwork.wrong_line.imitation.libraries.arithmetic import COMMON, power, remainder
from rollwork.wrong_line.imitation.libraries.javascript_methods import METHODS, Set, number, text
from rollwork.wrong_line.imitation.world import (
    MOST_ITEMS,
    Dialect,
    Scope,
    World,
    end,
    nothing,
)


def construct(scope: Scope, maker: Expression, *arguments: Expression) -> Any:
    make = maker.value(scope)
    make = make.as_kind() if isinstance(make, Function) else make
    return call(make, values_of(list(arguments), scope), {})


def record(scope: Scope, *parts: Expression) -> Record:
    """Keys and values take turns."""
    values = values_of(list(parts), scope)
    return Record(scope.world, **dict(zip(map(text, values[::2]), values[1::2], strict=True)))


def keys_of(holder: Any) -> list[str]:
    count(len(holder))
    if isinstance(holder, Record):
        return sorted(holder, key=lambda key: int(key) if key.isdecimal() else math.inf)
    return list(map(str, range(len(holder))))


def keys_and_values(holder: Record) -> list[Any]:
    return [each for pair in holder.items() for each in pair]


def _item(holder: Any, key: Any) -> Any:
    if isinstance(holder, Record):
        return holder.member(text(key)) if holder.has(text(key)) else None
    if type(at := number(key)) is int:
        return holder[at] if 0 <= at < len(holder) else None
    return len(holder) if key == "length" else None


def _put(holder: Any, key: Any, value: Any) -> None:
    if isinstance(holder, Scope):
        holder[key if type(key) is str else text(key)] = value
    elif isinstance(holder, Function):
        holder.as_kind().methods.update(value)
    elif key == "length":
        del holder[value:]
    elif 0 <= (at := number(key)) < MOST_ITEMS:
        count(at - len(holder))
        holder += [None] * (at + 1 - len(holder))
        holder[at] = value


def _member(holder: Any, name: str) -> Any:
    if isinstance(holder, Record):
        return _item(holder, name)
    if name in ("length", "size"):
        return len(holder)
    if isinstance(holder, Function) and name == "prototype":
        return holder.as_kind().methods
    if isinstance(holder, Function) and name == "bind":
        return lambda this: Function(holder.forms, holder.scope, this)
    return Method(METHODS[name], holder, name)


def _items(holder: Any) -> Iterator[Any]:
    if isinstance(holder, Record):
        return iter(holder.world.input.line, None)  # `for await`, over the lines
    return map(list, holder.items()) if type(holder) is dict else iter(holder)


def _on_numbers(rule: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: number(rule(*map(number, values)))


def _ordering(rule: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda a, b: rule(a, b) if type(a) is type(b) is str else rule(number(a), number(b))


def _plus(a: Any, b: Any) -> Any:
    is_text = isinstance(a, str | list) or isinstance(b, str | list)
    return text(a) + text(b) if is_text else number(a) + number(b)


def _same(a: Any, b: Any) -> bool:
    return a is b if isinstance(a, list | dict) else type(a) is type(b) and a == b


def _equal(a: Any, b: Any) -> bool:
    is_mixed = type(a) is not type(b) and a is not None and b is not None
    return bool(number(a) == number(b)) if is_mixed else _same(a, b)


def _array(*values: Any) -> list[Any]:
    is_size = len(values) == 1 and isinstance(values[0], int)
    count(len(items := [None] * min(values[0], MOST_ITEMS) if is_size else list(values)))
    return items


def _array_from(source: Any, change: Any = None) -> list[Any]:
    items = _array(source["length"]) if isinstance(source, Record) else list(_items(source))
    return list(METHODS["map"](items, change)) if change else items


def _integer(value: Any, base: int = 10, *_: object) -> Any:
    return int(found[0], base or 10) if (found := re.match(r"\s*-?\d+", text(value))) else math.nan


def _json(value: Any) -> str:
    weigh((value,), opens_all=True)
    return json.dumps(value, separators=(",", ":"))


def _stream(world: World) -> Record:
    """Standard input, or a `readline` interface to it."""

    def each_line(listener: Any) -> None:
        while (line := world.input.line()) is not None:
            listener(line)

    def on(event: str, listener: Any) -> Record:
        if event == "line":
            world.later.insert(0, partial(each_line, listener))
        elif event == "data":
            world.later.insert(0, lambda: listener(world.input.rest()))
        else:
            world.later.append(listener)
        return stream

    stream = Record(world, on=on, resume=nothing, setEncoding=nothing, close=world.input.rest)
    return stream


class _Callable(Record):
    """A function that has members too."""

    __slots__ = ()

    def __call__(self, *arguments: Any) -> Any:
        return call(self["call"], arguments, {})


def _library(world: World) -> dict[str, Any]:
    module: Callable[..., Record] = partial(Record, world, None)
    stdout = module(write=lambda value: world.write(text(value)), end=nothing)
    unknown = module(join=nothing, resolve=nothing)
    modules = {
        "fs": module(
            readFileSync=lambda *_: world.input.rest(), createWriteStream=lambda _: stdout
        ),
        "readline": module(createInterface=lambda _: _stream(world)),
    }
    rules: dict[str, Any] = {"abs": abs, "min": min, "max": max, "pow": power}
    rules |= {"floor": math.floor, "ceil": math.ceil, "trunc": math.trunc}
    return {
        **dict.fromkeys(("null", "undefined", "__dirname")),
        "Infinity": math.inf,
        "require": lambda name: modules.get(name.removeprefix("node:"), unknown),
        "console": module(log=lambda *values: world.write(" ".join(map(text, values)) + "\n")),
        "process": module(
            stdin=_stream(world), stdout=stdout, exit=end, platform="linux", env=module()
        ),
        "Math": module(**{name: _on_numbers(rule) for name, rule in rules.items()}),
        "Array": _Callable(world, call=_array, **{"from": _array_from}),
        "Number": _Callable(
            world,
            call=Quick(lambda value, *_: number(value)),
            MAX_SAFE_INTEGER=2**53,
            parseInt=Quick(_integer),
        ),
        "Object": module(
            keys=keys_of,
            freeze=lambda of: of,
            values=lambda of: [of[key] for key in keys_of(of)],
            entries=lambda of: [[key, of[key]] for key in keys_of(of)],
            fromEntries=lambda pairs: module(**{text(key): value for key, value in pairs}),
        ),
        "JSON": module(stringify=_json, parse=json.loads),
        "String": Quick(lambda value, *_: text(value)),
        "parseInt": Quick(_integer),
        "Map": lambda pairs=(): dict(pairs),
        "Set": lambda items=(): Set.fromkeys(items),
    }


_ON_NUMBERS = {**COMMON, "/": operator.truediv, "%": remainder}
_OPERATORS = {
    **{sign: _on_numbers(rule) for sign, rule in _ON_NUMBERS.items()},
    **{sign: _ordering(COMMON[sign]) for sign in ("<", "<=", ">", ">=")},
    "+": _plus,
    "===": _same,
    "!==": lambda a, b: not _same(a, b),
    "==": _equal,
    "!=": lambda a, b: not _equal(a, b),
    "in": lambda key, holder: text(key) in keys_of(holder),
}
JAVASCRIPT = Dialect(
    {**_ON_NUMBERS, "/": _OPERATORS["/"], "===": operator.eq, "!==": operator.ne},
    _OPERATORS,
    _item,
    _put,
    _member,
    _library,
    _items,
)
