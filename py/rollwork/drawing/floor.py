"""What a die rolls on: an endless floor with coordinates, or a bounded map of numbers.

Rows are level. The camera's origin is the middle of one cell, `home`, and every cell is measured
from there, so that coordinates stay small however far the die has gone.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, starmap
from math import ceil, floor
from typing import NamedTuple

from rollwork.drawing.cube import Camera
from rollwork.drawing.marks import differs
from rollwork.drawing.svg import Box, Point, boxes, circle, dots, group, line, paint, path, rect
from rollwork.drawing.text import abridged, text
from rollwork.machines.die import OFFSETS, Cell, Move
from rollwork.problems.scenes import differ

Grid = Sequence[Sequence[int]]

FAR = 10**6
"""A wrong solution's die can be further away than a float can say."""


def offset(cell: Cell, home: Cell) -> Cell:
    return max(-FAR, min(cell[0] - home[0], FAR)), max(-FAR, min(cell[1] - home[1], FAR))


class Floor(NamedTuple):
    camera: Camera
    home: Cell
    view: Box
    """Nothing of the floor is drawn outside this."""
    grid: Grid | None

    def near(self, x: float, y: float) -> Point:
        """The place in the picture that is so many cells from `home`."""
        (left, top), scale, across, down = self.camera
        return left + scale * (x + y * across[1]), top + scale * y * down[1]

    def level(self, y: float) -> float:
        """How many cells north of `home` a height in the picture is."""
        (_, top), scale, _, down = self.camera
        return (y - top) / scale / down[1]

    def point(self, cell: Cell) -> Point:
        return self.near(*offset(cell, self.home))

    def square(self, cell: Cell) -> Box:
        """A cell of a map."""
        (x, y), size = self.point(cell), self.camera.scale
        return Box(x - size / 2, y - size / 2, size, size)

    @property
    def shown(self) -> Box:
        """The part of the view that has tiles."""
        if not self.grid:
            return self.view
        left, top, size, _ = self.square((0, 0))
        return Box(left, top, size * len(self.grid[0]), size * len(self.grid)).within(self.view)

    def in_view(self) -> tuple[range, range]:
        """The x and the y of every cell that may show."""
        (left, _), scale, across, _ = self.camera
        view, (x, y) = self.view, self.home
        north, south = self.level(view.top), self.level(view.bottom)
        west = (view.left - left) / scale - north * across[1]
        east = (view.right - left) / scale - south * across[1]
        xs = range(x + floor(west + 0.5), x + ceil(east + 0.5))
        ys = range(y + floor(south + 0.5), y + ceil(north + 0.5))
        if self.grid:
            xs = range(max(xs.start, 0), min(xs.stop, len(self.grid[0])))
            ys = range(max(ys.start, 1 - len(self.grid)), min(ys.stop, 1))
        return xs, ys


def clipped(start: Point, end: Point, box: Box) -> str:
    """The outline of as much of a straight line as lies in a box.

    A clip path would need an id, and a nested <svg> would be caught by the page's selectors.
    """
    enters, leaves = 0.0, 1.0
    for a, b, low, span in zip(start, end, box[:2], box[2:], strict=True):
        if a != b:
            one, other = (low - a) / (b - a), (low + span - a) / (b - a)
            enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
        elif not low <= a <= low + span:
            return ""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    ends = (x + dx * enters, y + dy * enters), (x + dx * leaves, y + dy * leaves)
    return line(ends) if enters < leaves else ""


def tiles(ground: Floor, lit: frozenset[Cell]) -> str:
    (xs, ys), (home_x, home_y), shown = ground.in_view(), ground.home, ground.shown
    if not (xs and ys):
        return ""
    west, south = xs.start - home_x - 0.5, ys.start - home_y - 0.5
    east, north = west + len(xs), south + len(ys)
    near = ground.near
    columns = [west + n for n in range(1, len(xs))]
    rules = [clipped(near(x, south), near(x, north), shown) for x in columns]
    levels = [near(0, south + n)[1] for n in range(1, len(ys))]
    rules += [f"M{shown.left:.1f} {y:.1f}H{shown.right:.1f}" for y in levels]
    parts = [rect(shown, paint("tile"))]
    if ground.grid:
        region = [ground.square((x, y)).within(shown) for x in xs for y in ys if (x, y) in lit]
        parts.append(path(boxes(region), paint("highlight", "note", 2)))
    else:
        axes = clipped(near(-home_x, south), near(-home_x, north), shown) if 0 in xs else ""
        axes += clipped(near(west, -home_y), near(east, -home_y), shown) if 0 in ys else ""
        parts.append(path(axes, paint("", "line-strong") + ' stroke-dasharray="1 6"'))
    parts += [
        path("".join(rules), paint("", "tile-line", 1.3)),
        rect(shown, paint("", "line-strong", 1.5), 2),
    ]
    return "".join(parts)


