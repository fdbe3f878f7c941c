"""One die on its floor, with its net and its facts beside it."""

from functools import lru_cache, reduce
from typing import NamedTuple

from rollwork.drawing import floor, rulers
from rollwork.drawing.cube import AT_REST, Pose, cube, from_above, from_the_front
from rollwork.drawing.die_net import net
from rollwork.drawing.easing import between, clamp, ease, there_and_back
from rollwork.drawing.facts import left_by, readings, spoken
from rollwork.drawing.pane import SIZES, Pane, Same, Shape
from rollwork.drawing.svg import Box, Point
from rollwork.drawing.text import block, text
from rollwork.machines.colours import COLOUR_NAMES, Colour
from rollwork.machines.die import NAMES, Cell, Die, neighbour
from rollwork.problems.scenes import DieScene, Facts, ImpossibleDieScene
from rollwork.sentences import Sentence, paragraph, tr

ROLL_SECONDS = 0.55
NUDGE = 0.13
"""The part of a roll that a refused move gets through."""
LANDING = 0.8
"""The fraction at which numbers and readings change."""
LEAN = 0.38
"""How far a die on a map reaches over the cells to its north and west."""


class Layout(NamedTuple):
    window: Box
    letters: float
    """The size of the rulers' text."""
    floor_scale: float
    map_scale: float
    """For a map that is too big to show whole."""
    facts: Box
    net: Box


LAYOUTS: dict[Shape, Layout] = {
    "wide": Layout(Box(2, 4, 488, 394), 15, 116, 62, Box(506, 0, 210, 34), Box(506, 8, 210, 388)),
    "narrow": Layout(
        Box(2, 2, 356, 252), 12.5, 76, 46, Box(214, 258, 144, 36), Box(2, 258, 204, 150)
    ),
    "half": Layout(
        Box(2, 32, 350, 214), 12.5, 68, 44, Box(208, 250, 144, 36), Box(2, 250, 200, 148)
    ),
    "strip": Layout(
        Box(2, 30, 212, 172), 9.5, 48, 34, Box(220, 28, 136, 17), Box(220, 32, 136, 170)
    ),
}


def duration(scene: DieScene, before: DieScene) -> float:
    if scene.move is None:
        return 0
    start = before.trail[-1]
    is_joined = scene.trail[-1] in (start, reduce(neighbour, scene.move, start))
    return ROLL_SECONDS * len(scene.move) if is_joined else 0


def _leg(scene: DieScene, before: DieScene, fraction: float) -> tuple[DieScene, DieScene, float]:
    """The one roll of several that is under way: its end, its start and how far along it is."""
    moves = scene.move or ""
    done = int(fraction * len(moves))

    def after(rolls: int) -> DieScene:
        if rolls == len(moves):
            return scene
        trail = scene.trail[: rolls - len(moves)] or before.trail
        return before._replace(die=reduce(Die.roll, moves[:rolls], before.die), trail=trail)

    return after(done + 1)._replace(move=moves[done]), after(done), fraction * len(moves) - done


def _scale(grid: floor.Grid | None, view: Box, layout: Layout) -> float:
    if not grid:
        return layout.floor_scale
    whole = min(view.width / (len(grid[0]) + LEAN), view.height / (len(grid) + LEAN))
    return min(whole, layout.floor_scale) if whole >= 0.66 * layout.map_scale else layout.map_scale


def _focus(scene: DieScene, home: Cell, view: Box, scale: float) -> Point:
    """The place that the view centres on, measured from home."""
    x, y = here = scene.trail[-1]
    dx, dy = floor.offset(here, home)
    if not scene.grid:
        # The view lags, so that the die is seen to travel.
        back = floor.offset(scene.trail[max(len(scene.trail) - 3, 0)], here)
        return dx + 0.22 * clamp(back[0], -2, 2), dy + 0.22 * clamp(back[1], -2, 2)
    if floor.number_at(scene.grid, here) is None:
        return dx, dy
    across = _within(x, len(scene.grid[0]), view.width / scale)
    down = _within(-y, len(scene.grid), view.height / scale)
    return dx + across - x, dy - down - y


def _within(index: int, count: int, room: float) -> float:
    """A map stops scrolling at its edges, and is centred if it fits."""
    low, high = room / 2 - 0.5 - LEAN, count - 0.5 - room / 2
    return clamp(index, low, high) if low < high else (low + high) / 2


