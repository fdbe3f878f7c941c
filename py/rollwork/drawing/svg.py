"""The few SVG shapes that every picture is made of.

Colours are names of CSS variables, and go in presentation attributes because the site's content
security policy forbids inline styles. Nothing has an id, because pictures share a page.
"""

import html
import re
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import east_asian_width

from rollwork.sentences import Sentence, translated

Point = tuple[float, float]

FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif"
LETTER_WIDTH = 0.6
"""A generous average, in ems: text cannot be measured without a browser."""
_WORD = re.compile(r"\s*(?:[^\s\u2e80-\u9fff\uff00-\uffef]+|\S)[、。，：；！？）」]*")
"""Chinese and Japanese break after any character, but not before closing punctuation."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, point: Point, margin: float = 0) -> bool:
        (x, y), (left, top, width, height) = point, self
        return -margin <= x - left <= width + margin and -margin <= y - top <= height + margin


def escape(words: str) -> str:
    if not words.isprintable():
        # XML has no way to write most control characters.
        words = "".join(letter if letter.isprintable() else " " for letter in words)
    return html.escape(words)


def picture(size: tuple[int, int], label: Sentence, parts: Iterable[str]) -> str:
    """Each part is a group on a line of its own, so that the page can replace only those that
    differ from the last frame."""
    layers = "".join([f"\n<g>{part}</g>" for part in parts])
    return (
        f'<svg viewBox="0 0 {size[0]} {size[1]}" role="img" font-family="{FONT}"'
        f' aria-label="{escape(translated(label))}" text-anchor="middle" stroke-linejoin="round"'
        f' stroke-linecap="round">{layers}\n</svg>'
    )


def group(attributes: str, *parts: str) -> str:
    return f"<g {attributes}>{''.join(parts)}</g>"


def faded(opacity: float, part: str) -> str:
    if opacity >= 1:
        return part
    return group(f'opacity="{opacity:.2f}"', part) if opacity > 0 and part else ""


def placed(at: Point, scale: float = 1) -> str:
    """The attribute that puts a shape's origin at a point."""
    return f'transform="translate({at[0]:.1f} {at[1]:.1f}) scale({scale:.3f})"'


def paint(fill: str = "", stroke: str = "", width: float = 1) -> str:
    filled = f'fill="var(--{fill})"' if fill else 'fill="none"'
    return f'{filled} stroke="var(--{stroke})" stroke-width="{width:.3g}"' if stroke else filled


def path(outline: str, attributes: str) -> str:
    return f'<path d="{outline}" {attributes}/>' if outline else ""


def line(points: Iterable[Point]) -> str:
    """The outline that joins some points."""
    return "M" + " ".join([f"{x:.1f} {y:.1f}" for x, y in points])


def dots(points: Iterable[Point], colour: str, radius: float) -> str:
    """Any number of discs in one element: each is the round cap of a line with no length."""
    outline = "".join([f"M{x:.1f} {y:.1f}h.01" for x, y in points])
    return path(outline, paint("", colour, 2 * radius))


def rect(box: Box, attributes: str, radius: float = 0) -> str:
    return (
        f'<rect x="{box.left:.1f}" y="{box.top:.1f}" width="{box.width:.1f}"'
        f' height="{box.height:.1f}" rx="{radius:.3g}" {attributes}/>'
    )


def circle(at: Point, radius: float, attributes: str) -> str:
    return f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius:.1f}" {attributes}/>'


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
    shown = translated(words)
    if room and width_of(shown, size) > room:
        size = room / width_of(shown, 1)
    return (
        f'<text x="{at[0]:.1f}" y="{at[1] + 0.35 * size:.1f}" font-size="{size:.1f}" '
        + (paint(colour, halo, 3.5) + ' paint-order="stroke"' if halo else paint(colour))
        + (' font-weight="700"' if bold else "")
        + (f' text-anchor="{anchor}"' if anchor else "")
        + f">{escape(shown)}</text>"
    )


def badge(box: Box, words: object, size: float, colour: str = "accent") -> str:
    """Bold text that is fitted into a filled shape with round ends."""
    label = text(box.centre, words, size, "on-accent", bold=True, room=box.width - box.height / 3)
    return rect(box, paint(colour), box.height / 2) + label


def width_of(words: str, size: float) -> float:
    wide = 0 if words.isascii() else sum(east_asian_width(letter) in "WF" for letter in words)
    return size * (wide + LETTER_WIDTH * (len(words) - wide))


def abridged(value: object, letters: int = 9) -> str:
    """Cut to the width of so many Latin letters."""
    words, room = translated(value), letters * LETTER_WIDTH
    kept = words[:letters]
    while width_of(kept + "…" * (kept != words), 1) > room and kept:
        kept = kept[:-1]
    return kept + "…" * (kept != words)


def wrapped(words: object, size: float, room: float) -> list[str]:
    lines = [""]
    for word in _WORD.findall(translated(words)):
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
    )


def matte(window: Box, radius: float = 0) -> str:
    """Paints out everything so far that lies outside `window`.

    A clip path would need an id, and a nested <svg> would be caught by the page's selectors.
    """
    left, top, width, height = window
    across, down, arc = width - 2 * radius, height - 2 * radius, f"a{radius} {radius} 0 0 1"
    return path(
        f"M-2000 -2000h5000v5000h-5000zM{left + radius} {top}h{across}{arc} {radius} {radius}"
        f"v{down}{arc} {-radius} {radius}h{-across}{arc} {-radius} {-radius}"
        f"v{-down}{arc} {radius} {-radius}z",
        paint("surface") + ' fill-rule="evenodd"',
    )
