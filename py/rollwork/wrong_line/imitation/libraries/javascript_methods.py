"""What JavaScript does to strings, arrays, maps and sets."""

import math
import re
from collections.abc import Iterator
from functools import cmp_to_key
from typing import Any, NamedTuple

from rollwork.wrong_line.imitation.effort import count, weigh
from rollwork.wrong_line.imitation.world import MOST_ITEMS, Rules


class Set(dict[Any, None]):
    """It keeps the order in which its items were added."""


class Pattern(NamedTuple):
    compiled: re.Pattern[str]
    is_global: bool


def number(value: Any) -> Any:
    """A whole number is always an int."""
    if isinstance(value, int):
        return int(value)
    try:
        found = float((value.strip() or 0) if isinstance(value, str) else value)
    except (TypeError, ValueError):
        return number(text(value)) if isinstance(value, list) else math.nan
    return int(found) if found.is_integer() else found


def text(value: Any) -> str:
    if isinstance(value, list):
        return _join(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and not math.isfinite(value):
        return str(value).replace("inf", "Infinity").replace("nan", "NaN")
    return "undefined" if value is None else str(value)


def _join(items: list[Any], between: str = ",") -> str:
    parts = ["" if item is None else text(item) for item in items]
    count(1 + len(parts) + sum(map(len, parts)))
    return between.join(parts)


def _each(items: Any, function: Any) -> Iterator[Any]:
    return (function(item, at, items) for at, item in enumerate(list(items)))


def _kept(items: list[Any], test: Any) -> list[int]:
    return [at for at, is_kept in enumerate(_each(items, test)) if is_kept]


def _reduce(items: list[Any], function: Any, *first: Any) -> Any:
    total = first[0] if first else items[0]
    for at in range(not first, len(items)):
        total = function(total, items[at], at, items)
    return total


def _splice(items: list[Any], start: int, size: int | None = None, *added: Any) -> list[Any]:
    start += len(items) * (start < 0)
    part = slice(start, None if size is None else start + size)
    removed, items[part] = items[part], added
    return removed


def _refill(items: list[Any], values: list[Any]) -> list[Any]:
    items[:] = values
    return items


def _add(items: list[Any], at: int, added: tuple[Any, ...]) -> int:
    items[at:at] = added
    return len(items)


def _concat(first: Any, *others: Any) -> Any:
    if isinstance(first, str):
        return first + "".join(map(text, others))
    return first + [item for each in others for item in (each if type(each) is list else [each])]


def _flat(items: list[Any]) -> Any:
    weigh(items)
    return _concat([], *items)


def _split(whole: str, by: Any, most: int | None = None) -> list[str]:
    if isinstance(by, Pattern):
        return by.compiled.split(whole)[:most]
    return (whole.split(by) if by else list(whole))[:most]


def _replace(whole: str, old: Any, new: str, times: int = 1) -> str:
    if isinstance(old, Pattern):
        return old.compiled.sub(lambda _: new, whole, count=0 if old.is_global else 1)
    return whole.replace(old, new, times)


def _match(whole: str, pattern: Pattern) -> list[str] | None:
    return pattern.compiled.findall(whole)[: None if pattern.is_global else 1] or None


def _repeat(whole: str, times: int) -> str:
    count(len(whole) * times)
    return whole * times


def _padding(whole: str, size: int, filler: Any = " ") -> str:
    missing = max(0, min(size, MOST_ITEMS) - len(whole))
    return _repeat(text(filler), missing)[:missing]


def _fill(items: list[Any], value: Any = None, start: int = 0, stop: Any = None) -> list[Any]:
    items[start:stop] = [value] * len(items[start:stop])
    return items


def _index(items: Any, item: Any, start: int = 0) -> int:
    return int(items.index(item, start)) if item in items[start:] else -1


def _set(table: dict[Any, Any], key: Any, value: Any = None) -> dict[Any, Any]:
    table[key] = value
    return table


def _pairs(table: dict[Any, Any]) -> list[list[Any]]:
    return [[key, key if isinstance(table, Set) else value] for key, value in table.items()]


METHODS: Rules = {
    **dict.fromkeys(("slice", "substring"), lambda items, start=0, stop=None: items[start:stop]),
    **dict.fromkeys(("includes", "has"), lambda items, item: item in items),
    "at": lambda items, at: items[at] if -len(items) <= at < len(items) else None,
    "charAt": lambda whole, at=0: whole[at] if 0 <= at < len(whole) else "",
    "substr": lambda whole, start, count=None: whole[start:][:count],
    "toString": lambda value, base=None: f"{value:b}" if base == 2 else text(value),
    "charCodeAt": lambda whole, at=0: ord(whole[at]),
    "keys": lambda items: list(items if isinstance(items, dict) else range(len(items))),
    "entries": lambda items: list(map(list, enumerate(items))),
    "flat": _flat,
    "startsWith": str.startswith,
    "endsWith": str.endswith,
    "toUpperCase": str.upper,
    "toLowerCase": str.lower,
    "repeat": _repeat,
    "padStart": lambda whole, *how: _padding(whole, *how) + whole,
    "padEnd": lambda whole, *how: whole + _padding(whole, *how),
    "match": _match,
    "replaceAll": lambda whole, old, new: _replace(whole, old, new, -1),
    "toReversed": lambda items: items[::-1],
    "flatMap": lambda items, function: _flat(list(_each(items, function))),
    "trim": str.strip,
    "trimEnd": str.rstrip,
    "split": _split,
    "replace": _replace,
    "join": _join,
    "concat": _concat,
    "indexOf": _index,
    "push": lambda items, *added: _add(items, len(items), added),
    "unshift": lambda items, *added: _add(items, 0, added),
    "pop": lambda items: items.pop() if items else None,
    "shift": lambda items: items.pop(0) if items else None,
    "splice": _splice,
    "fill": _fill,
    "reverse": lambda items: _refill(items, items[::-1]),
    "sort": lambda items, by=None: _refill(
        items, sorted(items, key=cmp_to_key(by) if by else text)
    ),
    "map": lambda items, function: list(_each(items, function)),
    "forEach": lambda items, function: list(_each(items, function)),
    "filter": lambda items, test: [items[at] for at in _kept(items, test)],
    "find": lambda items, test: next((items[at] for at in _kept(items, test)), None),
    "findIndex": lambda items, test: next(iter(_kept(items, test)), -1),
    "some": lambda items, test: any(_each(items, test)),
    "every": lambda items, test: all(_each(items, test)),
    "reduce": _reduce,
}
TABLE_METHODS: Rules = {
    "get": dict.get,
    "set": _set,
    "add": _set,
    "delete": lambda table, key: table.pop(key, table) is not table,
    "clear": dict.clear,
    "entries": _pairs,
    "values": lambda table: [value for _, value in _pairs(table)],
    "forEach": lambda table, function: [function(value, key) for key, value in _pairs(table)],
}
