"""Where everything on a board lies, and the numbered squares themselves."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rollwork.drawing.easing import clamp
from rollwork.drawing.svg import Box, Point, group, paint, path, rect
from rollwork.drawing.text import text
from rollwork.machines.board import Square, row_and_column

LARGEST_NUMBERED = 20
"""On a board with a longer side, squares are too small to number or to pick."""
VACANT = paint("sunken", "line-strong") + ' stroke-dasharray="3 4"'


class Grid(NamedTuple):
    box: Box
    side: int
    start: Box | None
    """The place for a token that has yet to enter the board."""
    beyond: Box | None
    """The place for a token that has passed the goal."""

    @property
    def goal(self) -> Square:
        return self.side * self.side

    @property
    def unit(self) -> float:
        """The size of things on this board, where 1 suits the usual one."""
        return clamp(self.box.height / self.side / 38, 0.45, 1.7)

    def cell(self, square: Square) -> Box:
        """Any square off the board is at the nearer end of it."""
        if square < 1 and self.start:
            return self.start
        if square > self.goal and self.beyond:
            return self.beyond
        left, top, width, height = self.box
        side = self.side
        row, column = row_and_column(min(max(square, 1), side * side), side)
        width, height = width / side, height / side
        return Box(left + column * width, top + (side - 1 - row) * height, width, height)

    def spot(self, square: Square) -> Point:
        """Where tokens stand and jumps end: clear of the number in the top left corner."""
        cell = self.cell(square)
        return cell.left + 0.52 * cell.width, cell.top + 0.68 * cell.height


def grid_for(area: Box, side: int, starts_off_board: bool) -> Grid:
    if not starts_off_board:
        return Grid(area, side, None, None)
    left, top, width, height = area
    margin, tall = width / 11, max(height / 8, 34)
    start = Box(left, area.bottom - tall, margin - 4, tall)
    # On an odd board the goal is on the right, where there is no room beside it.
    beyond = None if side % 2 else start._replace(top=top)
    return Grid(Box(left + margin, top, width - margin, height), side, start, beyond)


@lru_cache(maxsize=4)
def squares(grid: Grid, *, chequered: bool) -> str:
    box, side = grid.box, grid.side
    width, height = box.width / side, box.height / side
    parts = [rect(box, paint("tile"))]
    if side <= LARGEST_NUMBERED:
        size = f'width="{width:.1f}" height="{height:.1f}"'
        fills = paint("tile-dark"), paint("tile")
        if not chequered:
            fills = (paint("tile", "tile-line", 0.5),) * 2
        for square in range(1, grid.goal + 1):
            left, top, _, _ = grid.cell(square)
            fill = paint("accent-soft") if square == grid.goal and chequered else fills[square % 2]
            parts.append(
                f'<rect data-pick="jump {square}" x="{left:.1f}" y="{top:.1f}" {size} {fill}/>'
            )
    # A wall between rows, open at the end where the way turns, shows the zigzag.
    walls = "".join(
        f"M{box.left + width * (row % 2 == 0):.1f} {box.bottom - row * height:.1f}"
        f"h{box.width - width:.1f}"
        for row in range(1, side if side <= 100 else 0)
    )
    parts += [
        path(walls, paint("", "tile-line", 1.5 * grid.unit) + ' pointer-events="none"'),
        rect(box, paint("", "line-strong", 1.5), 2),
    ]
    if grid.start:
        parts.append(rect(grid.start, VACANT, 8))
    return "".join(parts)


@lru_cache(maxsize=4)
def numbers(grid: Grid) -> str:
    """Drawn over the jumps, each with a halo, so that none is ever hidden."""
    side = grid.side
    if side > LARGEST_NUMBERED:
        rows = {*range(0, side - side // 20, side // 10), side - 1}
        ends = [row * side + (side if row % 2 else 1) for row in sorted(rows)]
        return "".join(
            text((grid.box.left + 3, grid.spot(end)[1] - 3), end, 11, anchor="start", halo="tile")
            for end in ends
        )
    return numbered(grid, range(grid.goal, 0, -1))


def numbered(grid: Grid, chosen: Iterable[Square]) -> str:
    side = grid.side
    size = clamp(min(0.42 * grid.box.height, 0.39 * grid.box.width) / side, 9.5, 26)
    # Where three digits would touch the next three, every other square goes without.
    stride = 2 if grid.box.width / side < 23 else 1
    parts = []
    for square in (each for each in chosen if (grid.goal - each) % stride == 0):
        left, top, _, _ = grid.cell(square)
        parts.append(f'<text x="{left + size / 6:.1f}" y="{top + 0.95 * size:.1f}">{square}</text>')
    return group(
        f'font-size="{size:.1f}" font-weight="600" text-anchor="start" paint-order="stroke" '
        + paint("ink", "tile", size / 5),
        *parts,
    )
