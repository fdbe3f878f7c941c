"""A die in three dimensions.

Space has x to the east, y to the north and z up, and a cell is one unit wide. A *side* is a
direction, indexed as the fields of `Die` are. The projection is oblique, which keeps rows
level, and parallel, so a face is a flat drawing, 100 units square about its centre, under one
affine transform.
"""

from collections.abc import Iterator
from functools import cache
from math import atan2, cos, pi, sin
from typing import NamedTuple

from rollwork.drawing.marks import differs
from rollwork.drawing.svg import Box, Point, dots, group, line, paint, path
from rollwork.drawing.text import abridged, text
from rollwork.machines.colours import Colour
from rollwork.machines.die import OFFSETS, Die, Face, Move
from rollwork.problems.scenes import differ

Vector = tuple[float, float, float]

NORMALS: tuple[Vector, ...] = ((0, 0, 1), (0, 0, -1), (0, 1, 0), (0, -1, 0), (1, 0, 0), (-1, 0, 0))
IN_VIEW = {0: "top", 3: "front", 4: "right"}
LIGHT: Vector = (-0.2, -0.45, 0.87)
ROUNDING = 0.06
FACE = Box(-44, -44, 88, 88)
PIPS: dict[Face, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def plus(a: Vector, b: Vector, times: float = 1) -> Vector:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


class Camera(NamedTuple):
    origin: Point
    """Where the middle of the die's cell is in the picture."""
    scale: float
    across: Vector
    down: Vector

    def offset(self, vector: Vector) -> Point:
        (_, scale, (a, b, c), (d, e, f)), (x, y, z) = self, vector
        return scale * (a * x + b * y + c * z), scale * (d * x + e * y + f * z)

    def project(self, point: Vector) -> Point:
        x, y = self.offset(point)
        return self.origin[0] + x, self.origin[1] + y

    def sees(self, normal: Vector) -> bool:
        return dot(normal, cross(self.down, self.across)) > 0.005


def from_the_front(origin: Point, scale: float) -> Camera:
    """The usual picture of a cube: its front is square, and north slants away."""
    return Camera(origin, scale, (1, 0.37, 0), (0, -0.46, -1))


def from_above(origin: Point, scale: float) -> Camera:
    """For a map: its cells stay square, and the die leans clear of its neighbours' numbers."""
    return Camera(origin, scale, (1, 0, -0.32), (0, -1, -0.36))


class Pose(NamedTuple):
    """A die that stood on the cell (0, 0), and has gone some part of the way through a roll."""

    move: Move = "N"
    progress: float = 0
    on_the_spot: bool = False

    def turn(self, vector: Vector) -> Vector:
        dx, dy = OFFSETS[self.move]
        x, y, z = vector
        angle = self.progress * pi / 2
        ahead = x * dx + y * dy
        gain = ahead * (cos(angle) - 1) + z * sin(angle)
        return x + dx * gain, y + dy * gain, z * cos(angle) - ahead * sin(angle)

    def carry(self, point: Vector) -> Vector:
        dx, dy = OFFSETS[self.move]
        pivot: Vector = (dx / 2, dy / 2, 0)
        x, y, z = plus(pivot, self.turn(plus(point, pivot, -1)))
        if self.on_the_spot:
            slip = self._replace(on_the_spot=False).carry((0, 0, 0.5))
            return x - slip[0], y - slip[1], z
        return x, y, z


AT_REST = Pose()


def marking(value: Face | str, pips: bool, at: Point = (0, 0), size: float = 100) -> str:
    """The pips or the numeral of a face that is `size` wide."""
    if pips and isinstance(value, int) and value in PIPS:
        spots = [(at[0] + x * size / 4, at[1] + y * size / 4) for x, y in PIPS[value]]
        return dots(spots, "pip", size * (0.125 if value == 1 else 0.092))
    return text(at, abridged(value, 5), 0.62 * size, "pip", bold=True, room=0.8 * size)


def ground(value: Face, plain: str = "die") -> str:
    """The colour under a face's marking. A painted face has its letter too."""
    return f"paint-{value.name.lower()}" if isinstance(value, Colour) else plain


def _upright(normal: Vector) -> Vector:
    return (0, 1, 0) if abs(normal[2]) > 0.5 else (0, 0, 1)


def _up(die: Die, side: int, pips: bool, pose: Pose) -> Vector:
    """Which way is up for the marking on a side, before the die is posed."""
    if pips:
        # Pips are fixed to the die: each pattern points at its face's lowest neighbour.
        around = [other for other in range(6) if other // 2 != side // 2]
        return NORMALS[min(around, key=die.__getitem__)]
    # A numeral swivels as the die rolls, so that it is upright in every still.
    normal = NORMALS[side]
    start = _upright(normal)
    if not pose.progress or _destination(side, pose.move) not in IN_VIEW:
        return start
    end = Pose(pose.move, -1).turn(_upright(NORMALS[_destination(side, pose.move)]))
    if side not in IN_VIEW:
        return end
    sideways = cross(normal, start)
    angle = atan2(dot(end, sideways), dot(end, start)) * pose.progress
    return plus(plus((0, 0, 0), start, cos(angle)), sideways, sin(angle))


@cache
def _destination(side: int, move: Move) -> int:
    return Die(*range(6)).roll(move).index(side)


def _squares(camera: Camera, pose: Pose, half: float, *, seen: bool) -> Iterator[str]:
    """A cube's outline, as the three faces that are `seen`, or else as their shadows below it.

    All three wind the same way, so that one fill covers them without holes.
    """
    centre = pose.carry((0, 0, 0.5))
    if not seen:
        centre = centre[0], centre[1], 0
    x, y = camera.project(centre)
    axes = [pose.turn(NORMALS[side]) for side in (0, 2, 4)]
    offsets = [camera.offset(axis if seen else (axis[0], axis[1], 0)) for axis in axes]
    for index, axis in enumerate(axes):
        (nx, ny), (ux, uy), (vx, vy) = offsets[index], offsets[index - 1], offsets[index - 2]
        out = 1 if (camera.sees(axis) if seen else axis[2] > 0) else -1
        cx, cy = x + half * out * nx, y + half * out * ny
        ax, ay = half * (ux + vx), half * (uy + vy)
        bx, by = half * out * (vx - ux), half * out * (vy - uy)
        corners = (cx - ax, cy - ay), (cx + bx, cy + by), (cx + ax, cy + ay), (cx - bx, cy - by)
        yield line(corners) + "z"


def cube(
    die: Die,
    camera: Camera,
    pose: Pose = AT_REST,
    *,
    pips: bool,
    unknown: int | None = None,
    other: Die | None = None,
) -> str:
    """A die and its shadow. The side `unknown` shows a question mark, and any that is not as on
    the `other` run's die is marked."""
    # A smaller cube under a thick round stroke is exactly the outline of a rounded one.
    body = "".join(_squares(camera, pose, 0.5 - ROUNDING, seen=True))
    shadow = "".join(_squares(camera, pose, 0.47, seen=False))
    edge = 2 * ROUNDING * camera.scale
    parts = [
        # Faint layers of growing size stand in for a blur, which would need a filter with an id.
        path(shadow, paint("shadow", "shadow", spread * edge) + ' opacity=".06"')
        for spread in (0.4, 0.9, 1.5, 2.2)
    ]
    parts.append(path(body, paint("", "die-outline", edge + 3)))
    parts.append(path(body, paint("die-edge", "die-edge", edge)))
    centre = pose.carry((0, 0, 0.5))
    for side, value in enumerate(die):
        normal = pose.turn(NORMALS[side])
        if not camera.sees(normal):
            continue
        up = pose.turn(_up(die, side, pips and value in PIPS, pose))
        square = pose.turn(_upright(NORMALS[side]))
        middle = camera.project(plus(centre, normal, 0.5))
        name = IN_VIEW.get(_destination(side, pose.move) if pose.progress > 0.5 else side)
        # Full shade would turn blue paint grey.
        shade = (0.12 if isinstance(value, Colour) else 0.36) * (0.87 - dot(normal, LIGHT))
        named = f'data-face="{name}" data-pips="{value}"' if name and side != unknown else ""
        plane = _plane(camera, middle, normal, square)
        blank = _blank_face(plane, ground(value), shade)
        if other and differ(other[side], value):
            blank += group(plane, differs(FACE, f"face {side}", 5))
        marks = marking("?" if side == unknown else value, pips)
        parts.append(group(named, blank, group(_plane(camera, middle, normal, up), marks)))
    return "".join(parts)


def _plane(camera: Camera, middle: Point, normal: Vector, up: Vector) -> str:
    (a, b), (c, d) = camera.offset(cross(up, normal)), camera.offset(up)
    return (
        f'transform="matrix({a / 100:.3f} {b / 100:.3f} {-c / 100:.3f} {-d / 100:.3f}'
        f' {middle[0]:.1f} {middle[1]:.1f})"'
    )


def _blank_face(plane: str, colour: str, shade: float) -> str:
    square = f'<rect x="-44" y="-44" width="88" height="88" rx="10" {plane}'
    shaded = f'{paint("die-shade")} opacity="{max(shade, 0):.2f}"'
    return f"{square} {paint(colour)}/>{square} {shaded}/>"
