"""What a solution's search notes down: that a square takes so many rolls."""

from collections.abc import Iterator
from itertools import compress, permutations
from operator import ne
from typing import NamedTuple

from rollwork.checking.recording import Data, Path, Recording, children, items_of

_MOST_AT_ONCE = 2
"""A line that changes more entries than this is making the table, not filling it in."""
_MOST_ROLLS = 500
_MOST_COUNTERS = 12


class Source(NamedTuple):
    """Where the notes are kept. Without `fields` or `counter`, it is a table of squares."""

    path: Path
    fields: tuple[int, ...] = ()
    """In a queue of tuples, the places of the square and of its rolls."""
    counter: str = ""
    """With a queue or a set of bare squares, the variable that counts the rolls."""


class Note(NamedTuple):
    square: int
    rolls: int
    moment: int


def notes_in(run: Recording) -> dict[Source, list[Note]]:
    found: dict[Source, list[Note]] = {}
    collections: dict[Path, Data] = {}
    numbers: dict[str, int] = {}
    for moment, line in enumerate(run.lines):
        for variable, data in line.changes.items():
            numbers.pop(variable, None)
            if type(data) is int:
                numbers[variable] = data
            for path, new in _collections((variable,), data):
                old, collections[path] = collections.get(path), new
                for source, square, rolls in _notes(path, old, new, numbers) if old else ():
                    if abs(rolls) < _MOST_ROLLS:
                        found.setdefault(source, []).append(Note(square, rolls, moment))
    return found


def _collections(path: Path, data: Data) -> Iterator[tuple[Path, Data]]:
    items = items_of(data)
    if isinstance(items, dict) and next(iter(items), "").startswith("."):
        yield from (((*path, key), item) for key, item in items.items())
    else:
        yield path, data


def _notes(
    path: Path, old: Data, new: Data, numbers: dict[str, int]
) -> Iterator[tuple[Source, int, int]]:
    before, after = items_of(old), items_of(new)
    added: list[Data] = []
    if isinstance(after, list) and isinstance(before, list) and len(after) != len(before):
        if len(after) == len(before) + 1:
            is_appended = after[:-1] == before
            added = after[-1:] if is_appended else [item for item in after if item not in before]
    elif after and (before or isinstance(after, dict)):
        if isinstance(after, list) and isinstance(before, list):
            changed = list(compress(children(new), map(ne, after, before)))
        else:
            known = dict(children(old))
            changed = [(key, item) for key, item in children(new) if known.get(key, ()) != item]
        for key, item in changed if len(changed) <= _MOST_AT_ONCE else ():
            if isinstance(key, int) and isinstance(item, int):
                yield Source(path), key, int(item)
    for item in added[:1]:
        if isinstance(item, int):
            for counter in list(numbers)[-_MOST_COUNTERS:]:
                yield Source(path, counter=counter), item, numbers[counter]
        fields = [
            (i, n) for i, n in enumerate(each for _, each in children(item)) if isinstance(n, int)
        ][:3]
        for (i, square), (j, rolls) in permutations(fields, 2):
            yield Source(path, (i, j)), square, rolls


def least_rolls(notes: list[Note]) -> dict[int, int]:
    """For each square. A queue may hold one many times, and a table may be improved."""
    return {square: rolls for square, rolls, _ in sorted(notes, key=lambda note: -note.rolls)}
