"""Pasted text, cleaned of what copying adds, with the way back to where each piece came from.

A *row* is a cleaned line of data: blank lines and wrapping are not rows. An *item* is a
number or a move letter. Positions are only worked out when asked for, which keeps large inputs
fast.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from copy import copy
from functools import cached_property
from itertools import compress, count, islice
from typing import NamedTuple

from rollwork.reading.errors import InputError, Note
from rollwork.reading.wrapping import SKIPPED_OUTPUT, Unwrapped
from rollwork.sentences import tr

MAX_BYTES = 10_000_000
TOO_LARGE = tr("the input is larger than 10 MB; expected at most that much")

ITEM = re.compile(r"-?\d+|[A-Za-z]")

# Not the soft hyphen: text copied from a PDF may have one in place of a minus.
_INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
# Each character becomes one character or none, so that columns can be traced back.
_PLAIN: dict[int, str | None] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212\ufe63"), "-"),
    **dict.fromkeys((0x96, 0x97), "-"),  # The dashes of code page 1252, which is read as Latin-1.
    **dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, _INVISIBLE)),
    ord("、"): ",",
}


class Place(NamedTuple):
    """A piece of the data: a whole row, or some items counted on from the start of a row."""

    row: int
    item: int | None = None
    items: int = 1


def split_lines(text: str) -> list[str]:
    return with_line_feeds(text).split("\n")


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


class Source:
    has_bare_output = False

    def __init__(self, text: str) -> None:
        if len(text) > MAX_BYTES or (
            not text.isascii() and len(text.encode(errors="replace")) > MAX_BYTES
        ):
            raise InputError(TOO_LARGE)
        self.text = text
        plain = (
            (text if text.isascii() else text.translate(_PLAIN)).rstrip().rstrip("\x1a").rstrip()
        )
        unwrapped = Unwrapped(with_line_feeds(plain))
        self.notes, self.margin = unwrapped.notes, unwrapped.margin
        self.has_only_data = unwrapped.has_only_data
        self._lines = unwrapped.lines
        self.rows = list(filter(None, map(str.strip, self._lines)))

    def with_output_from(self, row: int) -> "Source":
        """This source, less the rows that are taken to be an output without a heading."""
        source = copy(self)
        source.rows = self.rows[:row]
        source.notes = [*self.notes, Note(SKIPPED_OUTPUT, *self.position(row, 0))]
        source.has_only_data = False
        source.has_bare_output = True
        return source

    @cached_property
    def _line_of_row(self) -> list[int]:
        return list(compress(count(), map(str.strip, self._lines)))

    @cached_property
    def _original_lines(self) -> list[str]:
        return split_lines(self.text)

    def _line_index(self, row: int) -> int:
        return row if len(self.rows) == len(self._lines) else self._line_of_row[row]

    def position(self, row: int, index: int) -> tuple[int, int]:
        """The line and column, from 1, of a character of a row."""
        number = self._line_index(row)
        line = self._lines[number]
        column = index + len(line) - len(line.lstrip())
        if not self.text.isascii():
            original = self._original_lines[number]
            visible = (at for at, char in enumerate(original) if char not in _INVISIBLE)
            column = next(islice(visible, column, None), len(original))
        return number + 1, column + 1

    def _offset(self, line: int, column: int) -> int:
        """The index of a position in the text, whose lines must end in a line feed."""
        return len(self.text) - len(self.text.split("\n", line - 1)[-1]) + column - 1

    def span(self, place: Place) -> tuple[int, int]:
        """Where a place starts and ends in the text."""
        if place.item is None:
            first, last = (place.row, 0), (place.row, len(self.rows[place.row]) - 1)
        else:
            items = list(islice(self._items(place.row), place.item, place.item + place.items))
            first, last = (items[0][0], items[0][1].start()), (items[-1][0], items[-1][1].end() - 1)
        return self._offset(*self.position(*first)), self._offset(*self.position(*last)) + 1

    def _items(self, first_row: int) -> Iterator[tuple[int, re.Match[str]]]:
        for row in range(first_row, len(self.rows)):
            for item in ITEM.finditer(self.rows[row]):
                yield row, item

    def row_at(self, offset: int) -> int:
        """The row that a caret is in, or else the last one before it; -1 if there is none."""
        line = self.text.count("\n", 0, offset)
        return bisect_right(range(len(self.rows)), line, key=self._line_index) - 1
