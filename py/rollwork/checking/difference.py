"""Where two outputs first differ, cut down to what fits on a screen."""

from os.path import commonprefix
from typing import NamedTuple

from rollwork.checking.verdicts import trimmed

_LINES_AROUND = 6
_CHARACTERS_AROUND = 600
_VISIBLE = str.maketrans({" ": "·", "\t": "→", "\r": "␍", "\u00a0": "⍽", "\n": "↵\n"})


class Excerpt(NamedTuple):
    before: str
    marked: str
    """The first word or space that differs; empty where this output has ended."""
    after: str


class Difference(NamedTuple):
    line: int
    column: int
    expected: Excerpt
    got: Excerpt


def first_difference(expected: str, got: str, *, show_whitespace: bool) -> Difference | None:
    expected, got = trimmed(expected), trimmed(got)
    if expected == got:
        return None
    same = commonprefix([expected, got])
    at = len(same)
    return Difference(
        same.count("\n") + 1,
        at - same.rfind("\n"),
        _excerpt(expected, at, show_whitespace),
        _excerpt(got, at, show_whitespace),
    )


def opening(text: str) -> str:
    """The start of a text that may be too long to show."""
    shown = "\n".join(text[: 10 * _CHARACTERS_AROUND].split("\n")[: 20 * _LINES_AROUND])
    return text if shown == text else shown + "\n…"


def harmless(text: str) -> str:
    """Another program's text, without the control characters that a terminal would obey, and
    those that cannot be seen or that turn a line round."""
    spaces = "\n\t\N{IDEOGRAPHIC SPACE}"
    text = text.replace("\r\n", "\n")
    return "".join(c if c.isprintable() or c in spaces else f"<U+{ord(c):04X}>" for c in text)


def _excerpt(text: str, at: int, show_whitespace: bool) -> Excerpt:
    rest = text[at : at + _CHARACTERS_AROUND]
    marked = rest[:1] if rest[:1].isspace() or not rest else rest.split(None, 1)[0]
    before = "\n".join(text[max(0, at - _CHARACTERS_AROUND) : at].split("\n")[-_LINES_AROUND:])
    after = "\n".join(rest[len(marked) :].split("\n")[:_LINES_AROUND])
    start, end = at - len(before), at + len(marked) + len(after)
    lead = "" if not start else "…\n" if text[start - 1] == "\n" else "…"
    tail = "" if end == len(text) else "\n…" if text[end] == "\n" else "…"
    if show_whitespace:
        before, after = before.translate(_VISIBLE), after.translate(_VISIBLE)
    marked = "".join(c if c.isprintable() or c.isspace() else f"<U+{ord(c):04X}>" for c in marked)
    return Excerpt(lead + before, marked.translate(_VISIBLE), after + tail)
