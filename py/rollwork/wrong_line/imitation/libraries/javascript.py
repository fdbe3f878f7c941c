"""JavaScript's operators and library. None is both `null` and `undefined`."""

import json
import math
import operator
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rollwork.wrong_line.imitation.effort import Method, Quick, call, count, weigh
from rollwork.wrong_line.imitation.expressions import Expression, values_of
from rollwork.wrong_line.imitation.functions import Function, Kind, Record
from rollwork.wrong_line.imitation.libraries.arithmetic import COMMON, power, remainder
from rollwork.wrong_line.imitation.libraries.javascript_methods import (
    METHODS,
    TABLE_METHODS,
    Set,
    number,
    text,
)
from rollwork.wrong_line.imitation.world import (
    MOST_ITEMS,
    Dialect,
    Rules,
    Scope,
    World,
    end,
    nothing,
)

_TYPES = {int: "number", float: "number", str: "string", bool: "boolean", type(None): "undefined"}
_TYPED_ARRAYS = [f"{sign}{bits}Array" for sign in ("Int", "Uint") for bits in (8, 16, 32)]


def construct(scope: Scope, maker: Expression, *arguments: Expression) -> Any:
    make = maker.value(scope)
    make = make.as_kind() if isinstance(make, Function) else make
    return call(make, values_of(list(arguments), scope), {})


def record(scope: Scope, *parts: Expression) -> Record:
    """Keys and values take turns."""
    values = values_of(list(parts), scope)
    return Record(scope.world, **dict(zip(map(text, values[::2]), values[1::2], strict=True)))


def delete(scope: Scope, target: Expression) -> None:
    holder, key = target.place(scope)
    if isinstance(holder, Record):
        holder.pop(text(key), None)
    else:
        _put(holder, key, None)


def type_of(scope: Scope, operand: Expression) -> str:
    value = operand.value(scope)
    return _TYPES.get(type(value), "function" if callable(value) else "object")


def keys_of(holder: Any) -> list[str]:
    count(len(holder))
    if isinstance(holder, Record):
        return sorted(holder, key=lambda key: int(key) if key.isdecimal() else math.inf)
    return list(map(str, range(len(holder))))


def keys_and_values(holder: Record) -> list[Any]:
    return [each for pair in holder.items() for each in pair]


def _item(holder: Any, key: Any) -> Any:
    if isinstance(holder, Record):
        return holder.member(name) if holder.has(name := text(key)) else _absent(holder, name)
    if type(at := number(key)) is int:
        return holder[at] if 0 <= at < len(holder) else None
    return len(holder) if key == "length" else None


def _absent(holder: Record, name: str) -> Any:
    if holder.has(f"get {name}"):
        return holder.member(f"get {name}")()
    return (lambda key: text(key) in holder) if name == "hasOwnProperty" else None


def _put(holder: Any, key: Any, value: Any) -> None:
    if isinstance(holder, Scope):
        holder[key if type(key) is str else text(key)] = value
    elif isinstance(holder, Function) and key == "prototype":
        holder.as_kind().methods.update(value)
    elif isinstance(holder, Function | Kind):
        _statics(holder)[key] = value
    elif key == "length":
        del holder[value:]
    elif 0 <= (at := number(key)) < MOST_ITEMS:
        count(at - len(holder))
        holder += [None] * (at + 1 - len(holder))
        holder[at] = value


def _member(holder: Any, name: str) -> Any:
    if isinstance(holder, Record):
        return _item(holder, name)
    if type(holder) is tuple:  # What `?.` puts in the place of nothing.
        return None
    if name in ("length", "size"):
        return len(holder)
    if callable(holder):
        return _member_of_function(holder, name)
    is_table = isinstance(holder, dict) and name in TABLE_METHODS
    return Method((TABLE_METHODS if is_table else METHODS)[name], holder, name)


def _member_of_function(function: Any, name: str) -> Any:
    def bound(this: Any) -> Any:
        return (
            Function(function.forms, function.scope, this)
            if type(function) is Function
            else function
        )

    if name == "bind":
        return Quick(bound)
    if name == "call":
        return lambda this, *arguments: call(bound(this), arguments, {})
    if name == "apply":
        return lambda this, arguments: call(bound(this), arguments, {})
    return _statics(function) if name == "prototype" else _statics(function).member(name)


def _statics(maker: Function | Kind) -> Record:
    """They are kept with the methods."""
    return (maker.as_kind() if isinstance(maker, Function) else maker).methods


def _items(holder: Any) -> Iterator[Any]:
    if isinstance(holder, Record):
        return iter(holder.world.input.line, None)  # `for await`, over the lines
    return map(list, holder.items()) if type(holder) is dict else iter(holder)


