"""The names of a floor's rows and columns, and its compass."""

from math import hypot

from rollwork.drawing.floor import Floor
from rollwork.drawing.marks import differs
from rollwork.drawing.svg import Box, circle, line, paint, path
from rollwork.drawing.text import abridged, badge, text
from rollwork.machines.die import OFFSETS, Cell
from rollwork.sentences import tr


def inside(window: Box, size: float) -> Box:
    """What rulers with letters of some size leave of a window."""
    left, top, width, height = window
    return Box(left + 4.2 * size, top, width - 4.2 * size, height - 1.9 * size)


def rows(ground: Floor, here: Cell, other: Cell, size: float) -> str:
    """Level with each row, on the left. The die's is marked if the `other` run's is elsewhere."""
    shown, parts = ground.shown, []
    # A die on the first column leans out over the map's edge.
    left = max(shown.left - 0.32 * ground.camera.scale, ground.view.left) - 4.2 * size
    for y in ground.in_view()[1]:
        middle = ground.point((ground.home[0], y))[1]
        if shown.top + size * 0.7 < middle < shown.bottom - size * 0.7:
            words = tr("row {row}", row=-y) if ground.grid else _coordinate("y", y)
            box = Box(left, middle - 0.75 * size, 3.95 * size, 1.5 * size)
            parts.append(_tag(box, words, y == here[1], y != other[1]))
    return "".join(parts)


def columns(ground: Floor, here: Cell, other: Cell, size: float) -> str:
    """Under each column, where it leaves the view."""
    shown, parts = ground.shown, []
    foot, width = ground.level(shown.bottom), min(3.95 * size, ground.camera.scale - 3)
    for x in ground.in_view()[0]:
        middle = ground.near(x - ground.home[0], foot)[0]
        if shown.left + width / 3 <= middle <= min(shown.right, ground.view.right - width / 2 + 2):
            words = tr("col {column}", column=x) if ground.grid else _coordinate("x", x)
            box = Box(middle - width / 2, shown.bottom + 0.3 * size, width, 1.5 * size)
            parts.append(_tag(box, words, x == here[0], x != other[0]))
    return "".join(parts)


def _coordinate(axis: str, value: int) -> str:
    return f"{axis} = {abridged(value, 14)}".replace("-", "−")


def _tag(box: Box, words: str, is_current: bool, is_other: bool) -> str:
    size = box.height / 1.5
    if not is_current:
        return text(box.centre, words, size, "muted", room=box.width)
    return badge(box, words, size) + (differs(box.inset(-1.5), "cell", 2.5) if is_other else "")


def compass(ground: Floor, size: float) -> str:
    radius = 2.5 * size
    x, y = ground.view.right - radius - 5, ground.view.top + radius + 5
    parts = [circle((x, y), radius, paint("surface", "line"))]
    for move, (dx, dy) in OFFSETS.items():
        across, down = ground.camera.offset((dx, dy, 0))
        across, down = (part * radius / hypot(across, down) for part in (across, down))
        needle = [
            (x - 0.1 * down, y + 0.1 * across),
            (x + 0.48 * across, y + 0.48 * down),
            (x + 0.1 * down, y - 0.1 * across),
        ]
        parts += [
            path(line(needle), paint("ink" if move == "N" else "line-strong")),
            text((x + 0.73 * across, y + 0.73 * down), move, 0.9 * size, "muted", bold=True),
        ]
    return "".join(parts)
