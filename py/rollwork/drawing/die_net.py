"""A die unfolded about its top face, so that all six faces show."""

from rollwork.drawing.cube import marking
from rollwork.drawing.facts import comparison
from rollwork.drawing.svg import Box, Point, paint, rect, text
from rollwork.machines.die import Die
from rollwork.sentences import tr, trc

SIDES = (
    (trc("face", "top"), tr("top"), 1, 1),
    (trc("face", "bottom"), tr("bottom"), 3, 1),
    (trc("face", "back"), tr("back N"), 1, 0),
    (trc("face", "front"), tr("front S"), 1, 2),
    (trc("face", "right"), tr("right E"), 2, 1),
    (trc("face", "left"), tr("left W"), 0, 1),
)
"""Each field of `Die`: its name, the same with a compass point, and its column and row."""


def net(die: Die, corner: Point, size: float, *, pips: bool, other: Die | None = None) -> str:
    """A net 4 faces wide and 3 high. Each face is compared with that of any `other` die."""
    faces, signs = [], []
    for side, (name, bearing, column, row) in enumerate(SIDES):
        left, top = corner[0] + column * size, corner[1] + row * size
        middle = left + size / 2
        agrees = other is not None and other[side] == die[side]
        tile = Box(left + 1, top + 1, size - 2, size - 2)
        label = name if other else bearing
        faces += [
            rect(tile, paint("die-lit" if agrees else "die", "die-outline"), 6),
            marking(die[side], pips, (middle, top + 0.39 * size), (0.7 if pips else 0.66) * size),
            text((middle, top + size - 9.5), label, 11, "die-label", room=size),
        ]
        if other is not None:
            signs.append(comparison((left + size - 6, top + 5), 7.5, equal=agrees, strong=agrees))
    return "".join(faces + signs)
