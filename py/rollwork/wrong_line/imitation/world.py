"""What an imitated program runs in: its variables, its input and output, and its limits."""

import re
from collections.abc import Callable, Iterable, Mapping, Sized
from typing import Any, NamedTuple, TypeVar

from rollwork.wrong_line.imitation.effort import Opaque, StoppedError

FAULTS = (
    ArithmeticError,
    AttributeError,
    EOFError,
    LookupError,
    RuntimeError,
    StopIteration,
    TypeError,
    ValueError,
)
"""The program went wrong, or did something that is not imitated."""
MOST_ITEMS = 20_000

_ITEMS_IN_A_STEP = 30

Held = TypeVar("Held")
Rules = Mapping[str, Callable[..., Any]]


class ExitError(Exception):
    """The program has ended itself."""


class Type(NamedTuple):
    name: str
    inner: "tuple[Type, ...]" = ()
    """What a collection holds. An array is named "[]"."""
    is_shared: bool = False
    """A pointer or a reference, which is not given a copy."""


class Dialect(NamedTuple):
    """How a language treats its values."""

    on_integers: Rules
    operators: Rules
    item: Callable[[Any, Any], Any]
    put: Callable[[Any, Any, Any], None]
    member: Callable[[Any, str], Any]
    library: "Callable[[World], dict[str, Any]]"
    items: Callable[[Any], Iterable[Any]] = iter
    declares_by_storing: bool = False
    """Whether a store to a name makes it local."""
    has_bare_fields: bool = False
    """Whether a method names its object's fields as it does variables."""


class Input:
    def __init__(self, text: str) -> None:
        self._text, self._at, self._is_good = text, 0, True

    def __bool__(self) -> bool:
        return self._is_good

    def take(self, pattern: str) -> str | None:
        """The pattern's last group, or all that it matches."""
        if not (found := re.compile(pattern).match(self._text, self._at)):
            self._is_good = False
            return None
        self._at = found.end()
        return found[found.lastindex or 0]

    def word(self) -> str | None:
        return self.take(r"\s*(\S+)")

    def line(self) -> str | None:
        return self.take(r"(?!\Z)(.*)\n?")

    def rest(self) -> str:
        return self.take(r"(?s).*") or ""

    def has(self, pattern: str) -> bool:
        return bool(re.compile(pattern).match(self._text, self._at))


class World:
    def __init__(self, dialect: Dialect, text: str, steps: int, must_print: str | None) -> None:
        self.dialect, self.input, self.steps, self.depth = dialect, Input(text), steps, 0
        self.printed: list[str] = []
        self.later: list[Callable[[], object]] = []
        """What is to be called when the program's last line has run."""
        self._unprinted = must_print and "".join(must_print.split())
        self.globals = Scope(self, None)
        self.globals.update(dialect.library(self))

    def write(self, text: str) -> None:
        self.printed.append(self.made(text))
        if self._unprinted is not None:
            if not self._unprinted.startswith(letters := "".join(text.split())):
                raise StoppedError
            self._unprinted = self._unprinted[len(letters) :]

    def spend(self, steps: int) -> None:
        self.steps -= max(0, steps)
        if self.steps < 0:
            raise StoppedError

    def made(self, value: Held) -> Held:
        """Large values take time too."""
        if isinstance(value, Sized) and (size := len(value)) >= _ITEMS_IN_A_STEP:
            self.spend(size if size > MOST_ITEMS else size // _ITEMS_IN_A_STEP)
        return value


class Scope(dict[str, Any], Opaque):
    __slots__ = "outer", "shared", "world"

    def __init__(self, world: World, outer: "Scope | None") -> None:
        self.world, self.outer = world, outer
        self.shared: tuple[str, ...] = ()
        """Python's `global` and `nonlocal` names."""

    def __repr__(self) -> str:
        return "<object>"

    def __missing__(self, name: str) -> Any:
        if self.outer is None:
            raise KeyError(name)
        return self.outer[name]


def end(*_: object) -> None:
    raise ExitError


def nothing(*_: object, **__: object) -> None:
    return None
