"""A file's bytes to text, for input and code alike."""

import re
from collections.abc import Iterable

from rollwork.reading.errors import InputError
from rollwork.reading.source import MAX_BYTES, TOO_LARGE, Source, split_lines, with_line_feeds
from rollwork.sentences import Sentence, tr

ENCODINGS = (
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    # What Windows saves as "ANSI". Latin-1 stands for code page 1252, and takes any byte.
    *("cp949", "gb18030", "cp932", "latin_1"),
)
_NAME_ENCODINGS = "utf_8", "cp949", "gb18030", "cp932", "cp437"
_ENOUGH_TO_JUDGE = 2_000
_MISREAD = re.compile("[가-힣][一-鿿]|[一-鿿][가-힣]")
"""Chinese that is read as Korean has Hangul and Chinese characters within one word."""
_SEEN = 10_000
_NOT_TEXT = tr("this is not text; expected a plain text file")
_GUESSED = tr(
    "the file is not UTF-8, and its letters can be read in more than one way; "
    "if they come out wrong, save it as UTF-8"
)


def decode(data: bytes) -> str:
    return decode_with_doubt(data)[0]


def decode_with_doubt(data: bytes) -> tuple[str, Sentence | None]:
    """Also a word for the user if the encoding is a guess: short Chinese is valid Korean too."""
    # Imported late: the page fetches the library only when a file is opened.
    from charset_normalizer import from_bytes

    if len(data) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    matches = from_bytes(
        data,
        cp_isolation=list(ENCODINGS),
        threshold=10,  # Digits and punctuation are messier than prose.
        language_threshold=2,  # Never met: keywords make any code look English, and so Latin-1.
        preemptive_behaviour=False,  # An editor does not update `# coding:` when it saves.
    )
    if not matches:
        raise InputError(_NOT_TEXT)
    ranked = [(_doubts(str(match), match.encoding), match.chaos, str(match)) for match in matches]
    best, *others = sorted(ranked, key=lambda reading: reading[0])
    text = best[2]
    if "\0" in text:
        lines = split_lines(text[: text.index("\0")])
        raise InputError(_NOT_TEXT, len(lines), len(lines[-1]) + 1)
    return text, _GUESSED if any(other[:2] == best[:2] for other in others) else None


def _doubts(text: str, encoding: str) -> tuple[bool, bool, bool]:
    """The library ranks readings as prose, which full-width digits are not. It only breaks ties."""
    rows = Source(text[:_SEEN]).rows
    is_misread_utf_16 = 4 * text.count("\0") > len(text)
    return is_misread_utf_16, encoding != "utf_8", not rows or not "".join(rows).isascii()


def decode_code(data: bytes) -> str:
    """With lines that end as an editor's do."""
    return with_line_feeds(decode(data))


def encoding_of_names(names: Iterable[bytes]) -> str:
    """For the names in a zip that does not say. Code page 437 takes any byte."""
    from charset_normalizer import CharsetMatch, from_bytes

    sample = b"\n".join(names) + b"\n"
    # The library overlooks what is odd in a short text, and so would take Chinese for Korean.
    sample *= 1 + _ENOUGH_TO_JUDGE // len(sample)
    matches = from_bytes(
        sample, cp_isolation=list(_NAME_ENCODINGS), threshold=100, preemptive_behaviour=False
    )

    def doubts(match: CharsetMatch) -> tuple[bool, bool]:
        """Chinese names have rare characters, which the library ranks as low as a misreading."""
        return match.encoding != "utf_8", bool(_MISREAD.search(str(match)))

    return min(matches, key=doubts).encoding
