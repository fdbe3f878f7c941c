"""Java's operators and library."""

import re
from collections.abc import Callable
from functools import cmp_to_key, partial
from operator import mod
from typing import Any

from rollwork.wrong_line.imitation.effort import Method, Quick, count
from rollwork.wrong_line.imitation.functions import Kind, Record
from rollwork.wrong_line.imitation.libraries import typed_values as typed
from rollwork.wrong_line.imitation.libraries.arithmetic import (
    COMMON,
    formatted,
    power,
    quotient,
    remainder,
)
from rollwork.wrong_line.imitation.libraries.typed_values import Char, Row, Table, Text
from rollwork.wrong_line.imitation.world import (
    MOST_ITEMS,
    Dialect,
    Input,
    Rules,
    Scope,
    World,
    end,
    nothing,
)

METHOD = "()"
"""It follows the name of a method, as a variable may have the same name."""


def _text(value: Any) -> str:
    if isinstance(value, bool | float):
        return str(value).lower()
    return f"[{', '.join(map(_text, value))}]" if isinstance(value, Row) else typed.text(value)


def _item(holder: Any, key: Any) -> Any:
    if isinstance(key, int) and key < 0:
        raise IndexError(key)
    return Char(ord(holder[key])) if isinstance(holder, str) else holder[key]


def _put(holder: Any, key: Any, value: Any) -> None:
    if isinstance(holder, Kind):
        holder = holder.scope
    old = holder[key] if type(holder) is Scope else _item(holder, key)
    holder[key] = value if type(old) is type(value) else typed.like(old, value)


def _member(holder: Any, name: str) -> Any:
    if isinstance(holder, Record):
        return holder.member(name if holder.has(name) else name + METHOD)
    if isinstance(holder, Kind):
        return holder.scope[name if name in holder.scope else name + METHOD]
    if type(holder) is list and name == "length":
        return len(holder)
    return Method(_METHODS.get(type(holder), {}).get(name) or _OF_ANY[name], holder, name)


def _plus(a: Any, b: Any) -> Any:
    return _text(a) + _text(b) if isinstance(a, str) or isinstance(b, str) else a + b


def _split(text: str, pattern: str) -> list[str]:
    if not pattern:
        return list(text)
    return text.split() if re.fullmatch(r"\\s\+?| \+", pattern) else text.rstrip().split(pattern)


def _splice(text: Text, at: int, size: int, value: Any = "") -> Text:
    text[at : at + size] = typed.letters(_text(value))
    return text


def _take(at: int) -> Callable[[Row], Any]:
    return lambda row: row.pop(at) if row else None


def _top(row: Row) -> int:
    return -1 if row.type.name == "Stack" else 0


def _fill(cells: list[Any], value: Any) -> None:
    cells[:] = [value] * len(cells)


def _copy(source: list[Any], first: int, target: list[Any], start: int, size: int) -> None:
    count(min(size, len(source)))
    target[start : start + size] = [_item(source, first + at) for at in range(size)]


def _sort(items: list[Any], order: Any = typed.compared) -> None:
    items.sort(key=cmp_to_key(order))


def _rotate(row: Row, by: int) -> None:
    row[:] = row[-by % len(row) :] + row[: -by % len(row)]


_OF_ANY: Rules = {
    **dict.fromkeys(("size", "length"), len),
    **dict.fromkeys(("get", "charAt"), _item),
    **dict.fromkeys(("set", "setCharAt"), _put),
    **dict.fromkeys(("contains", "containsKey"), lambda holder, item: item in holder),
    "isEmpty": lambda holder: not holder,
    "equals": lambda one, other: one == other,
    "clear": lambda holder: holder.clear(),
    "clone": list,
    **dict.fromkeys(("map", "mapToInt"), lambda items, function: list(map(function, items))),
    **dict.fromkeys(("stream", "toArray"), lambda items, *_: list(items)),
    **dict.fromkeys(("intValue", "ordinal"), int),
    "sum": sum,
    "toString": _text,
    "substring": lambda text, start, stop=None: _text(text)[start:stop],
}
_METHODS: dict[type, Rules] = {
    str: {
        "split": _split,
        **dict.fromkeys(("trim", "strip"), str.strip),
        "chars": lambda text: list(map(ord, text)),
        "isBlank": lambda text: not text.strip(),
        "replace": lambda text, old, new: text.replace(_text(old), _text(new)),
        "concat": _plus,
        "toCharArray": lambda text: list(typed.letters(text)),
        "indexOf": lambda text, part: text.find(_text(part)),
    },
    Text: {
        "append": lambda text, value: _splice(text, len(text), 0, value),
        "insert": lambda text, at, value: _splice(text, at, 0, value),
        "deleteCharAt": lambda text, at: _splice(text, at, 1),
        "delete": lambda text, start, stop: _splice(text, start, stop - start),
        "setLength": lambda text, size: _splice(text, size, len(text)),
    },
    Row: {
        **dict.fromkeys(("offer", "addLast", "offerLast"), Row.add),
        **dict.fromkeys(("addFirst", "offerFirst"), lambda row, value: row.add(value, 0)),
        **dict.fromkeys(("poll", "pollFirst", "removeFirst"), _take(0)),
        **dict.fromkeys(("pollLast", "removeLast"), _take(-1)),
        **dict.fromkeys(("peekFirst", "getFirst"), lambda row: row[0]),
        **dict.fromkeys(("peekLast", "getLast"), lambda row: row[-1]),
        "add": lambda row, *values: row.add(*reversed(values)),
        "indexOf": lambda row, item: row.index(item) if item in row else -1,
        "remove": lambda row, at=0: row.pop(at),
        "push": lambda row, value: row.add(value, None if _top(row) else 0),
        "pop": lambda row: row.pop(_top(row)),
        "peek": lambda row: row[_top(row)],
    },
    Table: {
        **dict.fromkeys(("get", "getOrDefault"), dict.get),
        "remove": lambda table, key: table.pop(key, None),
        "keySet": sorted,
        "put": dict.__setitem__,
        "add": lambda table, key: key not in table and table.setdefault(key, True),
    },
}


