"""The operators and the library of C and C++."""

import operator
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from rollwork.wrong_line.imitation.effort import Method, count
from rollwork.wrong_line.imitation.expressions import Binary, Expression, values_of
from rollwork.wrong_line.imitation.functions import Function, Record
from rollwork.wrong_line.imitation.libraries import typed_values as typed
from rollwork.wrong_line.imitation.libraries.arithmetic import (
    COMMON,
    formatted,
    power,
    quotient,
    remainder,
    shifted,
)
from rollwork.wrong_line.imitation.libraries.native_methods import (
    FUNCTIONS,
    METHODS,
    span,
    write_text,
)
from rollwork.wrong_line.imitation.libraries.native_ranges import RANGE_FUNCTIONS
from rollwork.wrong_line.imitation.libraries.typed_values import (
    Char,
    Pair,
    Pointer,
    Row,
    Table,
    Text,
)
from rollwork.wrong_line.imitation.world import Dialect, Input, Scope, World, end, nothing

_FIELDS = {"first": 0, "second": 1}
_CONVERSION = re.compile(r"%(\*?)(\d?)\d*[lh]*([a-z])|\s+|.")
_INTEGER = r"\s*([-+]?\d+)"


def address(scope: Scope, operand: Expression) -> Any:
    holder, key = operand.place(scope)
    if type(holder) is Scope and type(holder[key]) is Function:
        return holder[key]
    if isinstance(holder, Pointer):
        return _plus(holder, key)
    return Pointer(holder, _FIELDS.get(key, key) if isinstance(holder, Pair) else key)


def extract(scope: Scope, stream: Expression, target: Expression) -> Input:
    """`cin >> target`."""
    source: Input = stream.value(scope)
    if isinstance(target, Binary):  # `cin >> row + 1`
        write_text(target.value(scope), source.word() or "")
        return source
    old = _item(*(place := target.place(scope)))
    if isinstance(old, list):
        write_text(old, source.word() or "")
    elif word := source.take(r"\s*(\S)" if isinstance(old, Char) else _INTEGER):
        _put(*place, ord(word) if isinstance(old, Char) else int(word))
    return source


