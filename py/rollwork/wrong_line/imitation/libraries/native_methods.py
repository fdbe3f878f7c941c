"""What C and C++ do to strings, arrays and containers."""

import math
import re
from dataclasses import dataclass
from typing import Any

from rollwork.wrong_line.imitation.effort import Quick, count, weigh
from rollwork.wrong_line.imitation.libraries import typed_values as typed
from rollwork.wrong_line.imitation.libraries.typed_values import (
    Memory,
    Pair,
    Pointer,
    Row,
    Table,
    Text,
)
from rollwork.wrong_line.imitation.world import MOST_ITEMS, Input, Rules

_BYTES_IN_A_CELL = 4
_MOST_ALLOCATED = 4_000
_CELLS_SET_AT_ONCE = 30


@dataclass(frozen=True)
class Backwards:
    """A container, as its reverse iterators see it."""

    cells: list[Any]

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, at: Any) -> Any:
        count(len(self.cells))
        return self.cells[::-1][at]

    def __setitem__(self, at: Any, value: Any) -> None:
        turned = self[:]
        turned[at] = value
        self.cells[:] = turned[::-1]


def span(start: Any) -> tuple[Any, int]:
    """An array or a pointer, as a list and a place in it."""
    return (start.holder, start.key) if isinstance(start, Pointer) else (start, 0)


def cells_in(first: Any, last: Pointer | None = None) -> Any:
    cells, start = span(first)
    weigh(found := cells[start : last.key if last else None])
    return found


def write_text(target: Any, text: str) -> None:
    if isinstance(target, Pointer) and isinstance(target.holder[target.key], list):
        target = target.holder[target.key]
    holder, start = span(target)
    if isinstance(holder, Text):
        holder[:] = typed.letters(text)
    else:
        holder[start : start + len(text) + 1] = [*typed.letters(text), typed.Char(0)]


def _size_of(value: Any) -> int:
    if isinstance(value, list):
        return len(value) * _size_of(value[0])
    return 1 if isinstance(value, bool | typed.Char) else _BYTES_IN_A_CELL


