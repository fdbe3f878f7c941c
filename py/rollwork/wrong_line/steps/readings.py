"""The ways in which solutions write down a part of the state."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice, pairwise, product
from typing import NamedTuple

from rollwork.checking.recording import Data, Path, children, items_of, name_of
from rollwork.machines.gears import LEFT, RIGHT, TEETH, poles, turned
from rollwork.wrong_line.state_parts import COLUMN, ROW, Part, Plain, State

Decode = Callable[[Data, State], Plain | None]
"""From the solution's data, and the right state at the start. None if it is no such thing."""

_MOST_ITEMS = 13
_DEEPEST = 4
_POLES = str.maketrans({"N": "0", "S": "1", "\n": "\\n"})
AS_GIVEN = "top", "south", "east", "west", "north", "bottom"
"""The sides in the order in which an input gives them."""


class Reading(NamedTuple):
    path: Path
    decode: Decode
    shift: int | None = 0
    """What the solution adds to the value, or None if it holds something that stands for it."""
    is_plain: bool = True
    """Any other reading is believed only if it is right at the start of every run."""
    table: Path | None = None
    """Where the values lie still, if what is at `path` is only a key to them."""
    first_key: int = 0

    @property
    def name(self) -> str:
        key = name_of(self.path) + " - 1" * self.first_key
        return f"{name_of(self.table)}[{key}]" if self.table else key

    def value(self, at: Callable[[Path], Data], start: State) -> Plain | None:
        data = at(self.path)
        if self.table:
            key = data - self.first_key if isinstance(data, int) else repr(data)
            data = at((*self.table, key))
        return self.decode(data, start)


def places(path: Path, data: Data) -> Iterator[tuple[Path, Data]]:
    """A variable, and all that is inside it."""
    yield path, data
    if isinstance(data, list) and len(path) < _DEEPEST:
        for key, item in islice(children(data), _MOST_ITEMS):
            yield from places((*path, key), item)


def plain_readings(part: Part, examples: Mapping[Path, Data]) -> Iterator[Reading]:
    """Those that might suit the things that change, the plainest first."""
    for path, example in examples.items():
        yield from _direct(part, path, example)


def readings_by_label(examples: Mapping[Path, Data]) -> Iterator[Reading]:
    """For faces that lie still in a table, while the keys to them roll."""
    for table, faces in examples.items():
        keys = dict(children(faces))
        if len(keys) in (6, 7) and all(isinstance(face, int) for face in keys.values()):
            for path, key in examples.items():
                if path[: len(table)] != table and isinstance(key, int | str):
                    for first in (0, 1) if keys.keys() == set(range(6)) else (0,):
                        yield Reading(path, AS_IT_IS, 0, False, table, first)


def _direct(part: Part, path: Path, example: Data) -> Iterator[Reading]:
    is_number = number(example) is not None
    if part.kind == "grid" and not is_number:
        yield from (Reading(path, partial(_grid, part, border), border) for border in (0, 1))
    elif part.kind == "gear" and isinstance(example, int):
        yield from (Reading(path, partial(_bits, order), 0, False) for order in (1, -1))
        for tooth, way in product((0, RIGHT, LEFT), (-1, 1)):
            yield Reading(path, partial(_pointer, part, tooth, way), None, False)
    elif part.kind == "gear" and (isinstance(example, str) or len(items_of(example)) >= TEETH - 2):
        yield Reading(path, partial(_teeth, 0, 1))
        yield from (Reading(path, partial(_teeth, *how), 0, False) for how in ((1, 1), (0, -1)))
    elif is_number and part.kind not in ("grid", "heading", "gear"):
        yield Reading(path, AS_IT_IS)
        if part in (ROW, COLUMN):
            yield Reading(path, partial(_shifted, 1), 1, False)
        for first in (0, 1) if part.kind == "face" and len(path) > 1 else ():
            yield Reading(path, partial(_label, part, first), None, False)


def number(data: Data) -> int | None:
    if isinstance(data, str) and data.strip().isdecimal():
        return int(data)
    return int(data) if isinstance(data, int) else None


def _shifted(shift: int, data: Data, start: State) -> int | None:
    return None if (value := number(data)) is None else value - shift


AS_IT_IS: Decode = partial(_shifted, 0)


def _label(part: Part, first: int, data: Data, start: State) -> Plain | None:
    """An index into the faces as they were given."""
    if (index := _shifted(first, data, start)) is None or index not in range(len(AS_GIVEN)):
        return None
    return start[part._replace(which=AS_GIVEN[index])]


def _teeth(skipped: int, order: int, data: Data, start: State) -> str | None:
    items = data if isinstance(data, str) else items_of(data)
    if len(items) < TEETH - 1 or isinstance(items, dict):
        return None
    teeth = (int(tooth) if isinstance(tooth, int) else tooth for tooth in items[skipped:][:TEETH])
    return "".join(map(str, teeth))[::order].translate(_POLES)


def _bits(order: int, data: Data, start: State) -> str | None:
    """Bits above the eighth may be left there, if they are never looked at."""
    return poles(data & 0xFF)[::order] if isinstance(data, int) else None


def _pointer(part: Part, tooth: int, way: int, data: Data, start: State) -> str | None:
    """The teeth lie still, and an index says which of them is now at one place."""
    if not isinstance(data, int):
        return None
    return poles(turned(int(str(start[part]), 2), way * (data - tooth)))


def _grid(part: Part, border: int, data: Data, start: State) -> list[list[int]] | None:
    like, rows = start[part], items_of(data)
    assert isinstance(like, list)
    if isinstance(rows, dict) or len(rows) < border + len(like):
        return None
    grid = []
    for row in rows[border : border + len(like)]:
        cells = [number(cell) for _, cell in children(row)][border : border + len(like[0])]
        grid.append([cell for cell in cells if cell is not None])
    return grid if all(len(row) == len(like[0]) for row in grid) else None


def in_a_row(followed: Mapping[Part, Reading], parts: Iterable[Part]) -> Mapping[Part, Reading]:
    """If two gears or tokens lie side by side, so do all the others."""
    known = [
        (part, r)
        for part, r in followed.items()
        if isinstance(part.which, int) and r.shift is not None
    ]
    for (part, one), (following, other) in pairwise(known):
        for at, key in enumerate(one.path[1:]):
            if isinstance(key, int):
                first = key - int(part.which)
                if _with_key(one, at, first + int(following.which)).path == other.path:
                    return {each: _with_key(one, at, first + int(each.which)) for each in parts}
    return followed


def _with_key(reading: Reading, at: int, key: int) -> Reading:
    keys = list(reading.path[1:])
    keys[at] = key
    return reading._replace(path=(reading.path[0], *keys))
