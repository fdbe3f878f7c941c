"""What a run does within its steps: the items that it copies, compares, hashes or prints.

One step can do any amount of that, as in `a.extend(a)`, so the items are counted before the work.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextvars import ContextVar
from typing import Any

_LARGEST = 100_000
_DEEPEST = 100
_ITEMS_IN_A_CALLBACK = 20
_NUMBERS = frozenset((int, bool, float, type(None)))
_VIEWS: tuple[type[Collection[Any]], ...] = type({}.keys()), type({}.values()), type({}.items())
_COLLECTIONS: tuple[type[Collection[Any]], ...] = list, deque, set, frozenset, *_VIEWS
_QUICK_METHODS = {
    *("add", "addFirst", "addLast", "append", "appendleft", "at", "back", "begin", "charAt"),
    *("emplace", "emplace_back", "empty", "end", "front", "get", "isEmpty", "length", "offer"),
    *("peek", "poll", "pop", "pop_back", "pop_front", "popleft", "push", "push_back", "set"),
    *("shift", "size", "top"),
}
_QUICK_ON_TABLES = _QUICK_METHODS | {
    *("contains", "containsKey", "count", "discard", "erase", "find", "getOrDefault", "has"),
    *("delete", "insert", "put", "remove", "setdefault"),
}
_MULTIPLYING_METHODS = "format", "join", "replace", "replaceAll"


class StoppedError(Exception):
    """The run has used up its steps or items, or has printed something other than it must."""


class Effort:
    """Items are counted against it while it is entered."""

    def __init__(self, items: int) -> None:
        self.left = items

    def __enter__(self) -> None:
        self._token = _CURRENT.set(self)

    def __exit__(self, *_: object) -> None:
        _CURRENT.reset(self._token)


_CURRENT: ContextVar[Effort] = ContextVar("effort")


class Opaque:
    """A value that counts for itself, when it is called or when its parts are looked at."""

    __slots__ = ()


def count(items: int) -> None:
    effort = _CURRENT.get()
    effort.left -= max(0, items)
    if effort.left < 0:
        raise StoppedError


def weigh(values: Collection[Any], *, opens_all: bool = False) -> int:
    """Counts the values and all that is in them. What is held twice counts twice."""
    size = len(values)
    for _ in range(_DEEPEST):
        inner: list[Any] = []
        for value in () if _NUMBERS.issuperset(map(type, values)) else values:
            if (kind := type(value)) is int:
                continue
            if kind is str or kind is range:
                size += len(value)
            elif kind is tuple or isinstance(value, _COLLECTIONS):
                inner += value
            elif kind is slice:
                inner += value.start, value.stop, value.step
            elif isinstance(value, dict) and (opens_all or not isinstance(value, Opaque)):
                inner += *value, *value.values()
            if size + len(inner) > _LARGEST:
                break
        values, size = inner, size + len(inner)
        if not inner or size > _LARGEST:
            break
    count(size)
    if values or size > _LARGEST:
        raise StoppedError
    return size


class Counted:
    """An iterator, which may never end."""

    def __init__(self, items: Iterator[Any]) -> None:
        self._items = items

    def __iter__(self) -> "Counted":
        return self

    def __next__(self) -> Any:
        if type(item := next(self._items)) is int:
            count(1)
        else:
            weigh((item,))
        return item


class Method(Opaque):
    """A library's method, with the value that it is called on."""

    __slots__ = "holder", "name", "rule"

    def __init__(self, rule: Callable[..., Any], holder: Any, name: str) -> None:
        self.rule, self.holder, self.name = rule, holder, name

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        holder = self.holder
        quick = _QUICK_ON_TABLES if isinstance(holder, dict | set) else _QUICK_METHODS
        size = 1 if self.name in quick else weigh((holder,))
        if self.name in _MULTIPLYING_METHODS:
            arguments = tuple(list(each) if type(each) is Counted else each for each in arguments)
            count(size * weigh(arguments))
        return _weighed_call(self.rule, (holder,), arguments, named)


class Quick(Opaque):
    """A library's function that does not go through its arguments, or counts them itself."""

    __slots__ = ("rule",)

    def __init__(self, rule: Callable[..., Any]) -> None:
        self.rule = rule

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        count(1)
        return self.rule(*arguments, **named)


class _Callback(Opaque):
    """A library's function that is given to another, as in `map(str, row)`."""

    __slots__ = ("rule",)

    def __init__(self, rule: Callable[..., Any]) -> None:
        self.rule = rule

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        count(_ITEMS_IN_A_CALLBACK)
        return call(self.rule, arguments, named)


def call(function: Any, arguments: Sequence[Any], named: dict[str, Any]) -> Any:
    if function is len or function is int or isinstance(function, Opaque):
        return function(*arguments, **named)  # type: ignore[operator]
    return _weighed_call(function, (), arguments, named)


def _weighed_call(
    rule: Any, first: tuple[Any, ...], arguments: Sequence[Any], named: dict[str, Any]
) -> Any:
    if named:
        weigh(named.values())
        named = {name: _watched(value) for name, value in named.items()}
    if _NUMBERS.issuperset(map(type, arguments)):
        count(1)
    else:
        weigh(arguments)
        arguments = [_watched(each) for each in arguments]
    result = rule(*first, *arguments, **named)
    is_lazy = hasattr(result, "__next__") and not isinstance(result, type | Counted)
    return Counted(result) if is_lazy else result


def _watched(value: Any) -> Any:
    is_rule = callable(value) and value is not int and not isinstance(value, Opaque)
    return _Callback(value) if is_rule else value
