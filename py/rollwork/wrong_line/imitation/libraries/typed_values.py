"""The values of C, C++ and Java, which are made and converted by their declared types."""

from collections.abc import Iterator, Sequence
from functools import cmp_to_key
from itertools import islice
from math import prod
from operator import lt
from typing import Any, NamedTuple

from rollwork.wrong_line.imitation.effort import count
from rollwork.wrong_line.imitation.functions import Kind, Record
from rollwork.wrong_line.imitation.world import Scope, Type

_INTEGERS = {"int", "long", "short", "unsigned", "signed", "size_t", "byte", "int64_t", "uint8_t"}
_INTEGERS |= {"int32_t", "uint32_t", "uint64_t"}
_ROWS = {"vector", "deque", "queue", "stack", "list", "array", "priority_queue", "Stack", "Vector"}
_ROWS |= {"ArrayList", "LinkedList", "ArrayDeque", "PriorityQueue"}
_TABLES = {"map", "unordered_map", "set", "unordered_set", "HashMap", "HashSet", "TreeMap"}
_TEXTS = {"string", "StringBuilder", "StringBuffer"}
_ANY = Type("auto")
_MOST_CELLS = 4_000
_LONGEST_SIDE = {1: _MOST_CELLS, 2: 110}
"""A larger array is cut down, as short inputs use only a corner of it."""
_CELLS_IN_A_STEP = 60
_ITEMS_IN_A_COPY = 2


class Char(int):
    __slots__ = ()


class Braces(list[Any]):
    """`{1, 2}`, before it is known what it makes."""


class Text(list[Any]):
    """A string that can be changed."""


class Memory(list[Any]):
    """What `malloc` gives, before it is known what it is to hold."""


class Pair(list[Any]):
    """Or a longer tuple."""


class Row(list[Any]):
    """Any of the libraries' lists and queues. A plain list is an array."""

    type: Type
    scope: Scope
    order: Any = None

    def add(self, value: Any, at: int | None = None) -> bool:
        item = converted(inner(self.type), value, self.scope)
        self.insert(len(self) if at is None else at, item)
        if self.type.name in ("priority_queue", "PriorityQueue"):
            count(len(self))
        if self.type.name == "priority_queue":
            order = inner(self.type, 2)
            if comparer := made(order, (), self.scope):
                self[:] = in_order(self, comparer)[::-1]
            else:
                self.sort(reverse=order.name != "greater")
        elif self.type.name == "PriorityQueue":
            self.sort(key=cmp_to_key(self.order or compared))
        return True


class Table(dict[Any, Any]):
    """A map or a set."""

    type: Type
    scope: Scope


class Pointer(NamedTuple):
    holder: Any
    key: Any


def inner(type: Type, at: int = 0) -> Type:
    return type.inner[at] if at < len(type.inner) else _ANY


def text(value: Any) -> str:
    """As it is printed. An array of characters ends at its first 0."""
    if isinstance(value, Pointer):
        value = value.holder[value.key :]
    if isinstance(value, list):
        count(len(value))
        return "".join(map(chr, value)).partition("\0")[0]
    if isinstance(value, float):
        return f"{value:g}"
    return chr(value) if isinstance(value, Char) else str(value)


def letters(value: Any) -> Text:
    count(len(whole := text(value)) * _ITEMS_IN_A_COPY)
    return Text(map(Char, map(ord, whole)))


def in_order(cells: list[Any], is_before: Any = lt) -> list[Any]:
    if isinstance(is_before, Record):
        is_before = is_before.member("operator()")
    return sorted(cells, key=cmp_to_key(lambda a, b: -1 if is_before(a, b) else 1))


def frozen(key: Any) -> Any:
    count(1)
    return tuple(map(frozen, key)) if isinstance(key, list) else key


def items(value: Any) -> Iterator[Any]:
    if isinstance(value, Table):
        count(len(value))
        is_set = "set" in value.type.name.lower()
        return iter(sorted(value) if is_set else map(Pair, sorted(value.items())))
    return iter(value.values() if isinstance(value, Record) else value)


def copied(value: Any) -> Any:
    """C++ copies what Java shares."""
    if isinstance(value, list | dict):
        count((1 + len(value)) * _ITEMS_IN_A_COPY)
    if isinstance(value, Record):
        return Record(value.world, value.kind, **{k: copied(v) for k, v in value.items()})
    if not isinstance(value, list | Table):
        return value
    copy = type(value)(value if isinstance(value, Table) else map(copied, value))
    if isinstance(value, Row | Table):
        copy.__dict__.update(value.__dict__)
    return copy


def converted(type: Type, value: Any, scope: Scope) -> Any:
    name = type.name
    if isinstance(value, Braces):
        count(len(value))
        return _from_braces(type, value, scope)
    if isinstance(value, int | float):
        if name in _INTEGERS:
            return int(value)
        if name in ("bool", "boolean"):
            return bool(value)
        return Char(value) if name == "char" else float(value) if name == "double" else value
    if isinstance(value, Memory):
        holds_records = isinstance(scope.world.globals.get(name), Kind)
        return (
            array(Type("[]", (Type(name),)), [len(value)], None, scope)
            if holds_records
            else value[:]
        )
    if name == "string" and not isinstance(value, Text):
        return letters(value)
    is_java = "System" in scope.world.globals
    is_shared = type.is_shared or value.__class__ is list or is_java
    return value if is_shared else copied(value)


