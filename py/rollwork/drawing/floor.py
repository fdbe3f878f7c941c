"""What a die rolls on: an endless floor with coordinates, or a bounded map of numbers.

The camera's origin is the middle of one cell, `home`, and every cell is measured from there, so
that coordinates stay small however far the die has gone.
"""

from collections.abc import Iterable, Sequence
from math import ceil, floor, hypot
from typing import NamedTuple

from rollwork.drawing.cube import Camera
from rollwork.drawing.svg import (
    Box,
    Point,
    badge,
    circle,
    dots,
    group,
    line,
    paint,
    path,
    rect,
    text,
)
from rollwork.machines.die import OFFSETS, Cell, Move
from rollwork.sentences import tr, translated

Grid = Sequence[Sequence[int]]

TRAIL = 60
"""How many of the latest cells the trail shows."""


class Floor(NamedTuple):
    camera: Camera
    home: Cell
    window: Box
    east: Point
    north: Point
    """One cell's step in the picture."""

    def point(self, x: float, y: float) -> Point:
        x, y = x - self.home[0], y - self.home[1]
        origin, east, north = self.camera.origin, self.east, self.north
        return origin[0] + x * east[0] + y * north[0], origin[1] + x * east[1] + y * north[1]

    def cell_at(self, point: Point) -> Point:
        x, y = point[0] - self.camera.origin[0], point[1] - self.camera.origin[1]
        (a, b), (c, d) = self.east, self.north
        area = a * d - b * c
        return self.home[0] + (x * d - y * c) / area, self.home[1] + (y * a - x * b) / area

    def in_view(self, grid: Grid | None) -> tuple[range, range]:
        """The x and the y of every cell that may show."""
        view = inside_rulers(self.window)
        left, top, right, bottom = view.left, view.top, view.right, view.bottom
        west, east = self.cell_at((left, top))[0], self.cell_at((right, bottom))[0]
        south, north = self.cell_at((left, bottom))[1], self.cell_at((right, top))[1]
        if grid is not None:
            west, east = max(west, 0), min(east, len(grid[0]) - 1)
            south, north = max(south, 1 - len(grid)), min(north, 0)
        return range(floor(west), ceil(east) + 1), range(floor(south), ceil(north) + 1)

    def flat(self, *parts: str) -> str:
        """Lays shapes measured in cells on the floor. Cell `home` spans 0 to 1 both ways."""
        (a, b), (c, d) = self.east, self.north
        x, y = self.point(self.home[0] - 0.5, self.home[1] - 0.5)
        return group(f'transform="matrix({a:.2f} {b:.2f} {c:.2f} {d:.2f} {x:.1f} {y:.1f})"', *parts)

    def squares(self, cells: Iterable[Cell]) -> str:
        home_x, home_y = self.home
        return "".join([f"M{x - home_x} {y - home_y}h1v1h-1z" for x, y in cells])


def floor_under(camera: Camera, home: Cell, window: Box) -> Floor:
    return Floor(camera, home, window, camera.offset((1, 0, 0)), camera.offset((0, 1, 0)))


def inside_rulers(window: Box) -> Box:
    return Box(window.left + 60, window.top, window.width - 60, window.height - 28)


def tiles(ground: Floor, grid: Grid | None, lit: frozenset[Cell]) -> str:
    xs, ys = ground.in_view(grid)
    left, low = xs.start - ground.home[0], ys.start - ground.home[1]
    whole = f"M{left} {low}h{len(xs)}v{len(ys)}h{-len(xs)}z"
    rules = [f"M{left + x} {low}v{len(ys)}" for x in range(len(xs) + 1)]
    rules += [f"M{left} {low + y}h{len(xs)}" for y in range(len(ys) + 1)]
    parts = [path(whole, paint("tile"))]
    if grid is None:
        axes = [(0, y) for y in ys if 0 in xs] + [(x, 0) for x in xs if 0 in ys]
        parts.append(path(ground.squares(axes), paint("tile-dark")))
    parts.append(path("".join(rules), paint("", "tile-line", 0.016)))
    if grid is not None:
        parts.append(path(whole, paint("", "line-strong", 0.03)))
    if lit:
        region = ground.squares((x, y) for x in xs for y in ys if (x, y) in lit)
        parts.append(path(region, paint("highlight", "note", 0.03)))
    return rect(ground.window, paint("sunken")) + ground.flat(*parts)


def origin(ground: Floor) -> str:
    at = ground.point(0, 0)
    if not ground.window.holds(at, ground.camera.scale):
        return ""
    ring = circle((0.5 - ground.home[0], 0.5 - ground.home[1]), 0.3, paint("tile", "muted", 0.025))
    return ground.flat(ring) + text(at, "0, 0", 14, "muted", bold=True)


