"""One die on its floor, with its net and its facts beside it."""

from functools import reduce
from typing import NamedTuple

from rollwork.drawing import floor, mini_maps
from rollwork.drawing.cube import AT_REST, Pose, camera_at, cube
from rollwork.drawing.die_net import net
from rollwork.drawing.easing import between, clamp, ease, there_and_back
from rollwork.drawing.facts import readings, spoken
from rollwork.drawing.svg import Box, Point, block, matte, paint, picture, rect, text
from rollwork.machines.die import NAMES, Cell, Die, neighbour
from rollwork.problems.scenes import DieScene, ImpossibleDieScene
from rollwork.sentences import Sentence, tr

ROLL_SECONDS = 0.55
MAP_ELEVATION = 46
"""From higher up, the die hides less of a map."""
NUDGE = 0.16
"""The part of a roll that a refused move gets through."""
LANDING = 0.8
"""The fraction at which numbers and readings change."""


class Layout(NamedTuple):
    size: tuple[int, int]
    window: Box
    floor_scale: float
    map_scale: float
    face: float
    facts: Box


WIDE = Layout((760, 400), Box(8, 8, 512, 384), 96, 66, 54, Box(536, 8, 212, 32))
NARROW = Layout((360, 450), Box(2, 2, 356, 280), 70, 48, 50, Box(214, 288, 142, 24))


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
        trail = scene.trail[: rolls - len(moves)]
        return before._replace(die=reduce(Die.roll, moves[:rolls], before.die), trail=trail)

    return after(done + 1)._replace(move=moves[done]), after(done), fraction * len(moves) - done


def _whole_map_scale(grid: floor.Grid, layout: Layout) -> float | None:
    """The scale at which all of a map is in view, unless its cells would be too small."""
    camera, view = camera_at((0, 0), 1, MAP_ELEVATION), floor.inside_rulers(layout.window)
    width = camera.offset((len(grid[0]), len(grid), 0))[0]
    # The extra height is for a die on the far corner.
    height = camera.offset((len(grid[0]), -len(grid), -1))[1]
    scale = min((view.width - 12) / width, (view.height - 4) / height, layout.floor_scale)
    return scale if scale >= 0.8 * layout.map_scale else None


def _focus(scene: DieScene, layout: Layout) -> Point:
    """The place that the view centres on."""
    x, y = scene.trail[-1]
    if scene.grid is None:
        # The view lags, so that the die is seen to travel.
        earlier = scene.trail[max(len(scene.trail) - 3, 0)]
        return between((x, y), earlier, 0.3)
    rows, columns = len(scene.grid), len(scene.grid[0])
    if _whole_map_scale(scene.grid, layout):
        return (columns - 1) / 2, (1 - rows) / 2
    return _within(x, columns), -_within(-y, rows)


def _within(index: int, count: int) -> float:
    """A map stops scrolling near its edge."""
    margin = min(1, (count - 1) / 2)
    return clamp(index, margin, count - 1 - margin)


def draw(scene: DieScene, before: DieScene | None, fraction: float, narrow: bool) -> str:
    layout = NARROW if narrow else WIDE
    if before and scene.move and len(scene.move) > 1:
        scene, before, fraction = _leg(scene, before, fraction)
    start = before or scene
    shown = scene if fraction >= LANDING else start
    home, here, grid = start.trail[-1], shown.trail[-1], shown.grid
    refused = before is not None and home == scene.trail[-1]
    pose = AT_REST
    if before and scene.move:
        pose = Pose(scene.move, NUDGE * there_and_back(fraction) if refused else ease(fraction))
    at = between(home, scene.trail[-1], ease(fraction))
    focus = between(_focus(start, layout), _focus(scene, layout), ease(fraction))
    ground = _ground(layout, scene, home, focus)
    length = floor.TRAIL if grid is None else floor.TRAIL // 6
    recent = start.trail[max(len(start.trail) - length, 0) :]
    parts = [
        floor.tiles(ground, grid, shown.lit),
        floor.trail(ground, recent, at, faint=grid is not None),
        floor.origin(ground) if grid is None else floor.numbers(ground, grid),
        floor.arrow(ground, at, shown.heading) if shown.heading else "",
        floor.barrier(ground, pose.move) if refused else "",
        floor.rulers(ground, grid, here),
        floor.compass(ground, shown.heading),
        cube(start.die, ground.camera, pose, pips=scene.pips),
        matte(layout.window, 12),
        rect(layout.window, paint("", "line"), 12),
        _panel(shown, layout),
    ]
    return picture(layout.size, _describe(scene), parts)


