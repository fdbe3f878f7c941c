"""The few SVG shapes that every picture is made of.

Colours are names of CSS variables, and go in presentation attributes because the site's content
security policy forbids inline styles. Nothing has an id, because pictures share a page.
"""

import html
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rollwork.sentences import Sentence, translated

Point = tuple[float, float]

FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif"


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

    def inset(self, margin: float) -> "Box":
        left, top, width, height = self
        return Box(left + margin, top + margin, width - 2 * margin, height - 2 * margin)

    def within(self, other: "Box") -> "Box":
        """The part that two boxes share, which may have no area."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, max(right - left, 0), max(bottom - top, 0))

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
    differ from the last frame. Geometric precision spares the browser a new font for every size
    at which a turning face is seen."""
    layers = "</g>\n<g>".join(parts)
    return (
        f'<svg viewBox="0 0 {size[0]} {size[1]}" role="img" font-family="{FONT}"'
        f' aria-label="{escape(translated(label))}" text-anchor="middle" stroke-linejoin="round"'
        f' stroke-linecap="round" text-rendering="geometricPrecision">\n<g>{layers}</g>\n</svg>'
    )


def group(attributes: str, *parts: str) -> str:
    return f"<g {attributes}>{''.join(parts)}</g>"


def faded(opacity: float, part: str) -> str:
    if opacity >= 1:
        return part
    return group(f'opacity="{opacity:.2f}"', part) if opacity > 0 and part else ""


@lru_cache(maxsize=128)
def placed(at: Point, scale: float = 1) -> str:
    """The attribute that puts a shape's origin at a point."""
    return f'transform="translate({at[0]:.1f} {at[1]:.1f}) scale({scale:.3f})"'


@lru_cache(maxsize=256)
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


@lru_cache(maxsize=256)
def rect(box: Box, attributes: str, radius: float = 0) -> str:
    return (
        f'<rect x="{box.left:.1f}" y="{box.top:.1f}" width="{box.width:.1f}"'
        f' height="{box.height:.1f}" rx="{radius:.3g}" {attributes}/>'
    )


def circle(at: Point, radius: float, attributes: str) -> str:
    return f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius:.1f}" {attributes}/>'


def boxes(areas: Iterable[Box]) -> str:
    """The outline of any number of rectangles."""
    return "".join([f"M{x:.1f} {y:.1f}h{w:.1f}v{h:.1f}h{-w:.1f}z" for x, y, w, h in areas])
