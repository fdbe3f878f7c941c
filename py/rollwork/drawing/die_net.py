"""A die unfolded about its top face, so that all six faces show."""

from functools import lru_cache

from rollwork.drawing.cube import ground, marking
from rollwork.drawing.marks import differs, sign
from rollwork.drawing.svg import Box, paint, rect
from rollwork.drawing.text import text
from rollwork.machines.colours import Colour
from rollwork.machines.die import Die
from rollwork.problems.scenes import differ
from rollwork.sentences import translated, trc

NAMES = (
    trc("face", "top"),
    trc("face", "bottom"),
    trc("face", "back"),
    trc("face", "front"),
    trc("face", "right"),
    trc("face", "left"),
)
"""In the order of the fields of `Die`."""
BEARINGS = "", "", " N", " S", " E", " W"
LYING = (1, 1), (3, 1), (1, 0), (1, 2), (2, 1), (0, 1)
STANDING = (1, 1), (1, 3), (1, 0), (1, 2), (2, 1), (0, 1)


def net(
    die: Die, area: Box, *, pips: bool, other: Die | None = None, twin: Die | None = None
) -> str:
    """As large as `area` allows. A face is marked if it is not as on the `other` run's die, and
    is given an = or ≠ if there is a `twin` to match."""
    # A colour equals its number, so the cache is told which these are.
    names, is_painted = tuple(map(translated, NAMES)), isinstance(die.top, Colour)
    return _net(die, is_painted, area, names, pips, other or die, twin)


@lru_cache(maxsize=16)
def _net(
    die: Die,
    _is_painted: bool,
    area: Box,
    names: tuple[str, ...],
    pips: bool,
    other: Die,
    twin: Die | None,
) -> str:
    places, columns, rows = (LYING, 4, 3) if area.width > area.height else (STANDING, 3, 4)
    size = min(area.width / columns, area.height / rows)
    left, top = area.centre[0] - size * columns / 2, area.centre[1] - size * rows / 2
    faces, marks = [], []
    for side, (column, row) in enumerate(places):
        tile = Box(left + column * size, top + row * size, size, size).inset(1)
        agrees = twin is not None and twin[side] == die[side]
        label = names[side] + ("" if twin or size < 40 else BEARINGS[side])
        x, small = tile.centre[0], max(0.21 * size, 8.5)
        faces += [
            rect(
                tile,
                paint(ground(die[side], "die-lit" if agrees else "die"), "die-outline"),
                size / 8,
            ),
            marking(die[side], pips, (x, tile.top + 0.37 * size), (0.7 if pips else 0.66) * size),
            text((x, tile.bottom - 0.15 * size), label, small, "die-label", room=size - 3),
        ]
        if differ(other[side], die[side]):
            marks.append(differs(tile.inset(0.5), f"face {side}"))
        if twin:
            corner = tile.right - 0.1 * size, tile.top + 0.08 * size
            marks.append(sign(corner, 0.15 * size, equal=agrees, strong=agrees))
    return "".join(faces + marks)
