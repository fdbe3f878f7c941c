"""A breadth-first search of a board: distances, the queue, and the roll that is being tried."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice
from math import dist

from rollwork.drawing import jumps
from rollwork.drawing.easing import between, clamp, during, ease
from rollwork.drawing.marks import crossed_out, differs
from rollwork.drawing.pane import Same
from rollwork.drawing.squares import LARGEST_NUMBERED, Grid, numbered
from rollwork.drawing.svg import Box, Point, boxes, circle, dots, group, line, paint, path, rect
from rollwork.drawing.text import abridged, block, text
from rollwork.machines.board import Move, Square
from rollwork.problems.scenes import Wave
from rollwork.sentences import tr

ROLL_SECONDS = 0.3
JUMP_SECONDS = 0.5
SHADES = 6
"""Shades repeat, so that a square keeps its own however far the search goes."""
BANDS = 10
"""The squares are shared among so many layers, of which a step changes one."""
MOST_MARKED = 100


def seconds(move: Move) -> float:
    return ROLL_SECONDS + JUMP_SECONDS * (move.end != move.landed)


def hides_numbers(grid: Grid) -> bool:
    """Whether a square has room for its distance only in place of its number."""
    return grid.side <= LARGEST_NUMBERED and grid.box.height / grid.side < 24


def _shade(distance: int) -> str:
    return f"wave-{'abcdef'[distance % SHADES]}"


def _radius(grid: Grid) -> float:
    if hides_numbers(grid):
        return 0.42 * min(grid.box.width, grid.box.height) / grid.side
    return clamp(0.26 * min(grid.box.width, grid.box.height) / grid.side, 6, 17)


def _corner(grid: Grid, square: Square) -> Point:
    """Where a square's distance is written."""
    cell, margin = grid.cell(square), _radius(grid) + 1
    return cell.centre if hides_numbers(grid) else (cell.right - margin, cell.bottom - margin)


