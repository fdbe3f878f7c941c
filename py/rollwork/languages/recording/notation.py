"""Recorded values, written as someone who is learning the language would expect."""

import json
from itertools import takewhile
from typing import NamedTuple

from rollwork.checking.recording import Data, items_of

_SHORT = 10
_FEWEST_REPEATS = 5
_CUT = ["…", None]


class ShortString(str):
    """A string of one letter. Any other text of one letter is a `char`."""


class Notation(NamedTuple):
    brackets: str
    """Round the items of an array."""
    null: str
    field: str
    """A field and its value."""
    entry: str
    """A key of a map and its value."""
    has_characters: bool = True

    def written(self, data: Data) -> str:
        if isinstance(data, str):
            is_char = len(data) == 1 and not isinstance(data, ShortString)
            is_single = is_char or not self.has_characters
            return repr(data) if is_single else json.dumps(data, ensure_ascii=False)
        if not isinstance(data, list):
            return self.null if data is None else json.dumps(data)
        kind, items = str(data[0]), items_of(data)
        if data[1] is None:
            return kind
        if isinstance(items, list):
            return self._sequence(kind, items)
        if kind == "pair":
            return self._sequence(kind, list(items.values()))
        form = self.entry if kind == "dict" else self.field
        pairs = (form.format(key.lstrip("."), self.written(item)) for key, item in items.items())
        return f"{'' if kind in ('dict', 'Object') else f'{kind} '}{{{', '.join(pairs)}}}"

    def _sequence(self, kind: str, items: list[Data]) -> str:
        """The unused end of a large array is written once, with how often it is repeated."""
        is_cut = items[-1:] == [_CUT]
        items = items[: len(items) - is_cut]
        if kind == "chars":
            text = "".join(map(str, takewhile(lambda item: isinstance(item, str), items)))
            if text and all(item in (0, ["?", None]) for item in items[len(text) :]):
                return json.dumps(text, ensure_ascii=False)
        repeats = len(list(takewhile(lambda item: item == items[-1], reversed(items))))
        if len(items) <= _SHORT or repeats < _FEWEST_REPEATS:
            repeats = 1
        words = list(map(self.written, items[: len(items) - repeats + 1]))
        if repeats > 1 and not is_cut:
            words[-1] += f" ×{repeats}"
        elif is_cut:
            words += [*words[-1:] * (repeats > 1), "…"]
        return ("{{{}}}" if kind == "set" else self.brackets).format(", ".join(words))