def _reader(world: World, source: Any, *_: object) -> Record:
    """A scanner, a buffered reader or a tokenizer."""
    if isinstance(source, Record):
        return source
    text = Input(source) if isinstance(source, str) else world.input
    return Record(
        world,
        countTokens=lambda: len((text.take(r"(?s)(?=(.*))") or "").split()),
        **dict.fromkeys(("next", "nextToken"), text.word),
        **dict.fromkeys(("nextInt", "nextLong"), lambda: int(text.word() or "")),
        **dict.fromkeys(("readLine", "nextLine"), text.line),
        **dict.fromkeys(("hasNext", "hasNextInt", "hasMoreTokens"), partial(text.has, r"\s*\S")),
        **dict.fromkeys(("hasNextLine", "ready"), partial(text.has, "(?s).")),
        read=lambda: ord(letter) if (letter := text.take("(?s).")) else -1,
        close=nothing,
    )


class _Numbers(Record):
    """`StreamTokenizer`, which is both its constants and its constructor."""

    __slots__ = ()

    def __call__(self, _: object) -> Record:
        def advance() -> int:
            if (word := self.world.input.word()) is None:
                return -1
            is_number = word.lstrip("-").isdecimal()
            made.update({"nval": float(word)} if is_number else {"sval": word})
            return -2 if is_number else -3

        made = Record(self.world, nextToken=advance, **self)
        return made


def _library(world: World) -> dict[str, Any]:
    def write(value: Any = "", ending: str = "") -> Record:
        world.write(_text(value) + ending)
        return out

    def form(text: str, *values: Any) -> str:
        return formatted(text, list(values), _text)

    module: Callable[..., Record] = partial(Record, world, None)
    out: Record = module(
        **dict.fromkeys(("print", "write", "append"), write),
        **dict.fromkeys(("flush", "close"), nothing),
        **dict.fromkeys(("println", "newLine"), partial(write, ending="\n")),
        printf=lambda *values: write(form(*values)),
    )
    readers = (
        "Scanner",
        "BufferedReader",
        "InputStreamReader",
        "BufferedInputStream",
        "StringTokenizer",
    )
    numbers = dict.fromkeys(("parseInt", "parseLong", "valueOf"), int)
    integer = module(
        **numbers,
        toString=str,
        min=min,
        max=max,
        MAX_VALUE=2**31 - 1,
        MIN_VALUE=-(2**31),
        compare=typed.compared,
    )
    return {
        **dict.fromkeys(readers, partial(_reader, world)),
        **dict.fromkeys(
            ("BufferedWriter", "OutputStreamWriter", "PrintWriter", "BufferedOutputStream"),
            lambda *_: out,
        ),
        **dict.fromkeys(("Integer", "Long"), integer),
        "null": None,
        "Point": lambda x=0, y=0: module(x=x, y=y),
        "FileWriter": nothing,
        "StreamTokenizer": _Numbers(world, TT_EOF=-1, TT_NUMBER=-2, TT_WORD=-3),
        "Stream": module(of=list),
        "IntStream": module(range=lambda start, stop: list(range(start, stop)[:MOST_ITEMS])),
        "super" + METHOD: nothing,
        "System": module(**{"in": 0}, out=out, exit=end, getenv=str, arraycopy=Quick(_copy)),
        "Math": module(
            floorMod=mod, abs=abs, min=min, max=max, pow=lambda a, b: float(power(a, b))
        ),
        "String": module(
            valueOf=_text,
            format=form,
            join=lambda between, items: Method(str.join, between, "join")(items),
        ),
        "Character": module(getNumericValue=lambda letter: int(chr(letter))),
        "Collections": module(sort=_sort, rotate=_rotate, reverse=list.reverse),
        "Arrays": module(
            **dict.fromkeys(("asList", "stream"), lambda cells: cells),
            copyOfRange=lambda cells, start, stop: cells[start:stop],
            toString=lambda cells: f"[{', '.join(map(_text, cells))}]",
            fill=_fill,
            sort=_sort,
            copyOf=lambda cells, size: cells[:size],
            equals=_OF_ANY["equals"],
        ),
    }


_ON_INTEGERS = {**COMMON, "/": quotient, "%": remainder}
JAVA = Dialect(
    _ON_INTEGERS,
    {**_ON_INTEGERS, "+": _plus},
    _item,
    _put,
    _member,
    _library,
    typed.items,
    has_bare_fields=True,
)
