"""Snakes and ladders, and the way that a token takes along each."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan2, cos, degrees, dist, pi, sin
from typing import NamedTuple

from rollwork.drawing.easing import between
from rollwork.drawing.pane import Same
from rollwork.drawing.squares import Grid
from rollwork.drawing.svg import Point, dots, group, line, paint, path
from rollwork.machines.board import Jump, Move, Square

MOST_IN_FULL = 45
"""More jumps than this would bury the board, so they are drawn as threads."""
MOST_DRAWN = 400
SKINS = "snake-a", "snake-b", "snake-c"


class Sorted(NamedTuple):
    drawn: tuple[Jump, ...]
    outside: Sequence[Jump]
    """The jumps with an end off the board."""
    left_out: int
    """How many of the others were too many to draw."""


def is_on(goal: Square, jump: Jump) -> bool:
    return 1 <= jump.start <= goal and 1 <= jump.end <= goal


@lru_cache(maxsize=4)
def sort(goal: Square, jumps: Same[Sequence[Jump]]) -> Sorted:
    inside: list[Jump] = []
    outside: list[Jump] = []
    for jump in dict.fromkeys(jumps.value):
        (inside if is_on(goal, jump) else outside).append(jump)
    return Sorted(tuple(inside[:MOST_DRAWN]), outside, len(inside[MOST_DRAWN:]))


@lru_cache(maxsize=4)
def layer(grid: Grid, jumps: tuple[Jump, ...]) -> str:
    if len(jumps) > MOST_IN_FULL:
        return _threads(grid, jumps)
    # Snakes go on top, because a ladder is still plain to follow when it is crossed.
    return "".join([figure(grid, jump) for jump in sorted(jumps, key=lambda j: not j.is_ladder)])


def course(grid: Grid, jump: Jump, fractions: Sequence[float]) -> list[Point]:
    """Points on a jump's middle line, which runs from 0 at its start to 1 at its end."""
    start, end = grid.spot(jump.start), grid.spot(jump.end)
    if jump.is_ladder:
        return [between(start, end, part) for part in fractions]
    (x, y), length = start, dist(start, end)
    if length < 1:
        coil = 8 * grid.unit
        return [
            (x + coil * (cos(2 * pi * part) - 1), y - coil * sin(2 * pi * part))
            for part in fractions
        ]
    dx, dy = end[0] - x, end[1] - y
    bends = pi * max(2, min(round(length / (48 * grid.unit)), 7))
    sway = min(9 * grid.unit / length, 0.13) * (1 if jump.start % 2 else -1)
    points = []
    for part in fractions:
        aside = sway * sin(bends * part)
        points.append((x + dx * part - dy * aside, y + dy * part + dx * aside))
    return points


def _spine(grid: Grid, jump: Jump) -> list[Point]:
    count = 14 + min(int(dist(grid.spot(jump.start), grid.spot(jump.end)) / 9), 40)
    return course(grid, jump, [step / count for step in range(count + 1)])


@lru_cache(maxsize=128)
def figure(grid: Grid, jump: Jump) -> str:
    if jump.is_ladder:
        return _ladder(grid.spot(jump.start), grid.spot(jump.end), grid.unit)
    return _snake(_spine(grid, jump), grid.unit, SKINS[(jump.start + jump.end) % len(SKINS)])


def taken(goal: Square, move: Move | None) -> Jump | None:
    """The jump that a move takes, if it can be drawn."""
    jump = Jump(move.landed, move.end) if move and move.landed != move.end else None
    return jump if jump and is_on(goal, jump) else None


def _along(start: Point, towards: Point, scale: float) -> str:
    """The attribute that puts a shape at `start` with its x axis towards a point."""
    angle = degrees(atan2(towards[1] - start[1], towards[0] - start[0]))
    return (
        f'transform="translate({start[0]:.1f} {start[1]:.1f}) rotate({angle:.1f})'
        f' scale({scale:.2f})"'
    )


def _ladder(foot: Point, top: Point, unit: float) -> str:
    length = dist(foot, top) / unit
    count = max(2, round(length / 11))
    rungs = "".join([f"M{length * (rung + 0.5) / count:.1f} -5v10" for rung in range(count)])
    rails = f"M-2 -5.5H{length + 2:.1f}M-2 5.5H{length + 2:.1f}"
    wood = path(rungs, paint("", "ladder", 1.8)), path(rails, paint("", "ladder", 2.8))
    return group(_along(foot, top, unit), *wood)


def _snake(spine: list[Point], unit: float, skin: str) -> str:
    left, right = [], []
    last = len(spine) - 1
    for index, (x, y) in enumerate(spine):
        behind, ahead = spine[max(index - 1, 0)], spine[min(index + 1, last)]
        part = index / last
        half = unit * (0.5 + min(3 + 8 * part, 4.4, 10 * (1 - part))) / (dist(behind, ahead) or 1)
        dx, dy = (ahead[0] - behind[0]) * half, (ahead[1] - behind[1]) * half
        left.append((x - dy, y + dx))
        right.append((x + dy, y - dx))
    spots = f' stroke-dasharray=".1 {7 * unit:.1f}" opacity=".7"'
    return (
        path(line(left + right[::-1]) + "z", paint(skin, "tile", 2) + ' paint-order="stroke"')
        + path(line(spine[: last * 4 // 5]), paint("", "tile", 2.6 * unit) + spots)
        + group(
            _along(spine[0], spine[1], unit),
            path("M-8 0h-5l-3 -2m3 2l-3 2", paint("", "error", 1.2)),
            path("M-9.5 0C-9.5 -5 6 -11 7 0C6 11 -9.5 5 -9.5 0z", paint(skin)),
            dots([(-1.5, -3), (-1.5, 3)], "die", 2.1),
            dots([(-2, -3), (-2, 3)], "pip", 1.1),
        )
    )


def _threads(grid: Grid, jumps: Sequence[Jump]) -> str:
    """Ladders as dashed lines and snakes as solid ones, each with a dot where it starts."""
    parts = []
    for is_ladder, colour, dashes in (True, "ladder", "4 3"), (False, SKINS[0], "none"):
        ends = [
            (grid.spot(jump.start), grid.spot(jump.end))
            for jump in jumps
            if jump.is_ladder == is_ladder
        ]
        style = f' stroke-dasharray="{dashes}" opacity="{max(0.3, min(60 / len(jumps), 0.9)):.2f}"'
        parts += [
            path("".join(map(line, ends)), paint("", colour, 1.3) + style),
            dots([start for start, _ in ends], colour, 2.5),
        ]
    return "".join(parts)
