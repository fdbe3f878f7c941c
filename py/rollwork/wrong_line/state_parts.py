"""A machine's state as parts, each of which a solution may keep in a place of its own."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, Literal, NamedTuple

from rollwork.machines.die import Die
from rollwork.machines.gears import poles
from rollwork.problems.trace import Step, Value

Plain = int | str | list[list[int]]
"""A gear is the string of its poles, and a heading is its move."""

_MOST = 64


class Part(NamedTuple):
    kind: Literal["face", "gear", "token", "grid", "heading", "number"]
    key: str
    """That of the step's named value."""
    which: int | str = ""
    """The side of a die, the index of a gear or the number of a player."""

    @property
    def id(self) -> str:
        return f"{self.key}.{self.which}".rstrip(".")


State = dict[Part, Plain]

ROW, COLUMN = Part("number", "row"), Part("number", "column")
HEADING = Part("heading", "heading")


def parts_of(step: Step) -> State:
    return dict(part for name, value in step.state.items() for part in _parts(name.key, value))


def _parts(key: str, value: Value) -> Iterator[tuple[Part, Plain]]:
    if isinstance(value, Die):
        yield from ((Part("face", key, side), face) for side, face in value._asdict().items())
    elif isinstance(value, bytes):
        yield from ((Part("gear", key, i), poles(gear)) for i, gear in enumerate(value[:_MOST]))
    elif isinstance(value, Mapping):
        yield from ((Part("token", key, player), value[player]) for player in islice(value, _MOST))
    elif isinstance(value, int):
        yield Part("token" if key == "square" else "number", key), value
    elif isinstance(value, str):
        yield Part("heading", key), value
    elif value is not None:
        yield Part("grid", key), [list(row) for row in value]


def parts_in(state: Any, keys: Iterable[str]) -> State:
    """Those of a stepping model's state."""
    return dict(part for key in keys for part in _parts(key, getattr(state, key)))


def with_parts(state: Any, parts: State) -> Any:
    """A stepping model's state, with these values in place of its own."""
    keys = {part.key for part in parts}
    whole = parts_in(state, keys) | parts
    return state._replace(**{key: assembled(key, getattr(state, key), whole) for key in keys})


def assembled(key: str, like: Value, parts: State) -> Value:
    own: dict[Any, Any] = {part.which: value for part, value in parts.items() if part.key == key}
    if isinstance(like, Die):
        return Die(**own)
    if isinstance(like, bytes):
        return bytes(int(gear, 2) for gear in own.values()) + like[len(own) :]
    return {**like, **own} if isinstance(like, Mapping) else own.get("")
