"""A map from straight above, for what the view of the floor hides or leaves out."""

from rollwork.drawing.floor import Grid
from rollwork.drawing.svg import Box, Point, circle, group, paint, path, placed, rect, text
from rollwork.machines.die import OFFSETS, Cell, Move


def surroundings(
    grid: Grid, here: Cell, lit: frozenset[Cell], heading: Move | None, corner: Point, size: float
) -> str:
    """The number under the die, among its eight neighbours."""
    parts = []
    for down in range(3):
        for across in range(3):
            x, y = here[0] + across - 1, here[1] + 1 - down
            box = Box(corner[0] + across * size, corner[1] + down * size, size, size)
            if 0 <= -y < len(grid) and 0 <= x < len(grid[0]):
                under = (x, y) == here
                parts += [
                    rect(box, paint("highlight" if (x, y) in lit else "tile", "tile-line")),
                    text(box.centre, grid[-y][x], 14, bold=under, room=size - 4),
                ]
    middle = Box(corner[0] + size, corner[1] + size, size, size)
    parts.append(rect(middle, paint("", "accent", 2.5), 3))
    if heading:
        (dx, dy), (left, top) = OFFSETS[heading], middle.centre
        edge = f"M{left + dx * size / 2 + 5 * dy} {top - dy * size / 2 + 5 * dx}"
        head = f"l{-10 * dy} {-10 * dx}l{7 * dx + 5 * dy} {5 * dx - 7 * dy}z"
        parts.append(path(edge + head, paint("accent")))
    return "".join(parts)


def overview(grid: Grid, here: Cell, lit: frozenset[Cell], box: Box) -> str:
    """The whole map without its numbers: where the die is, and all of the lit region."""
    rows, columns = len(grid), len(grid[0])
    scale = box.width / max(rows, columns)
    left, top = box.centre[0] - columns * scale / 2, box.centre[1] - rows * scale / 2
    whole = Box(left, top, columns * scale, rows * scale)
    region = "".join([f"M{x} {-y}h1v1h-1z" for x, y in lit]) if len(lit) <= 2500 else ""
    die = left + (here[0] + 0.5) * scale, top + (0.5 - here[1]) * scale
    return (
        rect(whole, paint("tile"))
        + group(placed((left, top), scale), path(region, paint("highlight", "note", 0.8 / scale)))
        + rect(whole, paint("", "line-strong"))
        + circle(die, 4, paint("accent", "surface", 1.5))
    )
