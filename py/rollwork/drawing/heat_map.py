"""The chance that the token is on each square, as a wash of colour and in figures."""

from collections.abc import Mapping
from math import sqrt

from rollwork.drawing.squares import Grid
from rollwork.drawing.svg import Box, paint, rect
from rollwork.drawing.text import block, text
from rollwork.machines.board import Square
from rollwork.sentences import tr

SHADES = 6
DEEPEST = 0.85


def gathered(grid: Grid, heat: Mapping[Square, float]) -> dict[Box, float]:
    """The chance for each cell. All the squares past the goal share one."""
    chances: dict[Box, float] = {}
    for square, chance in heat.items():
        if chance > 0:
            cell = grid.cell(square)
            chances[cell] = chances.get(cell, 0) + chance
    return chances


def percent(chance: float) -> str:
    if 0 < chance < 0.001:
        return "<0.1%"
    return f"{chance:.1%}" if 0 < chance < 0.0095 else f"{chance:.0%}"


def _shade(depth: float) -> str:
    return f'{paint("heat")} opacity="{DEEPEST * depth:.2f}"'


def wash(chances: Mapping[Box, float]) -> str:
    """Depth goes by the square root, or one likely square would bleach all the rest."""
    most = max(chances.values(), default=1)
    return "".join(
        rect(cell, _shade(sqrt(chance / most)))
        for cell, chance in chances.items()
        if chance > most / 2500
    )


def figures(chances: Mapping[Box, float]) -> str:
    return "".join(
        text((cell.right - 2.5, cell.bottom - 9), percent(chance), 11.5, anchor="end", halo="tile")
        for cell, chance in chances.items()
        if chance >= 0.0095 and cell.height >= 28
    )


def legend(chances: Mapping[Box, float], box: Box) -> str:
    most, width = max(chances.values(), default=1), box.width / SHADES
    row = min(box.height / 3, 17)
    bar, size = Box(box.left, box.top + 1.1 * row, box.width, 0.75 * row), 0.75 * row
    steps = [
        rect(bar._replace(left=bar.left + step * width, width=width), _shade(step / (SHADES - 1)))
        for step in range(SHADES)
    ]
    below = box.top + 2.5 * row
    return (
        block(box._replace(height=row), tr("Chance of being here"), size, "muted", "start")
        + rect(bar, paint("tile"))
        + "".join(steps)
        + rect(bar, paint("", "line-strong"))
        + text((bar.left, below), "0%", size, anchor="start")
        + text((bar.centre[0], below), percent(most / 4), size)
        + text((bar.right, below), percent(most), size, anchor="end")
    )