def guides(ground: Floor, at: Point) -> str:
    """Bands from the die to the labels of its row and of its column, which slants."""
    view, (x, y), foot = ground.view, at, ground.level(ground.view.bottom)
    corners = [(-FAR, y + 0.5), (x + 0.5, y + 0.5), (x + 0.5, foot), (x - 0.5, foot)]
    corners += (x - 0.5, y - 0.5), (-FAR, y - 0.5)
    points = [(max(across, view.left), down) for across, down in starmap(ground.near, corners)]
    return path(line(points) + "z", paint("accent") + ' opacity=".1"')


def origin(ground: Floor) -> str:
    at, radius = ground.point((0, 0)), 0.2 * ground.camera.scale
    if not ground.view.holds(at, -radius):
        return ""
    ring = circle(at, radius, paint("tile", "muted", 1.5))
    return ring + text(at, "0, 0", 0.62 * radius, "muted", bold=True)


def _numbers(ground: Floor, grid: Grid) -> Iterator[tuple[Cell, Point, int]]:
    xs, ys = ground.in_view()
    clear = ground.view.inset(0.2 * ground.camera.scale)
    columns = [(x, ground.point((x, 0))[0]) for x in xs]
    columns = [(x, across) for x, across in columns if clear.left <= across <= clear.right]
    for y in ys:
        down, row = ground.point((0, y))[1], grid[-y]
        if clear.top <= down <= clear.bottom:
            yield from [((x, y), (across, down), row[x]) for x, across in columns if x < len(row)]


def numbers(ground: Floor, grid: Grid) -> str:
    # A little low and to the right, away from the die that leans over them.
    size, shift = 0.37 * ground.camera.scale, 0.04 * ground.camera.scale
    parts = [
        f'<text x="{x + shift:.1f}" y="{y + shift + 0.35 * size:.1f}">{value}</text>'
        if 0 <= value < 100
        else text((x, y), abridged(value, 5), size, room=2 * size)
        for _, (x, y), value in _numbers(ground, grid)
    ]
    return group(f'font-size="{size:.1f}" font-weight="600" {paint("ink")}', *parts)


def number_at(grid: Grid, cell: Cell) -> int | None:
    x, row = cell[0], -cell[1]
    return grid[row][x] if 0 <= row < len(grid) and 0 <= x < len(grid[row]) else None


def differing_numbers(ground: Floor, grid: Grid, other: Grid) -> str:
    return "".join(
        differs(ground.square(cell).within(ground.view).inset(3), "number")
        for cell, _, value in _numbers(ground, grid)
        if differ(value, number_at(other, cell))
    )


def trail(ground: Floor, cells: Sequence[Cell], tip: Point) -> str:
    """The way through `cells`, and on to `tip`, which is measured from home."""
    points, view = [ground.point(cell) for cell in cells], ground.view.inset(4)
    steps = dict.fromkeys(pairwise([*points, ground.near(*tip)]))
    outline = "".join([clipped(start, end, view) for start, end in steps])
    if ground.grid:
        return path(outline, paint("", "accent", 8) + ' opacity=".2"')
    stops = dots(filter(view.holds, dict.fromkeys(points)), "accent", 4.5)
    return path(outline, paint("", "accent", 3.5) + ' opacity=".7"') + stops


def arrow(ground: Floor, at: Point, move: Move) -> str:
    """An arrowhead at the edge that the die will cross next: on top, if the foot is hidden."""
    (x, y), (dx, dy), height = at, OFFSETS[move], 1 if move in "NW" else 0
    corners = [
        ground.camera.project((x + dx * ahead - dy * aside, y + dy * ahead + dx * aside, height))
        for ahead, aside in ((0.55, -0.18), (0.76, 0), (0.55, 0.18))
    ]
    return path(line(corners) + "z", paint("accent", "surface", 1.5))


def barrier(ground: Floor, move: Move) -> str:
    """The edge of `home` that refused a move."""
    dx, dy = OFFSETS[move]
    start, end = (ground.near(dx * 0.52 - dy * way, dy * 0.52 + dx * way) for way in (-1.1, 1.1))
    return path(clipped(start, end, ground.view.inset(-4)), paint("", "error", 6))
