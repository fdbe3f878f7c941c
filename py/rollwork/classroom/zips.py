"""The files in a zip, and in the zips inside it, within limits that a hostile one cannot pass."""

import io
import zipfile
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rollwork.reading.decoding import encoding_of_names
from rollwork.sentences import Sentence, tr

MOST_BYTES = 100_000_000
"""Of the zip itself, and of all that it holds once that is unpacked."""
MOST_FILES = 10_000

_HAS_PASSWORD, _HAS_UTF_8_NAME = 0x1, 0x800
_IN_THE_INDEX = b"PK\1\2"
_BOUNDED = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED
"""`zipfile` unpacks the other methods whole, however little is asked for."""
_DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError

TOO_LARGE = tr("The zip is over 100 MB, packed or unpacked. Unpack it, and give its folder.")
_TOO_MANY = tr("The zip holds over 10,000 files. Unpack it, and give its folder.")
_DAMAGED = tr("The zip is damaged. Download it again.")


class UnreadableError(Exception):
    def __init__(self, reason: Sentence) -> None:
        super().__init__(reason)
        self.reason = reason


class File(NamedTuple):
    path: str
    """With `/` between its parts."""
    size: int
    read: Callable[[], bytes]
    """It may raise `UnreadableError`."""


class Unpacker:
    """For one zip and those inside it, which share its limits."""

    def __init__(self) -> None:
        self._bytes_left, self._files_left = MOST_BYTES, MOST_FILES

    def files_in(self, archive: File) -> list[File]:
        """Nothing is unpacked until it is read."""
        if archive.size > MOST_BYTES:
            raise UnreadableError(TOO_LARGE)
        data = archive.read()
        # Merely listing a million files would take long.
        if data.count(_IN_THE_INDEX) > 2 * MOST_FILES:
            raise UnreadableError(_TOO_MANY)
        try:
            opened = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise UnreadableError(_DAMAGED) from None
        entries = [each for each in opened.infolist() if not each.filename.endswith("/")]
        size = sum(entry.file_size for entry in entries)
        if size > self._bytes_left or len(entries) > self._files_left:
            raise UnreadableError(TOO_LARGE if size > self._bytes_left else _TOO_MANY)
        self._bytes_left -= size
        self._files_left -= len(entries)
        return [
            File(path, entry.file_size, partial(_unpacked, opened, entry))
            for path, entry in zip(_paths(entries), entries, strict=True)
            if path
        ]


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & _HAS_PASSWORD:
        raise UnreadableError(tr("It has a password. Unpack the zip, and give its folder."))
    if entry.compress_type not in _BOUNDED:
        unusual = tr("It is packed in an unusual way. Unpack the zip, and give its folder.")
        raise UnreadableError(unusual)
    try:
        with archive.open(entry) as stream:
            # No more than it declares is ever made. If there is more, its checksum fails.
            return stream.read(entry.file_size + 1)
    except _DAMAGE:
        raise UnreadableError(_DAMAGED) from None


def _paths(entries: Sequence[zipfile.ZipInfo]) -> list[str]:
    """Windows writes names in its own code page, and macOS in UTF-8, and neither says so."""
    unmarked = {each: each.orig_filename.encode("cp437") for each in entries if _is_unmarked(each)}
    parts = {part for name in unmarked.values() for part in name.split(b"/") if not part.isascii()}
    encoding = encoding_of_names(sorted(parts)) if parts else "ascii"
    names = (
        unmarked[each].decode(encoding, "replace") if each in unmarked else each.filename
        for each in entries
    )
    return [_tidied(name.replace("\\", "/")) for name in names]


def _is_unmarked(entry: zipfile.ZipInfo) -> bool:
    """From Python 3.12, `filename` is taken from a second name in UTF-8 if there is one."""
    has_one_name = entry.filename.replace("\\", "/") == entry.orig_filename.replace("\\", "/")
    return has_one_name and not entry.flag_bits & _HAS_UTF_8_NAME


def _tidied(path: str) -> str:
    """Empty for a folder."""
    parts = (part for part in path.split("/") if part not in ("", ".", ".."))
    return "" if path.endswith("/") else "/".join(parts)
