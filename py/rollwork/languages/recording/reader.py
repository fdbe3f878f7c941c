"""From what a rewritten program printed to its recording.

Its records lie among its own output, each a JSON list between the characters 2 and 3:

    point, call, label, value, label, value…    the variables that have changed
    key, call, text                             a key's number is negative
    (nothing)                                   it has stopped itself at its limit

A value is `recording.Data`, except that a string of one letter, unlike a `char`, is `{"": "N"}`.
"""

import json
import re
from collections.abc import Sequence
from itertools import compress
from typing import Any, NamedTuple

from rollwork.checking.recording import Data, Line, Path, Variable
from rollwork.languages.recording.notation import ShortString
from rollwork.languages.recording.plan import Key, Place, Plan, Point

_RECORD = re.compile("\x02([^\x02\x03]*)(\x03?)")


class Read(NamedTuple):
    lines: list[Line]
    prints: str
    is_cut: bool
    unfinished: Sequence[Line] = ()
    """The lines that were still running when it ended, the innermost first."""


def read(plan: Plan, printed: str, most_lines: int) -> Read:
    """It raises `ValueError` if the program's own output has spoilt a record."""
    pieces = _RECORD.split(printed)
    own, whole = pieces[::3], compress(pieces[1::3], pieces[2::3])
    listed = f"[{','.join(f'[{text}]' for text in whole)}]"
    records: list[list[Any]] = json.loads(
        listed, object_hook=_unmarked if '{"":' in listed else None
    )
    names, points = list(plan.labels), plan.points
    are_fixed = [Key not in {type(k) for place in p.stores for k in place} for p in points]
    lines: list[Line] = []
    keys: dict[tuple[int, int], int | str] = {}
    unsaid: dict[Variable, Data] = {}
    begun: list[tuple[int, Point]] = []
    length, last, may_join = 0, -1, False
    for record, text in zip(records, own, strict=False):
        length += len(text)
        if not record or len(lines) > most_lines:
            return Read(lines[:most_lines], "".join(own)[:length], is_cut=True)
        number, call = record[:2]
        if number in plan.beginnings:
            begun.append((call, points[plan.beginnings[number]]))
            continue
        if number < 0:
            keys[number, call] = int(record[2]) if record[2].lstrip("-").isdecimal() else record[2]
            continue
        point = points[number]
        while begun and begun[-1][0] >= call:
            begun.pop()
        # The innermost variables are printed first, and are to be shown last.
        changes = dict(zip(map(names.__getitem__, record[-2:1:-2]), record[:2:-2], strict=True))
        if unsaid:
            changes, unsaid = unsaid | changes, {}
        if last in point.unless_after:
            unsaid = changes
            continue
        stores: Any = point.stores
        if not are_fixed[number]:
            stores = tuple(filter(None, (_path(place, keys, call) for place in stores)))
        if may_join and not point.is_header and lines[-1][:3] == (point.line, point.function, call):
            before = lines.pop()
            changes, stores = {**before.changes, **changes}, (*before.stores, *stores)
        # A function's first line stands for its being called, even if its body is there too.
        may_join = not point.is_header or point.line in plan.loops
        lines.append(Line(point.line, point.function, call, changes, length, stores))
        last = number
    prints = "".join(own)
    if lines:
        lines[-1] = lines[-1]._replace(printed=len(prints))
    unfinished = [Line(p.line, p.function, call, {}, len(prints)) for call, p in reversed(begun)]
    return Read(lines[:most_lines], prints, len(lines) > most_lines, unfinished)


def _unmarked(items: dict[str, Data]) -> object:
    return ShortString(items[""]) if "" in items else items


def _path(place: Place, keys: dict[tuple[int, int], int | str], call: int) -> Path | None:
    path: Path = (place[0],)
    for key in place[1:]:
        if (found := keys.pop((key.number, call), None) if isinstance(key, Key) else key) is None:
            return None
        path = *path, found
    return path
