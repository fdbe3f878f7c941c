"""When a variable was changed in a run, and which of its items."""

from collections.abc import Iterator
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from rollwork.checking.recording import Data, Recording, children, items_of
from rollwork.wrong_line.source.program import Program, bare

Keys = tuple[int | str, ...]

_MOST_ITEMS = 8


class Write(NamedTuple):
    moment: int
    keys: Keys
    replaces: bool
    """Not so where an item is added, or where it is not known which item was stored to."""


def changes_to(variable: str, run: Recording, program: Program) -> Iterator[Write]:
    name = bare(variable)
    old: Data = []
    for moment in run.changed_at.get(variable, ()):
        line, new = run.lines[moment], run.lines[moment].changes[variable]
        is_meant = name in program.parsed(line.number).may_change
        is_local = bool(line.function) and variable.startswith(f"{line.function}:")
        has_switched = line.call != run.lines[moment - 1].call
        if new == []:
            pass
        elif old == [] and not is_meant and name not in program.statement(line.number).reads:
            yield Write(moment if is_local and has_switched else -1, (), True)
        # When a recursive call returns, its caller's variables seem to change back.
        elif is_meant or not (is_local and has_switched):
            yield from (Write(moment, *change) for change in _differences(old, new, ()))
        old = new


def _differences(old: Data, new: Data, keys: Keys) -> Iterator[tuple[Keys, bool]]:
    before, after = items_of(old), items_of(new)
    if not (isinstance(old, list) and old and isinstance(new, list)):
        yield keys, True
    elif isinstance(after, dict):
        known = dict(children(old))
        for key, item in children(new):
            if known.get(key, ()) != item:
                yield from _differences(known.get(key), item, (*keys, key))
    elif isinstance(before, list) and len(before) == len(after):
        changed = list(compress(count(), map(ne, before, after)))
        if len(changed) > _MOST_ITEMS:
            yield keys, False
        for index in changed if len(changed) <= _MOST_ITEMS else ():
            yield from _differences(before[index], after[index], (*keys, index))
    else:
        yield keys, False