def _on_numbers(rule: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: number(rule(*map(number, values)))


def _on_bits(rule: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: rule(*(int(n) if math.isfinite(n) else 0 for n in map(number, values)))


def _rounding(rule: Callable[[float], int]) -> Callable[[float], float]:
    return lambda value: rule(value) if math.isfinite(value) else value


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


def _typed_array(source: Any) -> list[Any]:
    return [0] * len(_array(source)) if isinstance(source, int) else list(map(number, source))


def _assign(target: Any, *sources: Any) -> Any:
    for source in sources:
        for key in keys_of(source):
            _put(target, key, _item(source, key))
    return target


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

    def next_line() -> Record:
        return Record(world, value=(line := world.input.line()), done=line is None)

    stream["asyncIterator"] = lambda: Record(world, next=next_line)
    return stream


class _Callable(Record):
    """A function that has members too."""

    __slots__ = ()

    def __call__(self, *arguments: Any) -> Any:
        return call(self["call"], arguments, {})


def _library(world: World) -> dict[str, Any]:
    module: Callable[..., Record] = partial(Record, world, None)
    stdout = module(write=lambda value: world.write(text(value)), end=nothing)
    main, unknown = module(), module(join=nothing, resolve=nothing)
    modules = {
        "fs": module(
            readFileSync=lambda *_: world.input.rest(),
            createWriteStream=lambda _: stdout,
            existsSync=lambda path: path == "/dev/stdin",
        ),
        "os": module(EOL="\n"),
        "readline": module(createInterface=lambda _: _stream(world)),
    }

    def parsed(source: str) -> Any:
        return json.loads(source, object_hook=lambda fields: module(**fields))

    return {
        **dict.fromkeys(_TYPED_ARRAYS, _typed_array),
        **dict.fromkeys(("null", "undefined", "__dirname")),
        "Infinity": math.inf,
        "NaN": math.nan,
        "Symbol": module(asyncIterator="asyncIterator"),
        "module": main,
        "require": _Callable(
            world, call=lambda name: modules.get(name.removeprefix("node:"), unknown), main=main
        ),
        "console": module(
            log=lambda *values: world.write(" ".join(map(text, values)) + "\n"), error=nothing
        ),
        "process": module(
            stdin=_stream(world), stdout=stdout, exit=end, platform="linux", env=module(), argv=[]
        ),
        "Math": module(**_MATH),
        "Array": _Callable(
            world,
            call=_array,
            isArray=Quick(lambda value: type(value) is list),
            **{"from": _array_from},
        ),
        "Number": _Callable(
            world,
            call=Quick(lambda value, *_: number(value)),
            MAX_SAFE_INTEGER=2**53 - 1,
            MIN_SAFE_INTEGER=1 - 2**53,
            MAX_VALUE=sys.float_info.max,
            POSITIVE_INFINITY=math.inf,
            parseInt=Quick(_integer),
        ),
        "Object": module(
            keys=keys_of,
            assign=_assign,
            freeze=lambda of: of,
            values=lambda of: [of[key] for key in keys_of(of)],
            entries=lambda of: [[key, of[key]] for key in keys_of(of)],
            fromEntries=lambda pairs: module(**{text(key): value for key, value in pairs}),
        ),
        "JSON": module(stringify=_json, parse=parsed),
        "structuredClone": lambda value: parsed(_json(value)),
        "Boolean": Quick(lambda value, *_: isinstance(value, list | dict) or bool(value)),
        "isNaN": lambda value: math.isnan(number(value)),
        "parseFloat": Quick(lambda value, *_: number(value)),
        "String": _Callable(world, call=Quick(lambda value, *_: text(value)), fromCharCode=chr),
        "parseInt": Quick(_integer),
        "Map": lambda pairs=(): dict(pairs),
        "Set": lambda items=(): Set.fromkeys(items),
    }


_MATH_RULES: dict[str, Any] = {
    "abs": abs,
    "min": lambda *values: min(values, default=math.inf),
    "max": lambda *values: max(values, default=-math.inf),
    "pow": power,
    "sqrt": math.sqrt,
    "sign": lambda value: (value > 0) - (value < 0),
    "floor": _rounding(math.floor),
    "ceil": _rounding(math.ceil),
    "trunc": _rounding(math.trunc),
    "round": _rounding(lambda value: math.floor(value + 0.5)),
}
_MATH = {name: _on_numbers(rule) for name, rule in _MATH_RULES.items()}
_ON_NUMBERS = {**COMMON, "/": operator.truediv, "%": remainder}
_OPERATORS: Rules = {
    **{sign: _on_numbers(rule) for sign, rule in _ON_NUMBERS.items()},
    **{sign: _ordering(COMMON[sign]) for sign in ("<", "<=", ">", ">=")},
    **{sign: _on_bits(COMMON[sign]) for sign in ("&", "|", "^", "<<", ">>", "~x")},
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
