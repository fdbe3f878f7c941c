"""What JavaScript does to strings, arrays, maps and sets."""

import math
import re
from collections.abc import Iterator
from functools import cmp_to_key
from typing import Any

from rollwork.wrong_line.imitation.effort import count
from rollwork.wrong_line.imitation.world import Rules


class Set(dict[Any, None]):
    """It keeps the order in which its items were added."""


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
    return "undefined" if value is None else "NaN" if value != value else str(value)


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


def _split(whole: str, by: Any) -> list[str]:
    if isinstance(by, re.Pattern):
        return by.split(whole)
    return whole.split(by) if by else list(whole)


def _replace(whole: str, old: Any, new: str) -> str:
    if isinstance(old, re.Pattern):
        return str(old.sub(lambda _: new, whole))
    return whole.replace(old, new, 1)


METHODS: Rules = {
    **dict.fromkeys(("slice", "substring"), lambda items, start=0, stop=None: items[start:stop]),
    **dict.fromkeys(("includes", "has"), lambda items, item: item in items),
    **dict.fromkeys(("at", "charAt"), lambda items, at: items[at]),
    "substr": lambda whole, start, count=None: whole[start:][:count],
    "toString": lambda value, base=None: f"{value:b}" if base == 2 else text(value),
    "charCodeAt": lambda whole, at=0: ord(whole[at]),
    "keys": lambda items: list(items if isinstance(items, dict) else range(len(items))),
    "entries": lambda items: list(map(list, enumerate(items))),
    "flat": lambda items: _concat([], *items),
    "startsWith": str.startswith,
    "trim": str.strip,
    "trimEnd": str.rstrip,
    "split": _split,
    "replace": _replace,
    "join": _join,
    "concat": _concat,
    "indexOf": lambda items, item: items.index(item) if item in items else -1,
    "push": lambda items, *added: _add(items, len(items), added),
    "unshift": lambda items, *added: _add(items, 0, added),
    "pop": lambda items: items.pop() if items else None,
    "shift": lambda items: items.pop(0) if items else None,
    "splice": _splice,
    "fill": lambda items, value=None: _refill(items, [value] * len(items)),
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
    "get": dict.get,
    "set": dict.__setitem__,
    "add": dict.setdefault,
}
