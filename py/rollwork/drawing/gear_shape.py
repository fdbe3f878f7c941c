"""One gear, about the origin. Angles are in degrees, clockwise from 12 o'clock.

Neighbours stand `PITCH` apart, tip to tip, since it is their facing teeth that are compared. No
part of a gear reaches half way to the next, so teeth clear each other at any angle.
"""

from functools import cache, lru_cache
from math import cos, radians, sin

from rollwork.drawing.marks import differs, sign
from rollwork.drawing.svg import Box, Point, circle, dots, group, line, paint, path, placed, rect
from rollwork.drawing.text import text
from rollwork.machines.gears import TEETH, Gear, Pole, Spin, pole, poles

PITCH = 180
TOOTH_ANGLE = 360 // TEETH
TOOTH = (-19, -55), (-16.5, -73), (-12.5, -87), (12.5, -87), (16.5, -73), (19, -55)
SMALLER = ' transform="scale(.8)"'
TIP = Box(-19, -90, 38, 31)
POLE_COLOURS = "north", "south"
LETTERS = (
    "m-5.5 7.5v-15l11 15v-15",
    "m5 -5.5c-2 -3.5 -10 -3 -10 1.5c0 5 10.4 2.6 10.4 7.8c0 4.6 -8.4 5.2 -10.8 1.4",
)
"""N and S as strokes about a point: text that moves in every frame is slow to lay out."""


def polar(radius: float, angle: float) -> Point:
    return radius * sin(radians(angle)), -radius * cos(radians(angle))


@lru_cache(maxsize=32)
def _body(gear: Gear, number: int) -> str:
    outline = line(TOOTH) + "z"
    teeth = [
        path(
            outline,
            f'data-pick="flip {number} {tooth}" transform="rotate({tooth * TOOTH_ANGLE})" '
            + paint(POLE_COLOURS[pole(gear, tooth)], "metal-edge", 2),
        )
        for tooth in range(TEETH)
    ]
    rivets = [polar(53, (tooth + 0.5) * TOOTH_ANGLE) for tooth in range(TEETH)]
    rim = circle((0, 0), 61, paint("metal", "metal-edge", 2))
    web = circle((0, 0), 46, paint("metal-web"))
    return "".join([*teeth, rim, web, dots(rivets, "metal-edge", 2)])


@lru_cache(maxsize=4)
def _letter_places(angle: float) -> list[str]:
    places = [polar(73.5, angle + tooth * TOOTH_ANGLE) for tooth in range(TEETH)]
    return [f"M{x:.1f} {y:.1f}" for x, y in places]


@lru_cache(maxsize=32)
def wheel(gear: Gear, number: int, angle: float) -> str:
    """The gear turned by `angle`, with its letters upright."""
    north = south = ""
    for place, bit in zip(_letter_places(angle), poles(gear), strict=True):
        if bit == "0":
            north += place + LETTERS[0]
        else:
            south += place + LETTERS[1]
    letters = path(north, paint("", "on-north", 3.2)), path(south, paint("", "on-south", 3.2))
    turned = group(f'transform="rotate({angle:.1f})"', _body(gear, number))
    return turned + group('pointer-events="none"', *letters)


def differing_teeth(gear: Gear, other: Gear) -> str:
    return "".join(
        group(f'transform="rotate({tooth * TOOTH_ANGLE})"', differs(TIP, f"tooth {tooth}", 4.5))
        for tooth in range(TEETH)
        if pole(gear, tooth) != pole(other, tooth)
    )


@lru_cache(maxsize=16)
def contact(left: Pole, right: Pole, scale: float) -> str:
    """Whether two poles were alike, between their names if the gears leave room."""
    if scale < 0.7:
        return sign((0, 0), 5 + 12 * scale, equal=left == right, strong=left != right)
    return group(
        placed((0, 0), scale),
        rect(Box(-36, -13, 72, 26), paint("surface", "line-strong"), 13),
        path(f"M-29 0{LETTERS[left]}M29 0{LETTERS[right]}", paint("", "ink", 2.4) + SMALLER),
        sign((0, 0), 13, equal=left == right, strong=left != right),
    )


@lru_cache(maxsize=32)
def hub(number: int, driven: bool) -> str:
    disc = paint("accent", "accent", 2) if driven else paint("surface", "metal-edge", 2)
    colour = "on-accent" if driven else "ink"
    return circle((0, 0), 24, disc) + text((0, 0), number, 26, colour, bold=True, room=42)


@lru_cache(maxsize=16)
def arrow(spin: Spin, colour: str, width: float, radius: float = 35) -> str:
    """An arc over the top that points the way of `spin`."""
    (x, y), head = polar(radius, -125 * spin), 1.25 * width + 1.2
    end_x, end_y = polar(radius, 105 * spin)
    arc = f"M{x:.1f} {y:.1f}A{radius} {radius} 0 1 {int(spin > 0)} {end_x:.1f} {end_y:.1f}"
    tip = end_x - 0.7 * head * spin, end_y + 1.7 * head
    corners = [polar(radius - head, 105 * spin), tip, polar(radius + head, 105 * spin)]
    return path(arc, paint("", colour, width)) + path(line(corners) + "z", paint(colour, colour))


@cache
def lit_tooth(tooth: int) -> str:
    """A ring around the tooth that is at a position now."""
    turned = f' transform="rotate({tooth * TOOTH_ANGLE})" pointer-events="none"'
    outline = line([(-18.5, -59), *TOOTH[1:-1], (18.5, -59)])
    return "".join(path(outline, paint("", *pen) + turned) for pen in (("glow", 7), ("ink", 2)))


@lru_cache(maxsize=32)
def handles(number: int, radius: float, y: float) -> str:
    """The two targets that turn a gear by hand."""
    targets = [
        group(
            f'data-pick="turn {number} {spin}" {placed((spin * (radius + 3), y), radius / 17)}',
            circle((0, 0), 17, paint("sunken", "line-strong")),
            arrow(spin, "muted", 1.8, 8),
        )
        for spin in (-1, 1)
    ]
    return group('data-play=""', *targets)