def numbers(ground: Floor, grid: Grid) -> str:
    xs, ys = ground.in_view(grid)
    size = 0.32 * ground.camera.scale
    view, parts = inside_rulers(ground.window), []
    for y in ys:
        row = grid[-y]
        for x in xs:
            at = ground.point(x, y)
            if view.holds(at, size / 2):
                value = row[x]
                parts.append(
                    f'<text x="{at[0]:.1f}" y="{at[1] + 0.35 * size:.1f}">{value}</text>'
                    if 0 <= value < 100
                    else text(at, value, size, room=2 * size)
                )
    return group(f'font-size="{size:.1f}" font-weight="600" {paint("ink")}', *parts)


def trail(ground: Floor, cells: Sequence[Cell], tip: Point, *, faint: bool) -> str:
    """The way through `cells`, and on to `tip`."""
    points = [ground.point(*cell) for cell in cells]
    outline = line([*points, ground.point(*tip)])
    if faint:
        return path(outline, paint("", "accent", 9) + ' opacity=".2"')
    return path(outline, paint("", "accent", 3.5) + ' opacity=".7"') + dots(points, "accent", 4.5)


def arrow(ground: Floor, at: Point, move: Move) -> str:
    """An arrowhead on the floor, just beyond the edge that the die will cross next."""
    dx, dy = OFFSETS[move]
    corners = [
        ground.point(at[0] + dx * ahead - dy * aside, at[1] + dy * ahead + dx * aside)
        for ahead, aside in ((0.58, -0.22), (0.82, 0), (0.58, 0.22))
    ]
    return path(line(corners) + "z", paint("accent", "accent", 2))


def barrier(ground: Floor, move: Move) -> str:
    """The edge of `home` that refused a move."""
    (dx, dy), (x, y) = OFFSETS[move], ground.home
    ends = [ground.point(x + dx * 0.56 - dy * way, y + dy * 0.56 + dx * way) for way in (-1.1, 1.1)]
    return path(line(ends), paint("", "error", 6))


def rulers(ground: Floor, grid: Grid | None, here: Cell) -> str:
    """Names each column where it enters the view from the south, and each row from the west."""
    xs, ys = ground.in_view(grid)
    window, view = ground.window, inside_rulers(ground.window)
    home_x, home_y = ground.home
    margins = f"M{window.left} {window.top}H{view.left}V{view.bottom}H{view.right}"
    parts = [path(f"{margins}V{window.bottom}H{window.left}z", paint("sunken"))]
    for x in xs:
        y = home_y + (view.bottom - ground.point(x, home_y)[1]) / ground.north[1]
        across, down = ground.point(x, y if grid is None else max(y, 0.4 - len(grid)))
        if view.left + 12 < across < view.right - 20:
            words = f"x = {x}" if grid is None else tr("col {column}", column=x)
            parts.append(_tag((across - 8, down + 14), words, x == here[0]))
    for y in ys:
        along = home_x + (view.left - ground.point(home_x, y)[0]) / ground.east[0]
        across, down = ground.point(along if grid is None else max(along, -0.72), y)
        if view.top + 16 < down < view.bottom - 4:
            words = f"y = {y}" if grid is None else tr("row {row}", row=-y)
            parts.append(_tag((across - 30, down - 4), words, y == here[1]))
    return "".join(parts)


def _tag(at: Point, words: str, current: bool) -> str:
    words = translated(words).replace("-", "−")
    if not current:
        return text(at, words, 12.5, "muted", room=56)
    return badge(Box(at[0] - 27, at[1] - 10, 54, 20), words, 12.5)


def compass(ground: Floor, heading: Move | None) -> str:
    x, y = ground.window.right - 44, ground.window.top + 44
    parts = [circle((x, y), 36, paint("surface", "line"))]
    for move, (dx, dy) in OFFSETS.items():
        across, down = ground.camera.offset((dx, dy, 0))
        length = hypot(across, down)
        across, down = across / length, down / length
        needle = [
            (x - 3.5 * down, y + 3.5 * across),
            (x + 17 * across, y + 17 * down),
            (x + 3.5 * down, y - 3.5 * across),
        ]
        strong = move == (heading or "N")
        colour = "muted" if not strong else "accent" if heading else "ink"
        parts += [
            path(line(needle), paint(colour if strong else "line-strong")),
            text((x + 26 * across, y + 26 * down), move, 12.5, colour, bold=strong),
        ]
    return "".join(parts)
