"""Share links. The format is described in docs/links-and-drafts.md."""

import base64
import re
import zlib
from typing import NamedTuple

from rollwork.reading.source import MAX_BYTES
from rollwork.sentences import tr

VERSION = 3
LONGEST = 100_000
_LONGEST_CODE = 200_000
"""As for a file: the editor would freeze on what a short link can inflate to."""

_CUT = tr("This link is cut short or damaged. Ask for it again, and copy the whole of it.")
_FRAGMENT = re.compile(
    r"v=[123]&problem=(?P<problem>[a-z0-9-]{1,40})&case=(?P<case>[0-9]{1,9})"
    r"&step=(?P<step>[0-9]{1,9})&input=(?P<input>[A-Za-z0-9_-]+)"
    r"(?:&view=(?P<view>search))?(?:&mistake=(?P<mistake>[a-z0-9-]{1,60}\.[0-9]{1,3}))?"
    r"(?:&states=(?P<states>[A-Za-z0-9_-]+))?"
    r"(?:&language=(?P<language>[a-z]{1,20})&code=(?P<code>[A-Za-z0-9_-]+))?(?P<end>&end)?"
)


class LinkError(ValueError):
    """Its argument is a `Sentence` for the user."""


class Link(NamedTuple):
    problem: str
    """An id, or `auto`."""
    text: str
    case: int = 0
    step: int = 0
    view: str = ""
    mistake: str = ""
    """The id of a mistake whose run is shown beside the right one, a dot, and its model's index."""
    states: str = ""
    """Or else the states that a solution went through, as JSON."""
    language: str = ""
    code: str = ""
    """A solution in that language. `text` is then the input that it fails on, if one is known."""


def encode(link: Link) -> str:
    """The fragment, without its `#`. It is of the lowest version that can hold it."""
    fields = {
        "view": link.view,
        "mistake": link.mistake,
        "states": link.states and _packed(link.states),
        "language": link.code and link.language,
        "code": link.code and _packed(link.code),
    }
    extras = "".join(f"&{name}={value}" for name, value in fields.items() if value)
    version = 3 if link.code else 2 if extras else 1
    fragment = (
        f"v={version}&problem={link.problem}&case={link.case}&step={link.step}"
        f"&input={_packed(link.text)}{extras and extras + '&end'}"
    )
    if link.code and (len(fragment) > LONGEST or len(link.code) > _LONGEST_CODE):
        raise LinkError(tr("This code and its input are too large for a link. Send them as files."))
    if len(fragment) > LONGEST:
        raise LinkError(tr("This input is too large for a link. Send it as a file instead."))
    return fragment


def decode(fragment: str) -> Link | None:
    """None if the fragment is not meant as a share link."""
    if not fragment.startswith("v="):
        return None
    if len(fragment) > LONGEST:
        raise LinkError(tr("This link is too long: a link has at most 100,000 characters."))
    version = re.match(r"v=([0-9]{1,9})&", fragment)
    if version and int(version[1]) > VERSION:
        raise LinkError(
            tr("This link is from a newer version of Rollwork. Try reloading the page.")
        )
    # What follows is a sentence's full stop, or a tracker. A cut shows in the checksum or `end`.
    parts = _FRAGMENT.match(fragment)
    if not parts or not (fragment.startswith("v=1") or parts["end"]):
        raise LinkError(_CUT)
    place = int(parts["case"]), int(parts["step"])
    states = _unpacked(parts["states"]) if parts["states"] else ""
    code = _unpacked(parts["code"]) if parts["code"] else ""
    if len(code) > _LONGEST_CODE:
        raise LinkError(tr("This link holds more than 200 kB of code, which is over the limit."))
    extras = parts["view"] or "", parts["mistake"] or "", states, parts["language"] or "", code
    return Link(parts["problem"], _unpacked(parts["input"]), *place, *extras)


def named_problem(fragment: str) -> str | None:
    """The id in `problem=ID`, without whatever was stuck to its end."""
    named = re.match(r"problem=([a-z0-9-]*)", fragment)
    return named[1].rstrip("-") if named else None


def _packed(text: str) -> str:
    packed = zlib.compress(text.encode(errors="replace"))
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def _unpacked(data: str) -> str:
    inflater = zlib.decompressobj()
    # A `_` or `-` after a link reads as more data, and one such letter alone makes no byte.
    data = data[:-1] if len(data) % 4 == 1 else data
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(data + "=="), MAX_BYTES + 1)
        text = content.decode() if inflater.eof else None
    except (ValueError, zlib.error):
        raise LinkError(_CUT) from None
    if len(content) > MAX_BYTES:
        raise LinkError(tr("This link holds more than 10 MB of input, which is over the limit."))
    if text is None:
        raise LinkError(_CUT)
    return text
