"""A file's bytes to text."""

import codecs

from rollwork.reading.errors import InputError
from rollwork.reading.source import MAX_BYTES, TOO_LARGE, Source, split_lines

# The UTF-32 marks come first because one of them begins with a UTF-16 mark.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
LEGACY_ENCODINGS = ("cp1252", "cp949", "gb18030", "cp932")
"""What Windows saves as "ANSI" in Western Europe, Korea, China and Japan."""


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    encoding, data = _unicode_form(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        text = _as_legacy_text(data) if encoding == "utf-8" else None
        if text is not None:
            return text
        lines = split_lines(data[: error.start].decode(encoding))
        raise InputError(
            f"found the byte 0x{data[error.start]:02X}, which is not {encoding.upper()} text; "
            "expected a plain text file",
            len(lines),
            len(lines[-1]) + 1,
        ) from None


def decode_code(data: bytes) -> str:
    """Source code. In a legacy encoding only its comments suffer, so it is not refused."""
    encoding, data = _unicode_form(data)
    return "\n".join(split_lines(data.decode(encoding, errors="replace")))


def _unicode_form(data: bytes) -> tuple[str, bytes]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding, data[len(mark) :]
    # Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
    head = data[:512]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if 2 * high_bytes.count(0) > len(high_bytes) and len(data) % 2 == 0:
            return encoding, data
    return "utf-8", data


def _as_legacy_text(data: bytes) -> str | None:
    """Data is ASCII once cleaned, so an encoding that leaves anything else is the wrong one."""
    for encoding in LEGACY_ENCODINGS:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if all(map(str.isascii, Source(text).rows)):
            return text
    return None
