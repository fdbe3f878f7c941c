"""Tokens: where they rest, how one hops through a move, and the route that it leaves."""

from functools import lru_cache
from math import ceil, pi, sin

from rollwork.drawing.easing import between, clamp, during, ease, there_and_back
from rollwork.drawing.jumps import course
from rollwork.drawing.squares import Grid
from rollwork.drawing.svg import Point, circle, dots, group, line, paint, path, placed
from rollwork.drawing.text import text
from rollwork.machines.board import Jump, Move, Square
from rollwork.problems.scenes import BoardScene

HOP_SECONDS = 0.16
JUMP_SECONDS = 0.9
LEAST_SECONDS = 0.45
MOST_HOPS = 12
ROUTE = 40
"""How many of the latest moves a route shows."""


def hops(move: Move, goal: Square) -> list[Square]:
    """The squares that a roll touches, from where it starts to where it lands."""
    start, roll, landed, _ = move
    if landed == start:
        return [start]
    if not 0 < roll <= MOST_HOPS or not 0 <= start <= goal:
        return [start, landed]
    if landed < min(start + roll, goal) and goal < start + roll and goal - landed <= roll:
        return [*range(start, goal), *range(goal, landed - 1, -1)]
    return [start, *range(start + 1, min(landed, goal + 1, start + roll)), landed]


def _roll_seconds(move: Move, goal: Square) -> float:
    return max(LEAST_SECONDS, HOP_SECONDS * (len(hops(move, goal)) - 1))


def seconds(move: Move, goal: Square) -> float:
    return _roll_seconds(move, goal) + JUMP_SECONDS * (move.end != move.landed)


def _stances(grid: Grid, scene: BoardScene) -> dict[int, tuple[Point, float]]:
    """Each token's shift from its square's spot and its size: a crowd shrinks and forms rows."""
    crowds: dict[Point, list[int]] = {}
    for player, square in scene.tokens:
        crowds.setdefault(grid.spot(square), []).append(player)
    stances = {}
    for (x, _), crowd in crowds.items():
        rows = 1 if len(crowd) <= 3 else 2
        columns = ceil(len(crowd) / rows)
        size = max(grid.unit, 0.65) * (1 if len(crowd) == 1 else 0.85 if len(crowd) == 2 else 0.72)
        gap = 22 * size
        half = gap * columns / 2
        left = clamp(x, half + 2, grid.box.right - half) - half - x if columns > 1 else -half
        for place, player in enumerate(crowd):
            row, column = divmod(place, columns)
            stances[player] = (left + gap * (column + 0.5), gap * (row - 0.7 * (rows - 1))), size
    return stances


def _travel(grid: Grid, move: Move, fraction: float) -> tuple[Point, float]:
    """Where a moving token is, and how far it is lifted off the board."""
    rolled = _roll_seconds(move, grid.goal) / seconds(move, grid.goal)
    if fraction > rolled:
        part = ease(during(fraction, rolled + 0.15 * (1 - rolled), 1))
        return course(grid, Jump(move.landed, move.end), [part])[0], 0
    part, squares = fraction / rolled, hops(move, grid.goal)
    if len(squares) == 1:
        x, y = grid.spot(move.start)
        return (x + 5 * grid.unit * sin(6 * pi * part) * there_and_back(part), y), 0
    hop = min(int(part * (len(squares) - 1)), len(squares) - 2)
    part = part * (len(squares) - 1) - hop
    at = between(grid.spot(squares[hop]), grid.spot(squares[hop + 1]), ease(part))
    return at, 11 * there_and_back(part)


def tokens(grid: Grid, scene: BoardScene, before: BoardScene | None, fraction: float) -> str:
    stances = _stances(grid, scene)
    earlier = stances | _stances(grid, before) if before else stances
    parts = []
    for player, square in sorted(scene.tokens, key=lambda token: token[0] == scene.mover):
        (x, y), lift = grid.spot(square), 0.0
        if before and scene.move and player == scene.mover:
            (x, y), lift = _travel(grid, scene.move, fraction)
        (old_shift, old_size), (shift, size) = earlier[player], stances[player]
        dx, dy = between(old_shift, shift, ease(fraction))
        scale = old_size + (size - old_size) * ease(fraction)
        active = player == scene.mover or len(scene.tokens) == 1
        fill, ink = ("accent", "on-accent") if active else ("ink", "surface")
        middle = 0, -lift
        parts.append(
            group(
                f'data-token="{player}" data-square="{square}" {placed((x + dx, y + dy), scale)}',
                circle((0.5, 2.5), 12.5, paint("shadow") + ' opacity=".3"'),
                circle(middle, 11.5, paint(fill, "surface", 2)),
                text(middle, player, 15, ink, bold=True, room=20)
                if player
                else circle(middle, 5, paint("", ink, 2)),
            )
        )
    return "".join(parts)


@lru_cache(maxsize=4)
def route(grid: Grid, moves: tuple[Move, ...]) -> str:
    """A line along each roll, with a dot at both ends. A jump is its own line."""
    rolls = [[grid.spot(square) for square in hops(move, grid.goal)] for move in moves]
    stops = [points[end] for points in rolls for end in (0, -1)]
    outline = "".join(map(line, rolls))
    return path(outline, paint("", "accent", 4 * grid.unit)) + dots(stops, "accent", 6 * grid.unit)
