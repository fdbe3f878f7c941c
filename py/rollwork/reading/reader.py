"""A cursor over the rows of an input, with which each problem spells out its format."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import compress, count
from operator import not_
from typing import NamedTuple, TypeVar

from rollwork.reading.errors import InputError, Note, quote
from rollwork.reading.source import Source
from rollwork.sentences import Sentence, tr, trn

T = TypeVar("T")

_TOKEN = re.compile(r"[,:{}\[\]]|[^\s,:{}\[\]]+")
_INTEGER = re.compile(r"[-+]?[0-9]+")
_MOST_DIGITS = 15
_LINE_END = tr("the end of the line")


class Number(NamedTuple):
    """A whole number in a format. All bounds are inclusive."""

    name: Sentence
    """As it reads after "expected": "a roll", "the number of commands"."""
    least: int | None = 0
    most: int | None = None
    """Outside `least` and `most` the input has no meaning, and is refused."""
    limit: tuple[int, int] | None = None
    """The judge's limits. Outside them the input is solved, with a note."""
    refusal: Callable[[int], Sentence] | None = None
    """A better message than the usual one."""


CASE_COUNT = Number(tr("the number of cases"), least=1)


class Line:
    """One row, token by token. Errors and notes point at the token last taken."""

    def __init__(self, reader: "Reader", row: int, text: str = "") -> None:
        self.row = row
        self.taken = 0
        self.has_right_length = False
        self._reader = reader
        self._begin(text or reader.source.rows[row])

    def _begin(self, text: str) -> None:
        self.text = text
        self._start = 0
        self._next = _TOKEN.search(text)

    def peek(self) -> str:
        """The next token, or "" at the end of the line."""
        return self._next[0] if self._next else ""

    def word(self, expected: Sentence) -> str:
        token = self._next
        if token is None:
            self._start = len(self.text)
            raise self.error(tr("the line ends here; expected {expected}", expected=expected))
        self._start = token.start()
        self._next = _TOKEN.search(self.text, token.end())
        self.taken += 1
        return token[0]

    def skip(self, mark: str) -> bool:
        """Take the next token if it is `mark`."""
        return self.peek() == mark and bool(self.word(_LINE_END))

    def require(self, mark: str, expected: Sentence) -> None:
        if (found := self.word(expected)) != mark:
            raise self.unexpected(found, expected)

    def number(self, field: Number) -> int:
        token = self.word(field.name)
        if not _INTEGER.fullmatch(token):
            raise self.unexpected(token, field.name)
        if len(token) > _MOST_DIGITS:
            expected = tr("{name}, of at most {most} digits", name=field.name, most=_MOST_DIGITS)
            raise self.unexpected(token, expected)
        value = int(token)
        least, most = field.least, field.most
        if (least is not None and value < least) or (most is not None and value > most):
            if field.refusal:
                raise self.error(field.refusal(value))
            raise self.unexpected(token, _bounded(field))
        if field.limit:
            self.check_limit(field.name, value, field.limit)
        return value

    def numbers(self, *fields: Number) -> tuple[int, ...]:
        """The whole line, as exactly these numbers."""
        self.expect_length(len(fields))
        values = tuple(map(self.number, fields))
        self.end()
        return values

    def expect_length(self, tokens: int) -> None:
        """Say how many tokens belong here. A line of that length resembles this format more."""
        self.has_right_length = len(self.text.split(None, tokens)) == tokens

    def end(self) -> None:
        if self._next:
            raise self.unexpected(self.word(_LINE_END), _LINE_END)

    def check_limit(self, name: Sentence, value: int, limit: tuple[int, int]) -> None:
        if not limit[0] <= value <= limit[1]:
            message = tr(
                "{name} is {value:,}; the judge's limit is {least:,} to {most:,}",
                name=name,
                value=value,
                least=limit[0],
                most=limit[1],
            )
            self.note(name, message)

    def note(self, kind: str, message: Sentence) -> None:
        self._reader.note(kind, message, self.row, self._start)

    def error(self, message: Sentence, within: int = 0) -> InputError:
        """An error at the token last taken, or `within` characters into it."""
        return InputError(message, *self._reader.source.position(self.row, self._start + within))

    def unexpected(self, found: str, expected: Sentence, within: int = 0) -> InputError:
        message = tr("found {found}; expected {expected}", found=quote(found), expected=expected)
        return self.error(message, within)


class Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.row = 0
        """The next row to be read."""
        self.last: Line | None = None
        self.case_starts: list[int] = []
        self.case_ends: list[int] = []
        self.shortfall: InputError | None = None
        """The error about a count that the rows left cannot meet."""
        self._notes: dict[str, Note] = {}

    @property
    def rows_left(self) -> int:
        return len(self.source.rows) - self.row

    @property
    def notes(self) -> list[Note]:
        return list(self._notes.values())

    def note(self, kind: str, message: Sentence, row: int, index: int = 0) -> None:
        """Remark on something that the judge would never send. Each kind is said only once."""
        if kind not in self._notes:
            self._notes[kind] = Note(message, *self.source.position(row, index))

    def line(self, expected: Sentence) -> Line:
        rows = self.source.rows
        if not self.rows_left:
            self.last = None
            if self.shortfall:
                raise self.shortfall
            if not rows:
                raise InputError(tr("the input is empty; expected {expected}", expected=expected))
            end = self.source.position(len(rows) - 1, len(rows[-1]))
            message = tr("the input ends here; expected {what} on the next line", what=expected)
            raise InputError(message, *end)
        self.last = self._line_at(self.row)
        self.row += 1
        return self.last

    def _line_at(self, row: int) -> Line:
        return Line(self, row)

    def count(self, field: Number, announced: Callable[[int], Sentence]) -> int:
        """A line that announces how many things follow, each on a line or more."""
        line = self.line(field.name)
        (number,) = line.numbers(field)
        self.require_rows(number, announced(number), line)
        return number

    def require_rows(self, rows: int, announced: Sentence, line: Line) -> None:
        """Blame this count if the input runs out. A fault on the way, such as two lines that were
        joined, is the likelier cause, so reading goes on until then."""
        if rows > self.rows_left:
            message = trn(
                "this announces {what}, but the input has {count:,} line left; "
                "expected at least {rows:,}",
                "this announces {what}, but the input has {count:,} lines left; "
                "expected at least {rows:,}",
                self.rows_left,
                what=announced,
                rows=rows,
            )
            self.shortfall = line.error(message)

    def each(self, number: int, expected: Sentence, parse: Callable[[Line], T]) -> list[T]:
        """The next `number` lines through `parse`, which must depend on the line's text alone.

        Equal lines are parsed once, so a million rolls cost six calls.
        """
        start = self.row
        texts = self.source.rows[start : start + number]
        parsed: dict[str, T] = {}
        at = 0
        for text in dict.fromkeys(texts):
            at = texts.index(text, at)
            self.row = start + at
            parsed[text] = parse(self.line(expected))
        self.row = start + len(texts)
        if len(texts) < number:
            self.line(expected)
        return list(map(parsed.__getitem__, texts))

    def case(self, read: Callable[["Reader"], T]) -> T:
        """Read one case, and remember which rows are its."""
        start = self.row
        case = read(self)
        self.case_starts.append(start)
        self.case_ends.append(self.row)
        return case

    def counted_cases(self, read: Callable[["Reader"], T], field: Number) -> list[T]:
        """A line with the number of cases, then those cases."""
        number = self.count(field, lambda n: trn("{count:,} case", "{count:,} cases", n))
        return [self.case(read) for _ in range(number)]

    def case_per_line(
        self,
        expected: Sentence,
        parse: Callable[[Line], T],
        tidy: re.Pattern[str],
        parse_tidy: Callable[[Sequence[str]], Iterable[T]],
    ) -> Sequence[T]:
        """Every row as a case. Runs of rows that match `tidy` need no remark, and go to
        `parse_tidy` in bulk."""
        rows = self.source.rows
        cases: list[T] = []
        for row in compress(count(), map(not_, map(tidy.fullmatch, rows or [""]))):
            cases += parse_tidy(rows[len(cases) : row]) if row > len(cases) else ()
            self.row = row
            cases.append(parse(self.line(expected)))
        cases += parse_tidy(rows[len(cases) :])
        self.row = len(rows)
        self.case_starts = list(range(len(rows)))
        self.case_ends = list(range(1, len(rows) + 1))
        return cases


def _bounded(field: Number) -> Sentence:
    name, least, most, *_ = field
    if most is None:
        return tr("{name}, at least {least:,}", name=name, least=least)
    if least is None:
        return tr("{name}, at most {most:,}", name=name, most=most)
    return tr("{name}, {least:,} to {most:,}", name=name, least=least, most=most)