def fill_grid(grid: Expression, scope: Scope, *arguments: Expression) -> None:
    """`fill(&grid[0][0], last, value)`, which goes on from one row to the next."""
    rows, value = grid.value(scope), arguments[2].value(scope)
    width = len(rows[0])

    def offset(place: Expression) -> int:
        try:
            row, at = span(place.value(scope))
        except IndexError:
            return len(rows) * width
        return list(map(id, rows)).index(id(row)) * width + at

    places = range(offset(arguments[0]), min(offset(arguments[1]), len(rows) * width))
    count(len(rows) + len(places))
    value = typed.like(rows[0][0], value)
    for at in places:
        rows[at // width][at % width] = typed.copied(value)


def initialise(field: Expression, scope: Scope, *arguments: Expression) -> None:
    """`: field(arguments)`, before the body of a constructor."""
    old, values = field.value(scope), values_of(list(arguments), scope)
    if isinstance(old, Row) and values and isinstance(values[0], int | Pointer):
        field.store(scope, typed.made(old.type, values, scope))
    elif values:
        (value,) = values
        field.store(scope, value)


def _resolved(holder: Any, key: Any) -> tuple[Any, Any]:
    if isinstance(holder, Pointer):
        if isinstance(key, str):
            return _resolved(holder.holder[holder.key], key)
        holder, key = holder.holder, holder.key + key if key else holder.key
    if type(holder) is list and isinstance(key, str):
        holder = holder[0]  # `first->next`
    if isinstance(holder, Table):
        if (key := typed.frozen(key)) not in holder:
            holder[key] = typed.made(typed.inner(holder.type, 1), (), holder.scope)
    elif isinstance(key, str):
        key = _FIELDS[key] if isinstance(holder, Pair) else key
    elif key < 0:
        raise IndexError(key)
    return holder, key


def _item(holder: Any, key: Any) -> Any:
    holder, key = _resolved(holder, key)
    if type(holder) is Function:
        return holder  # `(*move)()`
    if isinstance(holder, str | Text) and key == len(holder):
        return Char(0)
    if isinstance(holder, Record) and not isinstance(key, str):
        return holder.member("operator[]")(key) if holder.has("operator[]") else holder  # `*this`
    return Char(ord(holder[key])) if isinstance(holder, str) else holder[key]


def _put(holder: Any, key: Any, value: Any) -> None:
    if type(holder) is not Scope:
        holder, key = _resolved(holder, key)
    old = holder[key]
    if type(old) is not int or type(value) is not int:
        value = typed.like(old, value if type(value) is list else typed.copied(value))
    holder[key] = value


def _member(holder: Any, name: str) -> Any:
    if isinstance(holder, Pointer):
        holder = holder.holder[holder.key]
    elif type(holder) is list:
        holder = holder[0]
    if isinstance(holder, Record):
        return holder.member(name)
    if isinstance(holder, Pair | Scope):
        return _item(holder, name)
    return Method(METHODS[name], holder, name)


def _plus(a: Any, b: Any) -> Any:
    if isinstance(a, Text | str) or isinstance(b, Text | str):
        return typed.letters(typed.text(a) + typed.text(b))
    if isinstance(a, list | Pointer):
        holder, start = span(a)
        return Pointer(holder, start + b)
    return a.operated("+", b) if isinstance(a, Record) else a + b


def _minus(a: Any, b: Any) -> Any:
    if isinstance(a, Pointer):
        return _plus(a, -b) if isinstance(b, int) else a.key - span(b)[1]
    return a.operated("-", b) if isinstance(a, Record) else a - b


def _insert(stream: Any, value: Any) -> Any:
    if not isinstance(stream, Record):
        return shifted(stream, value)
    stream.world.write(typed.text(int(value) if isinstance(value, bool) else value))
    return stream


def _comparison(rule: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def compare(a: Any, b: Any) -> Any:
        is_text = isinstance(a, str) or isinstance(b, str)
        return rule(typed.text(a), typed.text(b)) if is_text else rule(a, b)

    return compare


def _scan(source: Input, form: str, *targets: Any) -> int:
    done = 0
    for found in _CONVERSION.finditer(form):
        is_skipped, width, kind = found.groups()
        if not kind:
            source.take(r"\s*" if found[0].isspace() else re.escape(found[0]))
            continue
        number = r"\s*(\d)" if width == "1" else _INTEGER
        if (word := source.take({"c": r"(?s).", "s": r"\s*(\S+)"}.get(kind, number))) is None:
            return done or (0 if source.has(r"\s*\S") else -1)
        if is_skipped:
            continue
        if kind == "s":
            write_text(targets[done], word)
        else:
            _put(targets[done], 0, ord(word) if kind == "c" else int(word))
        done += 1
    return done


def _library(world: World) -> dict[str, Any]:
    source = world.input

    def read_line(target: Any, pattern: str = r"(?!\Z)(.*)\n?") -> Any:
        write_text(target, (line := source.take(pattern)) or "")
        return 0 if line is None else target or True

    return {
        **FUNCTIONS,
        **RANGE_FUNCTIONS,
        **dict.fromkeys(("scanf", "scanf_s"), partial(_scan, source)),
        **dict.fromkeys(
            ("sync_with_stdio", "fflush", "setbuf", "setvbuf", "free", "assert", "void"),
            nothing,
        ),
        **dict.fromkeys(("NULL", "nullptr", "stdin", "stdout"), 0),
        "freopen": lambda *_: 1,
        "EOF": -1,
        "npos": -1,
        "flush": "",
        "INT_MAX": 2**31 - 1,
        "INT_MIN": -(2**31),
        "LLONG_MAX": 2**63 - 1,
        "LLONG_MIN": -(2**63),
        "endl": "\n",
        "exit": end,
        "pow": lambda a, b: float(power(a, b)),
        "cin": source,
        "cout": Record(world, tie=nothing, flush=nothing, sync_with_stdio=nothing),
        "getchar": lambda: ord(letter) if (letter := source.take("(?s).")) else -1,
        "gets": read_line,
        "fgets": lambda target, *_: read_line(target, r"(?!\Z).*\n?"),
        "getline": lambda _, target: read_line(target),
        "printf": lambda form, *values: world.write(formatted(form, list(values), typed.text)),
        "puts": lambda value: world.write(typed.text(value) + "\n"),
        "putchar": lambda letter: world.write(chr(letter)),
    }


_ON_INTEGERS = {**COMMON, "/": quotient, "%": remainder}
NATIVE = Dialect(
    _ON_INTEGERS,
    {
        **_ON_INTEGERS,
        "+": _plus,
        "-": _minus,
        "<<": _insert,
        "==": _comparison(operator.eq),
        "!=": _comparison(operator.ne),
    },
    _item,
    _put,
    _member,
    _library,
    typed.items,
    has_bare_fields=True,
)