def _set_bytes(cells: Any, byte: int, _: int) -> None:
    count(1 + len(cells) // _CELLS_SET_AT_ONCE)
    if isinstance(cells[0], list):
        for row in cells:
            _set_bytes(row, byte, 0)
    else:
        value = int.from_bytes(bytes([byte % 256]) * _size_of(cells[0]), signed=True)
        cells[:] = [typed.like(cells[0], value)] * len(cells)


def _copy_bytes(target: Any, source: Any, size: int) -> None:
    (cells, start), (others, first) = span(target), span(source)
    taken = others[first : first + size // _size_of(others[0])]
    cells[start : start + len(taken)] = typed.copied(taken)


def _copy(first: Any, last: Pointer, target: Any) -> None:
    (others, start), (cells, at) = span(first), span(target)
    cells[at : at + last.key - start] = typed.copied(others[start : last.key])


def _rearrange(rule: Any) -> Any:
    def rearrange(first: Any, last: Pointer, *more: Any) -> None:
        cells, start = span(first)
        cells[start : last.key] = rule(cells_in(first, last), *more)

    return rearrange


def _rotate(first: Any, middle: Pointer, last: Pointer) -> None:
    cells, start = span(first)
    turned = cells[middle.key : last.key] + cells[start : middle.key]
    count(len(turned))
    cells[start : last.key] = turned


def _add(holder: Any, value: Any, at: int | None = None) -> None:
    if isinstance(holder, Row):
        holder.add(value, at)
    else:
        added = typed.letters(typed.Char(value) if isinstance(value, int) else value)
        at = len(holder) if at is None else at
        holder[at:at] = added


def _emplace(holder: Row | Table, *values: Any, at: int | None = None) -> None:
    value = values[0] if len(values) == 1 else typed.Braces(values)
    if isinstance(holder, Table):
        _insert(holder, value)
    else:
        holder.add(value, at)


def _insert(holder: Any, where: Any, value: Any = None, last: Pointer | None = None) -> None:
    if last:
        holder[where.key : where.key] = typed.copied(cells_in(value, last))
    elif not isinstance(holder, Table):
        _add(holder, value, where.key if isinstance(where, Pointer) else where)
    elif "map" in holder.type.name:
        holder.setdefault(typed.frozen(where[0]), where[1])
    else:
        holder[typed.frozen(where)] = True


def _erase(holder: Any, where: Any, size: Any = None) -> None:
    if isinstance(holder, Table):
        holder.pop(typed.frozen(where), None)
    elif isinstance(where, Pointer):
        del holder[slice(where.key, size.key) if size else where.key]
    else:
        del holder[where : None if size is None else where + size]


def _find(table: Any, key: Any) -> Pointer | int:
    if not isinstance(table, Table):
        return typed.text(table).find(typed.text(key))
    if (key := typed.frozen(key)) in table:
        return Pointer([Pair([key, table[key]])], 0)
    return Pointer(table, len(table))


def _resize(row: Row, size: int, *fill: Any) -> None:
    row[:] = (row + typed.made(row.type, [size, *fill], row.scope))[:size]


def _assign(row: Row, *arguments: Any) -> None:
    row[:] = typed.made(row.type, arguments, row.scope)


def _swap(one: list[Any], other: list[Any]) -> None:
    one[:], other[:] = other[:], one[:]


def _end(row: Row) -> int:
    """The one at which a queue or a stack is taken from."""
    return -1 if row.type.name == "stack" else 0


def _ignore(source: Input, most: int = 1, last: int | None = None) -> None:
    other = "(?s:.)" if last is None else f"[^{re.escape(chr(last))}]"
    source.take(f"{other}{{0,{min(most, MOST_ITEMS) - 1}}}(?s:.)")


def _compare(one: Any, other: Any) -> int:
    a, b = typed.text(one), typed.text(other)
    return (a > b) - (a < b)


METHODS: Rules = {
    **dict.fromkeys(("tie", "sync_with_stdio", "reserve"), lambda holder, *_: holder),
    **dict.fromkeys(("push", "push_back", "append"), _add),
    **dict.fromkeys(("emplace", "emplace_back"), _emplace),
    **dict.fromkeys(("size", "length"), len),
    **dict.fromkeys(("count", "contains"), lambda table, key: int(typed.frozen(key) in table)),
    **dict.fromkeys(("begin", "cbegin", "data"), lambda holder: Pointer(holder, 0)),
    **dict.fromkeys(("end", "cend"), lambda holder: Pointer(holder, len(holder))),
    "rbegin": lambda holder: Pointer(Backwards(holder), 0),
    "rend": lambda holder: Pointer(Backwards(holder), len(holder)),
    "emplace_front": lambda row, *values: _emplace(row, *values, at=0),
    "push_front": lambda row, value: row.add(value, 0),
    "pop": lambda row: row.pop(_end(row)),
    "pop_front": lambda row: row.pop(0),
    "pop_back": lambda row: row.pop(),
    "top": lambda row: row[_end(row)],
    "front": lambda row: row[0],
    "back": lambda row: row[-1],
    "at": lambda row, at: row[at],
    "empty": lambda holder: not holder,
    "clear": lambda holder: holder.clear(),
    "insert": _insert,
    "erase": _erase,
    "find": _find,
    "resize": _resize,
    "assign": _assign,
    "substr": lambda text, at, count=None: Text(text[at:][:count]),
    "c_str": lambda text: text,
    "compare": _compare,
    "ignore": _ignore,
    "get": lambda source: ord(letter) if (letter := source.take("(?s).")) else -1,
    "fill": lambda row, value: _copy([value] * len(row), Pointer(row, len(row)), row),
    "swap": _swap,
    "eof": lambda source: not source,
}
FUNCTIONS: Rules = {
    **{name: METHODS[name] for name in ("begin", "end", "size")},
    **dict.fromkeys(("gcd", "__gcd"), math.gcd),
    "sqrt": math.sqrt,
    "floor": lambda number: float(math.floor(number)),
    "ceil": lambda number: float(math.ceil(number)),
    "abs": abs,
    "min": min,
    "max": max,
    "sizeof": Quick(_size_of),
    "memset": Quick(_set_bytes),
    "memcpy": _copy_bytes,
    "memmove": _copy_bytes,
    "fill": _rearrange(lambda cells, value: [typed.like(cell, value) for cell in cells]),
    "sort": _rearrange(typed.in_order),
    "reverse": _rearrange(lambda cells: cells[::-1]),
    "rotate": _rotate,
    "copy": _copy,
    "malloc": lambda size: Memory([0] * min(size, _MOST_ALLOCATED)),
    "calloc": lambda count, _: Memory([0] * min(count, _MOST_ALLOCATED)),
    "make_pair": lambda *values: Pair(values),
    "make_tuple": lambda *values: Pair(values),
    "fill_n": lambda first, count, value: _copy(
        [value] * min(count, _MOST_ALLOCATED), Pointer(None, count), first
    ),
    "equal": lambda first, last, other: cells_in(first, last) == cells_in(other)[: last.key],
    "memcmp": lambda one, other, _: int(one != other),
    "isdigit": lambda letter: chr(letter).isdecimal(),
    "toupper": lambda letter: ord(chr(letter).upper()),
    "strlen": lambda text: len(typed.text(text)),
    "strcmp": _compare,
    "strcpy": lambda target, text: write_text(target, typed.text(text)),
    "to_string": lambda number: typed.letters(str(number)),
    **dict.fromkeys(("stoi", "atoi"), lambda text: int(typed.text(text))),
}
