"""A variable at one moment: a copy that tells when it changes, and data that can be sent."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice

MOST_VALUES = 2_000
"""In one variable. What lies beyond is left out."""
_LONGEST = 500
_HEAD = 120
"""Of a list longer than `_LONGEST`, so many items are kept."""
_DEEPEST = 5
_SCALARS = frozenset({int, bool, type(None)})
_SEQUENCES = (list, tuple, deque)
_PLAIN = frozenset({int, str, list, dict, deque})
"""A class's attribute of such a type is shown with those of its object."""


class _Like:
    """Stands in a copy for what cannot be copied, without calling the solution's own `__eq__`."""

    def __init__(self, is_same: Callable[[object], bool]) -> None:
        self._is_same = is_same

    def __eq__(self, other: object) -> bool:
        return self._is_same(other)


class Copier:
    def __init__(self) -> None:
        self.values = 0

    def copy(self, value: object, depth: int = 0) -> tuple[object, object]:
        """Something that equals the value until it changes, and `recording.Data`."""
        kind = type(value)
        self.values += 1
        if kind in _SCALARS:
            return value, ["large int", None] if _is_huge([value]) else value
        if isinstance(value, str):
            return value, value[:_LONGEST]
        if isinstance(value, float | range | bytes):
            return value, [repr(value)[:_HEAD], None]
        if depth < _DEEPEST and self.values < MOST_VALUES:
            if isinstance(value, _SEQUENCES):
                return self._sequence(value, depth)
            if isinstance(value, set | frozenset) and len(value) <= _LONGEST:
                return set(value), ["set", self._items(value, depth)[1]]
            if isinstance(value, dict) and len(value) <= _LONGEST:
                copies, items = self._items(value.values(), depth)
                keys = dict(zip(map(_key, value), items, strict=True))
                return dict(zip(value, copies, strict=True)), ["dict", keys]
            if kind.__module__ == "__main__" and hasattr(value, "__dict__"):
                return self._object(value, depth)
        return _Like(lambda other: type(other) is kind), [f"<{kind.__name__}>", None]

    def _items(self, values: Iterable[object], depth: int) -> tuple[list[object], list[object]]:
        items = list(values)
        if _SCALARS.issuperset(map(type, items)) and not _is_huge(items):
            self.values += len(items)
            return items, items
        pairs = [self.copy(item, depth + 1) for item in items]
        return [copy for copy, _ in pairs], [data for _, data in pairs]

    def _sequence(
        self, value: list[object] | tuple[object, ...] | deque[object], depth: int
    ) -> tuple[object, object]:
        kind = next(kind for kind in _SEQUENCES if isinstance(value, kind))
        if len(value) <= _LONGEST:
            copies, items = self._items(value, depth)
            return kind(copies), [kind.__name__, items]
        head, items = self._items(islice(value, _HEAD), depth)
        like = _Like(lambda it: isinstance(it, _SEQUENCES) and head == list(islice(it, _HEAD)))
        return like, [kind.__name__, [*items, ["…", None]]]

    def _object(self, value: object, depth: int) -> tuple[object, object]:
        kind = type(value)
        shared = {n: v for n, v in vars(kind).items() if type(v) in _PLAIN and n[:2] != "__"}
        names = shared | vars(value)
        copies, items = self._items(names.values(), depth)
        attributes = dict(zip(names, copies, strict=True))
        like = _Like(lambda other: type(other) is kind and attributes == shared | vars(other))
        return like, [kind.__name__, {f".{n}": item for n, item in zip(names, items, strict=True)}]


def _is_huge(numbers: list[object]) -> bool:
    """JSON refuses an integer of thousands of digits."""
    total: int = sum(map(abs, filter(None, numbers)))  # type: ignore[arg-type]
    return total.bit_length() > 256


def _key(key: object) -> str:
    return repr(key) if isinstance(key, int | str | tuple) else f"<{id(key):x}>"