def draw(
    scene: DieScene, before: DieScene | None, fraction: float, shape: Shape, other: DieScene | None
) -> Pane:
    layout, label = LAYOUTS[shape], _describe(Same(scene))
    if before and scene.move and len(scene.move) > 1:
        scene, before, fraction = _leg(scene, before, fraction)
    start = before or scene
    shown = scene if fraction >= LANDING else start
    other = shown if before or not other else other
    home, here, grid = start.trail[-1], shown.trail[-1], shown.grid
    refused = before is not None and home == scene.trail[-1]
    pose = AT_REST
    if before and scene.move:
        pose = Pose(scene.move, NUDGE * there_and_back(fraction) if refused else ease(fraction))
    at = between((0, 0), floor.offset(scene.trail[-1], home), ease(fraction))
    ground = _ground(layout, start, scene, ease(fraction))._replace(grid=grid)
    recent = start.trail[-10 if grid else -40 :]
    facts, other_grid = _facts(shown), None if other is shown else other.grid
    is_on_axes = scene.has_coordinates and not grid
    layers = [
        floor.tiles(ground, shown.lit),
        floor.guides(ground, at) if is_on_axes else "",
        floor.trail(ground, recent, at),
        floor.numbers(ground, grid) if grid else "",
        floor.origin(ground) if is_on_axes else "",
        floor.differing_numbers(ground, grid, other_grid) if grid and other_grid else "",
        floor.barrier(ground, pose.move) if refused else "",
        *(
            ruler(ground, here, other.trail[-1], layout.letters)
            for ruler in (rulers.rows, rulers.columns)
            if scene.has_coordinates
        ),
        "" if grid else rulers.compass(ground, layout.letters),
        cube(start.die, ground.camera, pose, pips=scene.pips, other=None if before else other.die),
        floor.arrow(ground, at, shown.heading) if shown.heading else "",
        readings(facts, layout.facts, _facts(other)),
        net(shown.die, left_by(facts, layout.facts, layout.net), pips=scene.pips, other=other.die),
    ]
    return Pane(SIZES[shape], label, layers)


def _ground(layout: Layout, start: DieScene, end: DieScene, progress: float) -> floor.Floor:
    home, window = start.trail[-1], layout.window
    view = rulers.inside(window, layout.letters) if end.has_coordinates else window
    scale, (x, y) = _scale(end.grid, view, layout), view.centre
    camera = from_above((x, y), scale) if end.grid else from_the_front((x, y + 0.42 * scale), scale)
    focus = between(_focus(start, home, view, scale), _focus(end, home, view, scale), progress)
    camera = camera._replace(origin=camera.project((-focus[0], -focus[1], 0)))
    return floor.Floor(camera, home, view, end.grid)


def _facts(scene: DieScene) -> Facts:
    x, y = here = scene.trail[-1]
    if not scene.has_coordinates:
        return scene.facts
    if not scene.grid:
        return scene.facts or ((tr("Position"), f"({x}, {y})".replace("-", "−")),)
    under = floor.number_at(scene.grid, here)
    if under is None:
        return (*scene.facts, (tr("Off the map"), f"({-y}, {x})".replace("-", "−")))
    return (*scene.facts, (tr("Under the die"), str(under)))


def faces_in_view(die: Die) -> Sentence:
    faces = {
        side: COLOUR_NAMES[face] if isinstance(face, Colour) else face
        for side, face in die._asdict().items()
    }
    return tr("top {top}, front {south}, right {east}", **faces)


@lru_cache(maxsize=4)
def _describe(same: Same[DieScene]) -> Sentence:
    scene = same.value
    x, y = scene.trail[-1]
    facts = [(tr("Die"), faces_in_view(scene.die)), *_facts(scene)]
    if scene.grid:
        facts.append((tr("Position"), tr("row {row}, column {column}", row=-y, column=x)))
    if scene.heading and not scene.facts:
        facts.append((tr("Heading"), NAMES[scene.heading]))
    return spoken(tuple(facts))


def draw_impossible(scene: ImpossibleDieScene, shape: Shape) -> Pane:
    origin, scale, words = {
        "wide": ((180, 292), 200, Box(350, 150, 360, 200)),
        "narrow": ((180, 212), 150, Box(4, 272, 352, 136)),
        "half": ((177, 222), 140, Box(4, 274, 346, 124)),
        "strip": ((74, 158), 88, Box(150, 54, 206, 146)),
    }[shape]
    die = Die(top=scene.top, bottom=0, north=0, south=scene.front, east=0, west=0)
    headline = tr("No die can lie like this")
    reason = Box(words.left, words.top + 42, words.width, words.height - 42)
    layers = [
        cube(die, from_the_front(origin, scale), pips=True, unknown=Die._fields.index("east")),
        text((words.centre[0], words.top + 18), headline, 26, "error", bold=True, room=words.width),
        block(reason, scene.reason, 20),
    ]
    return Pane(SIZES[shape], paragraph(tr("No die can lie like this."), scene.reason), layers)