def made(type: Type, arguments: Sequence[Any], scope: Scope) -> Any:
    """By a constructor, or as a variable that is given no value."""
    name = type.name
    if name in _INTEGERS or name in ("bool", "boolean", "char", "double"):
        return converted(type, arguments[0] if arguments else 0, scope)
    if name == "string" and len(arguments) == 2:
        if isinstance(first := arguments[0], Pointer):
            return letters(first.holder[first.key : arguments[1].key])
        return Text([Char(arguments[1])] * min(arguments[0], _MOST_CELLS))
    if name == "String" and arguments:
        return text(arguments[0])
    if name in _TEXTS:
        return letters(arguments[0] if arguments and not isinstance(arguments[0], int) else "")
    if name in ("pair", "tuple"):
        return Pair(arguments or (made(each, (), scope) for each in type.inner))
    if name in _TABLES:
        table = Table()
        table.type, table.scope = type, scope
        return table
    if name in _ROWS:
        return _row(type, arguments, scope)
    if isinstance(kind := scope.world.globals.get(name), Kind) and not type.is_shared:
        forms = kind.methods["constructor"].forms if "constructor" in kind.methods else ()
        is_blank = not arguments and all(form.parameters for form in forms)
        return kind.blank() if is_blank else kind(*arguments)
    return kind(*arguments) if callable(kind) and (arguments or name == "Point") else None


def array(type: Type, sizes: Sequence[Any], first: Any, scope: Scope) -> list[Any]:
    """A size of None is left to the first values."""
    if prod(size or 1 for size in sizes) > _MOST_CELLS:
        sizes = [size and min(size, _LONGEST_SIDE.get(len(sizes), 24)) for size in sizes]
    given = [*letters(first), 0] if isinstance(first, str) else first or []
    if len(sizes) > 1 and given and isinstance(given[0], int | float):
        width = prod(sizes[1:])  # The rows have no braces of their own.
        given = [given[at : at + width] for at in range(0, len(given), width)]
    type, size = inner(type), len(given) if sizes[0] is None else sizes[0]
    if len(sizes) > 1 and (given or sizes[1] is not None):
        scope.world.spend(size // 2)
        return [array(type, sizes[1:], (given[at:] or [None])[0], scope) for at in range(size)]
    cells = [converted(type, each, scope) for each in given]
    if isinstance(blank := made(type, (), scope), int | float | None):
        scope.world.spend(size // _CELLS_IN_A_STEP)
        return cells + [blank] * (size - len(cells))
    scope.world.spend(size)
    return cells + [made(type, (), scope) for _ in range(size - len(cells))]


def _row(type: Type, arguments: Sequence[Any], scope: Scope) -> Row:
    row = Row()
    row.type, row.scope = type, scope
    match arguments:
        case [] if type.name == "array":
            row += array(type, [_size_in(type, scope)], None, scope)
        case [int(size), *fill] if type.name.islower():
            blank = fill[0] if fill else made(inner(type), (), scope)
            scope.world.spend(size := min(size, _MOST_CELLS))
            row += (converted(inner(type), copied(blank), scope) for _ in range(size))
        case [Pointer(holder, start), Pointer(_, stop)]:
            row += holder[start:stop]
            count(len(row))
        case [list(others)]:
            count(len(others))
            row += others
        case [order] if callable(order):
            row.order = order
    return row


def _size_in(type: Type, scope: Scope) -> Any:
    """Of a `std::array`."""
    return int(size) if (size := inner(type, 1).name).isdecimal() else scope[size]


def _from_braces(type: Type, values: Braces, scope: Scope) -> Any:
    if type.name == "array" and type.inner:
        is_doubled = len(values) == 1 and isinstance(values[0], Braces)
        cells = array(type, [_size_in(type, scope)], values[0] if is_doubled else values, scope)
        return _row(type, [cells], scope)
    if type.name == "[]" or type.name in _ROWS:
        cells = [converted(inner(type), each, scope) for each in values]
        return cells if type.name == "[]" else _row(type, [cells], scope)
    if type.name in _TABLES:
        table = made(type, (), scope)
        table.update(values if "map" in type.name else dict.fromkeys(values))
        return table
    if isinstance(kind := scope.world.globals.get(type.name), Kind):
        return _built(kind, values)
    if type.name in _INTEGERS:
        return int(values[0]) if values else 0
    return Pair(converted(inner(type, at), each, scope) for at, each in enumerate(values))


def _built(kind: Kind, values: Braces) -> Record:
    """An array among its fields need not have braces of its own."""
    if "constructor" in kind.methods:
        return kind(*values)
    record, waiting = kind.blank(), iter(values)
    for (name, old), value in zip(list(record.items()), waiting, strict=False):
        is_bare = type(old) is list and isinstance(value, int)
        record[name] = like(
            old, Braces([value, *islice(waiting, len(old) - 1)]) if is_bare else value
        )
    return record


def like(old: Any, new: Any) -> Any:
    """A new value for a place, whose type is known by what it holds."""
    if isinstance(new, int | float):
        return type(old)(new) if isinstance(old, int | float) else new
    if isinstance(old, Text):
        return new if isinstance(new, Text) else letters(new)
    if not isinstance(new, Braces):
        return new
    if isinstance(old, int | float):
        return like(old, new[0] if new else 0)
    if isinstance(old, Row):
        return _from_braces(old.type, new, old.scope)
    if isinstance(old, Record) and old.kind:
        return _built(old.kind, new)
    return type(old)([*map(like, old, new), *old[len(new) :]])


def compared(a: Any, b: Any) -> Any:
    return a.member("compareTo()")(b) if isinstance(a, Record) else a - b
