"""A solution's run, as the lines that it ran and what each did to its variables."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, Protocol, TypeAlias

Items: TypeAlias = "list[Data] | dict[str, Data]"
Data: TypeAlias = "int | str | list[str | Items | None] | None"
"""A plain value, or a pair of a kind and its items. A dict's keys are as Python writes them, and an
object's start with a dot. Where the items are None, the kind is all that there is to show."""
Variable = str
"""Its function, a colon and its name. A global has no function."""
Path = tuple[Variable, *tuple[int | str, ...]]
"""A variable, and the keys that lead to something inside it."""

_LONGEST_TEXT = 400
_BRACKETS = {"list": "[{}]", "tuple": "({})", "set": "{{{}}}", "dict": "{{{}}}"}


class Line(NamedTuple):
    """Just after a line has run, or a function has been entered."""

    number: int
    function: str
    call: int
    changes: Mapping[Variable, Data]
    """A variable that has ceased to be is an empty list."""
    printed: int
    stores: Sequence[Path] = ()
    """The places that the line stored to, whether or not their values changed. A recorder may
    leave out those that the statement's text gives away, as Python's does."""


class Statement(NamedTuple):
    """What the source says of one line. Names are bare: `die`, not `main:die`."""

    reads: frozenset[str]
    sets: frozenset[str]
    """Names that it gives a new value."""
    under: int = 0
    """The line of the innermost `if`, `case` or loop that decides whether it runs, if any."""
    text: str = ""
    """As it is written, line breaks and all, but without comments. Of a branch, a loop or a
    function, only the header. Statements that share a line are joined by "; "."""


class Outline(NamedTuple):
    """What a solution's text says of it, in any language."""

    statements: Mapping[int, Statement]
    """By their first lines. Declarations, such as a table of directions, are here too, and so
    are the headers of functions, which set their parameters."""
    loops: Mapping[int, int]
    """The first line of each, with its last."""
    branches: frozenset[int]
    """Lines that choose what runs next: `if`, `else if`, `switch` and `case`."""
    returns: frozenset[int]
    """Lines that return a value."""
    runnable: frozenset[int]
    """Lines that would be in a recording if they ran."""
    language: str = ""
    source: str = ""


class Recording:
    def __init__(
        self,
        lines: Sequence[Line],
        prints: str,
        is_cut: bool,
        output: str | None,
        notation: Callable[[Data], str] | None = None,
    ) -> None:
        """`output` is None unless the run came to a proper end."""
        self.written = notation or written
        """Gives a value as the solution's language writes it."""
        self.lines, self.prints, self.is_cut, self.output = lines, prints, is_cut, output
        self.changed_at: dict[Variable, list[int]] = {}
        for moment, line in enumerate(lines):
            for variable in line.changes:
                self.changed_at.setdefault(variable, []).append(moment)

    def value(self, variable: Variable, moment: int) -> Data:
        moments = self.changed_at.get(variable, ())
        count = bisect_right(moments, moment)
        return self.lines[moments[count - 1]].changes[variable] if count else []

    def at(self, path: Path, moment: int) -> Data:
        data = self.value(path[0], moment)
        for key in path[1:]:
            items = items_of(data)
            if isinstance(items, dict):
                data = items.get(str(key), [])
            else:
                data = items[key] if isinstance(key, int) and 0 <= key < len(items) else []
        return data

    def changes(self, path: Path, after: int, until: int) -> list[int]:
        """The moments at which the thing at a path became something else."""
        moments = self.changed_at.get(path[0], [])
        between = moments[bisect_right(moments, after) : bisect_right(moments, until)]
        return [m for m in between if self.at(path, m) != self.at(path, m - 1)]


class Recorder(Protocol):
    """A solution that can be watched line by line.

    A branch is recorded each time that its condition is tested, and so is a loop's header, the
    last time included. A call is recorded at the function's first line, with its arguments. The
    line that makes a call is recorded after the lines of that call.
    """

    outline: Outline

    async def record(self, inputs: Sequence[str], most_lines: int, in_all: int) -> list[Recording]:
        """In order, each cut at `most_lines`, until `in_all` lines are recorded or a run hangs."""


class InScope(Mapping[str, str]):
    """The variables that a line can see, put into words only when they are looked at."""

    # A mapping's own would write out every variable of every line to compare two runs.
    __eq__, __hash__ = object.__eq__, object.__hash__

    def __init__(self, recording: Recording, moment: int) -> None:
        self._recording, self._moment = recording, moment

    def _values(self) -> dict[str, Data]:
        found: dict[str, Data] = {}
        for function in self._recording.lines[self._moment].function, "":
            for variable in self._recording.changed_at:
                owner, _, name = variable.partition(":")
                if owner == function and (v := self._recording.value(variable, self._moment)) != []:
                    found.setdefault(name, v)
        return found

    def __getitem__(self, name: str) -> str:
        text = self._recording.written(self._values()[name])
        return text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 1] + "…"

    def __iter__(self) -> Iterator[str]:
        return iter(self._values())

    def __len__(self) -> int:
        return len(self._values())


def items_of(data: Data) -> Items:
    items = data[1] if isinstance(data, list) and data else None
    return items if isinstance(items, list | dict) else []


def children(data: Data) -> Iterator[tuple[int | str, Data]]:
    items = items_of(data)
    if isinstance(items, list):
        return enumerate(items)
    return ((int(key) if key.isdecimal() else key, item) for key, item in items.items())


def holder_of(path: Path) -> Path:
    """What the thing at a path is an item of. A whole variable stands for itself."""
    variable, *keys = path
    return (variable, *keys[:-1])


def name_of(path: Path) -> str:
    """As it would be written in the solution."""
    keys = (key if str(key).startswith(".") else f"[{key}]" for key in path[1:])
    return path[0].partition(":")[2] + "".join(map(str, keys))


def written(data: Data) -> str:
    if not isinstance(data, list):
        return repr(data)
    kind, items = str(data[0]), items_of(data)
    if data[1] is None:
        return kind
    if isinstance(items, list):
        inner = ", ".join(map(written, islice(items, _LONGEST_TEXT)))
        if not items and kind == "set":
            return "set()"
        inner += "," if kind == "tuple" and len(items) == 1 else ""
        return _BRACKETS.get(kind, kind + "([{}])").format(inner)
    if kind == "dict":
        return "{" + ", ".join(f"{key}: {written(item)}" for key, item in items.items()) + "}"
    return f"{kind}({', '.join(f'{key[1:]}={written(item)}' for key, item in items.items())})"
