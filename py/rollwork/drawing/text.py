"""Text that keeps to its place in any language. This is where a sentence is translated, so
a cache may take text that is translated already, but never a sentence."""

import re
from functools import lru_cache
from unicodedata import east_asian_width

from rollwork.drawing.svg import Box, Point, escape, paint, rect
from rollwork.sentences import translated

BOLD_WIDTH = 1.12
LETTER_WIDTH = 0.6
"""A generous average, in ems: text cannot be measured without a browser."""
_WORD = r"\s*(?:[^\s\u2e80-\u9fff\uff00-\uffef]+|\S)[、。，：；！？）」]*"
"""Chinese and Japanese break after any character, but not before closing punctuation. It is slow
to compile, so that waits until some text is wrapped."""


def text(
    at: Point,
    words: object,
    size: float,
    colour: str = "ink",
    *,
    bold: bool = False,
    anchor: str = "",
    room: float = 0,
    halo: str = "",
) -> str:
    """A line of text, centred on a point unless anchored, and shrunk to fit any `room` given."""
    return _text(at, translated(words), size, colour, bold, anchor, room, halo)


@lru_cache(maxsize=256)
def _text(
    at: Point, shown: str, size: float, colour: str, bold: bool, anchor: str, room: float, halo: str
) -> str:
    if room:
        size = min(size, room / (width_of(shown, BOLD_WIDTH if bold else 1) or 1))
    return (
        f'<text x="{at[0]:.1f}" y="{at[1] + 0.35 * size:.1f}" font-size="{size:.1f}" '
        + (paint(colour, halo, 3.5) + ' paint-order="stroke"' if halo else paint(colour))
        + (' font-weight="700"' if bold else "")
        + (f' text-anchor="{anchor}"' if anchor else "")
        + f">{escape(shown)}</text>"
    )


def badge(box: Box, words: object, size: float) -> str:
    """Bold text that is fitted into a filled shape with round ends."""
    label = text(box.centre, words, size, "on-accent", bold=True, room=box.width - box.height / 3)
    return rect(box, paint("accent"), box.height / 2) + label


def width_of(words: str, size: float) -> float:
    wide = 0 if words.isascii() else sum(east_asian_width(letter) in "WF" for letter in words)
    return size * (wide + LETTER_WIDTH * (len(words) - wide))


def abridged(value: object, letters: int = 9) -> str:
    """Cut to the width of so many Latin letters."""
    words, room = translated(value), letters * LETTER_WIDTH + 1e-9
    kept = words[:letters]
    while width_of(kept + "…" * (kept != words), 1) > room and kept:
        kept = kept[:-1]
    return kept + "…" * (kept != words)


def wrapped(words: object, size: float, room: float) -> list[str]:
    lines = [""]
    for word in re.findall(_WORD, translated(words)):
        for piece in [word] if width_of(word.strip(), size) <= room else word:
            if lines[-1] and width_of(lines[-1] + piece, size) > room:
                lines.append("")
            lines[-1] = (lines[-1] + piece).lstrip()
    return lines


def block(box: Box, words: object, size: float, colour: str = "ink", anchor: str = "") -> str:
    """Text that is wrapped from the top of a box, and shrunk until it fits."""
    while len(lines := wrapped(words, size, box.width)) * 1.28 * size > box.height:
        size *= 0.92
    x = box.left if anchor else box.centre[0]
    return "".join(
        text((x, box.top + 1.28 * size * (row + 0.5)), each, size, colour, anchor=anchor)
        for row, each in enumerate(lines)
        if each
    )
