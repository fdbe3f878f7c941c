"""Finding the line that `Check.java` prints in whatever was pasted, and unpacking it."""

import re
import zlib
from base64 import b64decode

from rollwork.sentences import tr

DAMAGED = tr("This line is cut short or damaged. Copy all of it, from ROLLWORK[ to the closing ].")

_LINE = re.compile(r"ROLLWORK\[([A-Za-z0-9+/]*)")
_ADDED_BY_TERMINALS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\s\\│|↵⏎\u200b]")
_MOST_BYTES = 400_000


class ResultError(ValueError):
    """Its argument is a `Sentence` for the user."""


def unpacked(pasted: str) -> list[str] | None:
    """The fields of the last line, as a console may hold earlier runs. None if there is none."""
    squeezed = _ADDED_BY_TERMINALS.sub("", pasted)
    lines = _LINE.findall(squeezed)
    if not lines:
        if re.search(r"[A-Za-z0-9+/]{30}\]", squeezed):
            raise ResultError(DAMAGED)
        return None
    data = lines[-1]
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(b64decode(data + "=="), _MOST_BYTES).decode()
    except (ValueError, zlib.error):
        raise ResultError(DAMAGED) from None
    if not inflater.eof:
        raise ResultError(DAMAGED)
    return text.split("\0")