@lru_cache(maxsize=4)
def distances(grid: Grid, reached: Same[Mapping[Square, int]]) -> tuple[list[str], list[str]]:
    """The layers that shade the squares, and those that write on them."""
    bands: list[list[tuple[Square, int]]] = [[] for _ in range(BANDS)]
    goal = grid.goal
    for square, distance in reached.value.items():
        bands[min(max(square - 1, 0), goal - 1) * BANDS // goal].append((square, distance))
    drawn = [_band(grid, index, tuple(band)) for index, band in enumerate(bands)]
    return [shades for shades, _ in drawn], [figures for _, figures in drawn]


@lru_cache(maxsize=4 * BANDS)
def _band(grid: Grid, index: int, reached: tuple[tuple[Square, int], ...]) -> tuple[str, str]:
    shades, figures, discs, used = [], [], [], set()
    radius = _radius(grid)
    # Squares off the board share a cell, which shows the first of them to be reached.
    for square, distance in sorted(reached, key=lambda pair: not 1 <= pair[0] <= grid.goal):
        cell, named = grid.cell(square), f'data-at="{square}" data-distance="{distance}"'
        if cell in used:
            shades.append(rect(cell, f"{named} {paint()}"))
            continue
        used.add(cell)
        area = cell if 1 <= square <= grid.goal else cell.inset(min(2, cell.height / 4))
        if grid.side > LARGEST_NUMBERED:
            shades.append(rect(area, f"{named} {paint(_shade(distance))}"))
        else:
            shades.append(rect(area, paint(_shade(distance))))
            discs.append(_corner(grid, square))
            words = abridged(distance, 4)
            figure = text(discs[-1], words, 1.55 * radius, "accent", bold=True, room=1.9 * radius)
            figures.append(group(named, figure))
    if hides_numbers(grid):
        own = {square + 1 for square in range(grid.goal) if square * BANDS // grid.goal == index}
        figures.append(numbered(grid, sorted(own - {square for square, _ in reached})))
    return "".join(shades), dots(discs, "surface", radius) + "".join(figures)


def waiting(grid: Grid, wave: Wave) -> str:
    """A frame on each square in the queue, and a heavier one on the square being searched from."""
    source, unit, frames = wave.source, grid.unit, ""
    if wave.queue is None:
        return differs(grid.cell(source), f"distance {source}", 3.5) if source else ""
    if grid.side <= LARGEST_NUMBERED:
        cells = [grid.cell(square).inset(2.5 * unit) for square in islice(wave.queue, MOST_MARKED)]
        dashes = f' stroke-dasharray="{3 * unit:.1f} {4 * unit:.1f}"'
        frames = path(boxes(cells), paint("", "ink", 1.3 * unit) + dashes)
    if source is not None:
        frame = f'data-source="{source}" {paint("", "ink", 3.5 * unit)}'
        frames += rect(grid.cell(source), frame, 3)
    return frames


def differing(grid: Grid, wave: Wave, other: Wave) -> str:
    odd = sorted({square for square, _ in wave.distances.items() ^ other.distances.items()})
    return "".join(differs(grid.cell(square), f"distance {square}") for square in odd[:MOST_MARKED])


def attempt(grid: Grid, move: Move, fraction: float, *, is_skipped: bool) -> tuple[str, str]:
    """An arc to where the roll lands, and a ball that follows it and any jump, and then
    leaves a ring, crossed if the square was reached before."""
    start, landed, unit = grid.spot(move.start), grid.spot(move.landed), max(grid.unit, 0.6)
    rolled, jump = ROLL_SECONDS / seconds(move), jumps.taken(grid.goal, move)
    progress = ease(during(fraction, 0, rolled))
    rise = min(10 * unit + 0.12 * dist(start, landed), min(start[1], landed[1]) - grid.box.top)
    arc = []
    for step in range(13):
        x, y = between(start, landed, part := progress * step / 12)
        arc.append((x, y - 4 * rise * part * (1 - part)))
    ball = arc[-1]
    if fraction > rolled:
        slid = ease(during(fraction, rolled, 1))
        straight = between(landed, grid.spot(move.end), slid)
        ball = jumps.course(grid, jump, [slid])[0] if jump else straight
    end = circle(ball, 7.5 * unit, paint("ink", "surface", 2))
    if fraction >= 1:
        end = _ring(grid, move.end, "error" if is_skipped else "ink")
        if is_skipped:
            (x, y), radius = _corner(grid, move.end), _radius(grid)
            end += crossed_out((x - 1.9 * radius, y), radius)
    pens = ("surface", 5.5 * unit), ("ink", 2.6 * unit)
    return "".join(path(line(arc), paint("", *pen)) for pen in pens), end


def _ring(grid: Grid, square: Square, colour: str) -> str:
    return circle(_corner(grid, square), _radius(grid), paint("", colour, 0.25 * _radius(grid)))


def stops(grid: Grid, route: Sequence[Move]) -> str:
    """Rings the distances that count down along a route."""
    squares = dict.fromkeys(square for move in route for square in (move.start, move.end))
    return "".join(_ring(grid, square, "accent") for square in squares)


def queue(wave: Wave, box: Box) -> str:
    """The squares that wait, the next one first, in as many rows as the box has room for."""
    if wave.queue is None:
        return ""
    height = min(box.height, 28)
    rows = int(box.height // height)
    if rows > 1:
        label_width, chips = box.width, Box(box.left, box.top + height, box.width, 0)
    else:
        label_width = 2.6 * height
        chips = Box(box.left + label_width, box.top, box.width - label_width, 0)
    columns = int(chips.width // (1.44 * height))
    width, room, count = chips.width / columns, columns * max(rows - 1, 1), len(wave.queue)
    name = tr("Queue") if count else tr("The queue is empty")
    at, space = (box.left, box.top + height / 2), label_width - 4 if count else box.width
    parts = [text(at, name, 0.58 * height, "muted", anchor="start", room=space)]
    for place, square in enumerate(islice(wave.queue, room)):
        row, column = divmod(place, columns)
        chip = Box(chips.left + column * width, chips.top + row * height, width, height).inset(2)
        if place == room - 1 < count - 1:
            rest = f"+{count - place}"
            parts.append(text(chip.centre, rest, 0.5 * height, "muted", room=chip.width))
        else:
            fill = _shade(wave.distances[square]) if square in wave.distances else "tile"
            frame = f'data-queued="{square}" {paint(fill, "ink")} stroke-dasharray="3 3"'
            number = abridged(square, 6)
            figure = text(chip.centre, number, 0.56 * height, bold=True, room=chip.width - 3)
            parts += rect(chip, frame, 3), figure
    return "".join(parts)


def legend(box: Box) -> str:
    radius = box.height / 4
    at, left = (box.left + radius, box.top + radius * 1.5), box.left + 2 * radius + 8
    words = Box(left, box.top + radius / 2, box.right - left, box.height - radius / 2)
    return (
        circle(at, radius, paint("surface", "line-strong"))
        + text(at, "n", 1.5 * radius, "accent", bold=True)
        + block(words, tr("Fewest rolls to the square"), 15, "muted", "start")
    )
