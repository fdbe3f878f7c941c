"""Where everything on a board lies, and the numbered squares themselves."""

from functools import lru_cache
from typing import NamedTuple

from rollwork.drawing.easing import clamp
from rollwork.drawing.svg import Box, Point, group, paint, path, rect, text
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
        across = 0.6 if 1 <= square <= self.goal or cell not in (self.start, self.beyond) else 0.5
        return cell.left + across * cell.width, cell.top + 0.65 * cell.height


def grid_for(side: int, starts_off_board: bool, narrow: bool) -> Grid:
    if narrow:
        box = Box(3, 42 if starts_off_board else 4, 354, 340 if starts_off_board else 378)
        start = Box(3, 386, 58, 40)
        beyond = Box(299 if side % 2 else 3, 1, 58, 38)
    else:
        box = Box(62, 8, 510, 384) if starts_off_board else Box(10, 8, 562, 384)
        start = Box(6, 344, 50, 48)
        beyond = Box(6, 8, 50, 48)
    if not starts_off_board:
        return Grid(box, side, None, None)
    # On an odd board the goal is on the right, where the wide picture has no room beside it.
    return Grid(box, side, start, beyond if narrow or side % 2 == 0 else None)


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
    size = clamp(12.5 * grid.unit, 9.5, 20)
    # Where three digits would touch the next three, every other square goes without.
    stride = 2 if grid.box.width / side < 23 else 1
    parts = []
    for square in range(grid.goal, 0, -stride):
        left, top, _, _ = grid.cell(square)
        parts.append(f'<text x="{left + size / 4.5:.1f}" y="{top + size:.1f}">{square}</text>')
    return group(
        f'font-size="{size:.1f}" font-weight="600" text-anchor="start" paint-order="stroke" '
        + paint("ink", "tile", size / 4),
        *parts,
    )
