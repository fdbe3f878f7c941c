"""The table as CSV that a spreadsheet opens without running or rewriting any of it."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from rollwork.checking import wording
from rollwork.checking.difference import harmless
from rollwork.classroom.table import Row, grouped
from rollwork.sentences import paragraph, translated

_COLUMNS = "file", "language", "verdict", "cause", "line", "input", "expected", "got", "notes"
_LONGEST_CELL = 16_000
"""Excel holds 32,767 units of UTF-16, and spills the rest into the next row."""
_WORDS_IN_VALUES = re.compile(
    r"true|false|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|[ap]m?|[et]"
    r"|오전|오후|[上下]午|[년월일시분초年月日時时分秒]"
)


def as_csv(rows: Iterable[Row]) -> bytes:
    """Without the byte order mark, Excel takes it for the system's own code page."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    for group in grouped(rows):
        for row in group.rows:
            language, run = row.submission.language, row.counterexample
            texts = (run.input, run.expected, run.answer) if run else ("", "", "")
            file = unicodedata.normalize("NFC", row.file)
            about = file, language.name if language else "", row.verdict, group.cause
            writer.writerow([*map(as_text, about), row.line, *map(as_text, (*texts, _notes(row)))])
    return codecs.BOM_UTF8 + text.getvalue().encode()


def as_text(value: str | None) -> str:
    """An apostrophe goes before what would become a formula, a number, a date or a time, and
    before an apostrophe, so that a script can always take one off."""
    whole = translated(value or "").rstrip("\n")
    text = harmless(whole[:_LONGEST_CELL])
    text = text[:_LONGEST_CELL] + "…" * (max(len(whole), len(text)) > _LONGEST_CELL)
    plain = unicodedata.normalize("NFKC", text).lower()
    is_formula = plain.lstrip().startswith(tuple("=+-@#'")) or plain[:1].isspace()
    is_value = not any(map(str.isalpha, _WORDS_IN_VALUES.sub("", plain)))
    return f"'{text}" if text and (is_formula or is_value) else text


def _notes(row: Row) -> str | None:
    if not (result := row.result) or result.verdict == "passed":
        return row.remark
    said = paragraph(*wording.findings(result)[:1], *wording.notes(result))
    seen_on = result.findings.seen_on
    where = seen_on and f"{translated(wording.SEEN_ON)}:\n{seen_on}"
    return "\n".join(filter(None, (row.error, translated(said), where)))