def _ground(layout: Layout, scene: DieScene, home: Cell, focus: Point) -> floor.Floor:
    x, y = floor.inside_rulers(layout.window).centre
    if scene.grid is None:
        camera = camera_at((x + 6, y + 0.3 * layout.floor_scale), layout.floor_scale)
    else:
        scale = _whole_map_scale(scene.grid, layout) or layout.map_scale
        camera = camera_at((x, y + 0.3 * scale), scale, MAP_ELEVATION)
    origin = camera.project((home[0] - focus[0], home[1] - focus[1], 0))
    return floor.floor_under(camera._replace(origin=origin), home, layout.window)


def _panel(scene: DieScene, layout: Layout) -> str:
    grid, here = scene.grid, scene.trail[-1]
    position = (tr("Position"), f"({here[0]}, {here[1]})".replace("-", "−"))
    parts = [readings(scene.facts or (position,) * (grid is None), layout.facts)]
    if layout is NARROW:
        parts.append(net(scene.die, (2, 294), layout.face, pips=scene.pips))
        if grid is not None:
            parts += [
                mini_maps.surroundings(grid, here, scene.lit, scene.heading, (278, 368), 26),
                block(Box(214, 404, 58, 32), tr("Under the die"), 12, "muted"),
            ]
        return "".join(parts)
    top = 130 if grid is None else 230
    parts.append(net(scene.die, (534, top), layout.face, pips=scene.pips))
    if grid is None:
        parts.append(text((642, 312), tr("The die unfolded"), 12.5, "muted", room=212))
    else:
        parts += [
            text((587, 122), tr("Under the die"), 12, "muted", room=104),
            mini_maps.surroundings(grid, here, scene.lit, scene.heading, (545, 134), 28),
            text((698, 122), tr("Whole map"), 12, "muted", room=104),
            mini_maps.overview(grid, here, scene.lit, Box(656, 134, 84, 84)),
        ]
    return "".join(parts)


def faces_in_view(die: Die) -> Sentence:
    return tr("top {top}, front {south}, right {east}", **die._asdict())


def _describe(scene: DieScene) -> Sentence:
    x, y = scene.trail[-1]
    place = (
        tr("row {row}, column {column}", row=-y, column=x) if scene.grid else f"x = {x}, y = {y}"
    )
    heading = ((tr("Heading"), NAMES[scene.heading]),) if scene.heading else ()
    faces = tr("Die"), faces_in_view(scene.die)
    return spoken((faces, (tr("Position"), place), *heading, *scene.facts))


def draw_impossible(scene: ImpossibleDieScene, narrow: bool) -> str:
    layout = NARROW if narrow else WIDE
    camera = camera_at((180, 205), 125) if narrow else camera_at((220, 275), 170)
    x, y = (180, 318) if narrow else (555, 165)
    die = Die(top=scene.top, bottom=0, north=0, south=scene.front, east=0, west=0)
    headline = tr("No die can lie like this")
    parts = [
        cube(die, camera, pips=True, unknown=Die._fields.index("east")),
        text((x, y), headline, 24, "error", bold=True, room=350),
        block(Box(x - 178, y + 26, 356, 104), scene.reason, 18),
    ]
    return picture(layout.size, spoken(((headline, scene.reason),)), parts)
