"""The right tokens with other line breaks, read as `scanf` would.

A first pass lets a format take tokens as it asks for them, and sees where its lines would end. The
tokens are then grouped into those rows, and everything else reads them as it does any source.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain, compress, count, pairwise

from rollwork.reading.reader import Line, Reader, T
from rollwork.reading.source import Source
from rollwork.sentences import Sentence


class Tokens(Source):
    """A source with each token as a row. It is only for the first pass, which reports nothing."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._split_rows = list(map(str.split, source.rows))
        self.rows = list(chain.from_iterable(self._split_rows))

    @cached_property
    def row_starts(self) -> set[int]:
        return set(accumulate(map(len, self._split_rows)))

    def position(self, row: int, index: int) -> tuple[int, int]:
        return 1, 1

    def regrouped(self, read: Callable[[Reader], object]) -> Source | None:
        """In the rows that `read` wants, unless it leaves some over. It may raise `InputError`."""
        reader = _FlowingReader(self)
        read(reader)
        if reader.rows_left:
            return None
        return _Regrouped(self.source, self.rows, list(compress(count(), reader.begins_row)))


def can_reflow(source: Source) -> bool:
    """Formats with punctuation have their own rules for line breaks."""
    return not re.search(r"[,:{}\[\]]", "".join(row[:200] for row in source.rows[:12]))


class _FlowingReader(Reader):
    def __init__(self, tokens: Tokens) -> None:
        super().__init__(tokens)
        self.tokens = tokens
        self.begins_row = bytearray([1]) * len(tokens.rows)

    def _line_at(self, row: int) -> Line:
        return _FlowingLine(self, row)

    def each(self, number: int, expected: Sentence, parse: Callable[[Line], T]) -> list[T]:
        """The first line shows how many tokens each has, and the rest are taken in bulk."""
        if not number:
            return []
        start = self.row
        parse(self.line(expected))
        width = self.row - start
        self.row = min(start + width * number, len(self.begins_row))
        if self.row - start < width * number:
            self.line(expected)
        self.begins_row[start : self.row] = self.begins_row[start : start + width] * number
        columns = (self.source.rows[start + n : self.row : width] for n in range(width))
        texts = list(map(" ".join, zip(*columns, strict=True)))
        parsed = {text: parse(Line(self, start, text)) for text in dict.fromkeys(texts)}
        return list(map(parsed.__getitem__, texts))

    def case_per_line(
        self,
        expected: Sentence,
        parse: Callable[[Line], T],
        tidy: re.Pattern[str],
        parse_tidy: Callable[[Sequence[str]], Iterable[T]],
    ) -> Sequence[T]:
        cases = []
        while self.rows_left:
            cases.append(parse(self.line(expected)))
        return cases


class _FlowingLine(Line):
    _reader: _FlowingReader

    def peek(self) -> str:
        return super().peek() or self._following()

    def word(self, expected: Sentence) -> str:
        if not super().peek() and (token := self._following()):
            self._reader.begins_row[self._reader.row] = False
            self._reader.row += 1
            self._begin(token)
        return super().word(expected)

    def _following(self) -> str:
        """Nothing counts a run of words, so it ends at a number or at the end of its own line."""
        reader = self._reader
        if not reader.rows_left:
            return ""
        token = reader.source.rows[reader.row]
        is_run_over = self.text.isalpha() and (
            not token.isalpha() or reader.row in reader.tokens.row_starts
        )
        return "" if is_run_over else token


class _Regrouped(Source):
    def __init__(self, source: Source, tokens: list[str], row_starts: list[int]) -> None:
        self.text, self.notes, self.margin = source.text, source.notes, source.margin
        self.has_only_data = False
        self.rows = [" ".join(tokens[a:b]) for a, b in pairwise([*row_starts, len(tokens)])]
        self._source = source
        self._row_starts = row_starts

    @cached_property
    def _offsets(self) -> tuple[list[int], list[int]]:
        """Where each token and each row begin, in the original rows joined by spaces."""
        rows = self._source.rows
        tokens = list(map(re.Match.start, re.finditer(r"\S+", " ".join(rows))))
        return tokens, list(accumulate((len(row) + 1 for row in rows), initial=0))

    def position(self, row: int, index: int) -> tuple[int, int]:
        if row == index == 0:
            return self._source.position(0, 0)
        tokens, rows = self._offsets
        before = self.rows[row][:index]
        offset = tokens[self._row_starts[row] + before.count(" ")] + len(before.rpartition(" ")[2])
        original = bisect_right(rows, offset) - 1
        return self._source.position(original, offset - rows[original])

    def row_at(self, offset: int) -> int:
        caret = self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)
        return bisect_right(range(len(self.rows)), caret, key=lambda n: self.position(n, 0)) - 1
