"""Share links. The format is described in docs/links-and-drafts.md."""

import base64
import re
import zlib
from typing import NamedTuple

from rollwork.reading.source import MAX_BYTES

VERSION = 1
LONGEST = 100_000

_CUT = "This link is cut short or damaged. Ask for it again, and copy the whole of it."
_FRAGMENT = re.compile(
    r"v=1&problem=(?P<problem>[a-z0-9-]{1,40})&case=(?P<case>[0-9]{1,9})"
    r"&step=(?P<step>[0-9]{1,9})&input=(?P<input>[A-Za-z0-9_-]+)"
)


class LinkError(ValueError):
    """The message is for the user."""


class Link(NamedTuple):
    problem: str
    """An id, or `auto`."""
    text: str
    case: int = 0
    step: int = 0


def encode(link: Link) -> str:
    """The fragment, without its `#`."""
    packed = zlib.compress(link.text.encode(errors="replace"))
    data = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    fragment = f"v={VERSION}&problem={link.problem}&case={link.case}&step={link.step}&input={data}"
    if len(fragment) > LONGEST:
        raise LinkError("This input is too large for a link. Send it as a file instead.")
    return fragment


def decode(fragment: str) -> Link | None:
    """None if the fragment is not meant as a share link."""
    if not fragment.startswith("v="):
        return None
    if len(fragment) > LONGEST:
        raise LinkError(f"This link is too long: a link has at most {LONGEST:,} characters.")
    version = re.match(r"v=([0-9]{1,9})&", fragment)
    if version and int(version[1]) > VERSION:
        raise LinkError("This link is from a newer version of Rollwork. Try reloading the page.")
    parts = _FRAGMENT.fullmatch(fragment)
    if not parts:
        raise LinkError(_CUT)
    return Link(parts["problem"], _unpacked(parts["input"]), int(parts["case"]), int(parts["step"]))


def _unpacked(data: str) -> str:
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(data + "=="), MAX_BYTES + 1)
        text = content.decode() if inflater.eof and not inflater.unused_data else None
    except (ValueError, zlib.error):
        raise LinkError(_CUT) from None
    if len(content) > MAX_BYTES:
        raise LinkError("This link holds more than 10 MB of input, which is over the limit.")
    if text is None:
        raise LinkError(_CUT)
    return text
