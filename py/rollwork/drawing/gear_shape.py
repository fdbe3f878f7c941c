"""One gear, about the origin. Angles are in degrees, clockwise from 12 o'clock.

Neighbours stand `PITCH` apart, tip to tip, since it is their facing teeth that are compared. No
part of a gear reaches half way to the next, so teeth clear each other at any angle.
"""

from functools import lru_cache
from math import cos, radians, sin

from rollwork.drawing.svg import Point, circle, dots, group, line, paint, path, placed, text
from rollwork.machines.gears import POLE_NAMES, TEETH, Gear, Spin, pole, poles

PITCH = 180
TOOTH_ANGLE = 360 // TEETH
TOOTH = (-19, -55), (-16.5, -73), (-12.5, -87), (12.5, -87), (16.5, -73), (19, -55)
POLE_COLOURS = "north", "south"
INKS = "on-north", "on-south"


def polar(radius: float, angle: float) -> Point:
    return radius * sin(radians(angle)), -radius * cos(radians(angle))


@lru_cache(maxsize=32)
def wheel(gear: Gear, number: int, angle: float) -> str:
    """The gear turned by `angle`, with its letters upright."""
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
    letters = [
        text(polar(73.5, angle + tooth * TOOTH_ANGLE), POLE_NAMES[bit], 22, INKS[bit], bold=True)
        for tooth, bit in enumerate(map(int, poles(gear)))
    ]
    return group(
        f'transform="rotate({angle:.1f})"',
        *teeth,
        circle((0, 0), 61, paint("metal", "metal-edge", 2)),
        circle((0, 0), 46, paint("metal-web")),
        dots(rivets, "metal-edge", 2),
    ) + group('pointer-events="none"', *letters)


def hub(number: int, driven: bool) -> str:
    disc = paint("accent", "accent", 2) if driven else paint("surface", "metal-edge", 2)
    colour = "on-accent" if driven else "ink"
    return circle((0, 0), 24, disc) + text((0, 0), number, 26, colour, bold=True, room=37)


@lru_cache(maxsize=16)
def arrow(spin: Spin, colour: str, width: float, radius: float = 35) -> str:
    """An arc over the top that points the way of `spin`."""
    (x, y), head = polar(radius, -125 * spin), 1.25 * width + 1.2
    end_x, end_y = polar(radius, 105 * spin)
    arc = f"M{x:.1f} {y:.1f}A{radius} {radius} 0 1 {int(spin > 0)} {end_x:.1f} {end_y:.1f}"
    tip = end_x - 0.7 * head * spin, end_y + 1.7 * head
    corners = [polar(radius - head, 105 * spin), tip, polar(radius + head, 105 * spin)]
    return path(arc, paint("", colour, width)) + path(line(corners) + "z", paint(colour, colour))


def lit_tooth(tooth: int) -> str:
    """A ring around the tooth that is at a position now."""
    turned = f' transform="rotate({tooth * TOOTH_ANGLE})" pointer-events="none"'
    outline = line([(-18.5, -59), *TOOTH[1:-1], (18.5, -59)])
    return "".join(path(outline, paint("", *pen) + turned) for pen in (("glow", 7), ("ink", 2)))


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
