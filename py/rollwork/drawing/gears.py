"""A row of gears, carrying out a command. A long row is seen through a window."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from rollwork.drawing import gear_score, gear_shape
from rollwork.drawing.easing import clamp, during, ease
from rollwork.drawing.gear_beats import Beats, beats, extent
from rollwork.drawing.gear_shape import PITCH, TOOTH_ANGLE, arrow
from rollwork.drawing.pane import TITLE, Pane, Same, Shape
from rollwork.drawing.svg import Box, boxes, faded, group, paint, path, placed
from rollwork.machines.gears import Motion, Train, poles
from rollwork.problems.scenes import GearScene


class Layout(NamedTuple):
    size: tuple[int, int]
    whole: int
    """The longest train that is shown whole."""
    window: int
    """How many gears of a longer one are in view."""
    row: Box
    """For the gears, each with its tag above it and its digits and handles below."""
    tag: float
    headings: tuple[Box, Box]
    score: Box
    overview: Box
    handles: float = 0
    title: Box = TITLE


LAYOUTS: dict[Shape, Layout] = {
    "wide": Layout(
        size=(720, 400),
        whole=7,
        window=4,
        row=Box(0, 48, 720, 304),
        tag=32,
        headings=(Box(196, 4, 160, 34), Box(364, 4, 160, 34)),
        score=Box(4, 358, 712, 40),
        overview=Box(40, 340, 640, 18),
        handles=17,
    ),
    "narrow": Layout(
        size=(360, 330),
        whole=4,
        window=3,
        row=Box(0, 48, 360, 232),
        tag=28,
        headings=(Box(36, 4, 140, 32), Box(184, 4, 140, 32)),
        score=Box(2, 290, 356, 36),
        overview=Box(8, 272, 344, 18),
        handles=18,
    ),
    "half": Layout(
        size=(720, 197),
        whole=5,
        window=4,
        row=Box(166, 1, 554, 193),
        tag=22,
        headings=(Box(2, 42, 156, 28), Box(2, 76, 156, 28)),
        score=Box(2, 122, 156, 36),
        overview=Box(4, 170, 152, 18),
        title=Box(2, 2, 156, 30),
    ),
    "strip": Layout(
        size=(360, 204),
        whole=4,
        window=3,
        row=Box(0, 58, 360, 142),
        tag=20,
        headings=(Box(2, 30, 104, 22), Box(110, 30, 104, 22)),
        score=Box(222, 29, 134, 24),
        overview=Box(8, 188, 344, 16),
    ),
}


def duration(scene: GearScene, before: GearScene) -> float:
    if scene.motion is None or len(before.train) != len(scene.train):
        return 0
    return beats(scene, scene.motion).end


@lru_cache(maxsize=8)
def _nearest_difference(train: Train, other: Train, near: int) -> int | None:
    differing = [index for index, (a, b) in enumerate(zip(train, other, strict=False)) if a != b]
    return min(differing, key=lambda index: abs(index - near), default=None)


def _first_in_view(scene: GearScene, other: GearScene, count: int) -> int:
    """Centres the view on the gears that move, but never loses the driven one or its contacts,
    except to show a gear that differs. Both runs of a comparison get the same answer."""
    motions = [run.motion for run in (scene, other) if run.motion]
    driven = min([motion.command.gear for motion in motions], default=0)
    ends = [end for motion in motions for end in extent(Same(motion))[:2]] or [0]
    first = clamp((min(ends) + max(ends) + 1 - count) // 2, driven + 2 - count, driven - 1)
    odd = None if other is scene else _nearest_difference(scene.train, other.train, driven)
    if odd is not None:
        first = clamp(first, odd + 1 - count, odd)
    return int(clamp(first, 0, len(scene.train) - count))


def draw(
    scene: GearScene,
    before: GearScene | None,
    fraction: float,
    shape: Shape,
    other: GearScene | None,
    other_before: GearScene | None,
) -> Pane:
    layout, total = LAYOUTS[shape], len(scene.train)
    count = total if total <= layout.whole else layout.window
    start, motion = before or scene, scene.motion if before else None
    timing = beats(scene, motion) if motion else Beats()
    now = fraction * timing.end
    pan = ease(during(now, 0, timing.panned))
    came_from = _first_in_view(start, other_before or other or start, count)
    first = came_from + (_first_in_view(scene, other or scene, count) - came_from) * pan
    shown = scene if now >= timing.end - 0.14 else start
    other = shown if before or not other else other

    row = layout.row
    if count < total and layout.overview.top < row.bottom and layout.overview.right > row.left:
        row = row._replace(height=layout.overview.top - row.top - 2)
    below = 0.85 * layout.tag + 5 + (2 * layout.handles + 8 if layout.handles else 0)
    tallest = row.height - layout.tag - 7 - below
    pitch = min((row.width - 6) / max(count + 0.5 * (count < total), 1), tallest)
    spare = min((tallest - pitch) / 4, 10)
    axle, scale = row.top + layout.tag + 7 + tallest / 2, pitch / PITCH
    tag_width = min(2.7 * layout.tag, pitch - 14)
    tag = Box(-tag_width / 2, -pitch / 2 - layout.tag - 7 - spare, tag_width, layout.tag)
    digits = Box(-0.44 * pitch, pitch / 2 + 5 + spare, 0.88 * pitch, 0.85 * layout.tag)
    radius = min(layout.handles, pitch / 4 - 4)

    layers: list[str] = []
    signs = []
    margin, driver = count < total, start.motion if pan < 0.5 else scene.motion
    for index in range(floor(first) - margin, floor(first) + count + 2 * margin):
        x = row.centre[0] + (index - first - (count - 1) / 2) * pitch
        if not (0 <= index < total and row.left - pitch / 2 < x < row.right + pitch / 2):
            layers += "", ""
            continue
        gear, compared = (
            shown.train[index],
            (other.train[index : index + 1] or shown.train[index:])[0],
        )
        angle = TOOTH_ANGLE * motion.spins.get(index, 0) * timing.turn(index, now) if motion else 0
        marks = _record(start.motion, index, 1 - pan if before else 1)
        if motion:
            marks += _command(motion, index, now, timing)
        if gear != compared:
            marks += gear_shape.differing_teeth(gear, compared)
        named = f'data-gear="{index + 1}" data-teeth="{poles(scene.train[index])}"'
        wheel = gear_shape.wheel(start.train[index], index + 1, angle)
        hub = gear_shape.hub(index + 1, driver is not None and driver.command.gear == index)
        # Text is kept out of the layer that turns.
        still = [group(placed((0, 0), scale), hub), gear_score.digits(gear, compared, digits)]
        still.append(gear_score.worth(shown, index, tag))
        if radius:
            still.append(gear_shape.handles(index + 1, radius, digits.bottom + radius + 7 + spare))
        layers += (
            group(f"{named} {placed((x, axle), scale)}", wheel, marks),
            group(placed((x, axle)), *still),
        )
        if driver and index in driver.contacts:
            fading = 1 - 2 * pan if before else 1
            strength = timing.known(index, now) if motion and pan >= 0.5 else fading
            sign = gear_shape.contact(*driver.contacts[index], scale)
            signs.append(faded(strength, group(placed((x + pitch / 2, axle - 85 * scale)), sign)))
    layers.append("".join(signs))
    if margin:
        # Paints out what lies beyond the window, for want of a clip path.
        sides = [Box(left, 0, 999, layout.size[1]) for left in (row.left + 2 - 999, row.right - 2)]
        layers += (
            path(boxes(sides), paint("surface")),
            gear_score.overview(Same(scene), first, count, layout.overview),
        )
    layers += (
        gear_score.headings(scene, now, timing, layout.headings),
        gear_score.score(shown, other, layout.score),
    )
    return Pane(layout.size, gear_score.describe(Same(scene)), layers, layout.title)


def _record(motion: Motion | None, index: int, opacity: float) -> str:
    """The quiet arrow that a gear keeps after it has turned."""
    if motion is None or index not in motion.spins:
        return ""
    return faded(opacity, arrow(motion.spins[index], "muted", 3.5))


def _command(motion: Motion, index: int, now: float, timing: Beats) -> str:
    """The marks on one gear while a command is carried out."""
    parts = [
        faded(timing.lit(contact, now), gear_shape.lit_tooth(tooth))
        for contact, tooth in ((index, 2), (index - 1, 6))
        if contact in motion.contacts and now < timing.compared
    ]
    if index in motion.spins:
        settled = during(now, timing.end - 0.15, timing.end)
        strength = timing.reached(abs(index - timing.driven), now) - settled
        parts += (
            faded(strength, arrow(motion.spins[index], "accent", 6)),
            _record(motion, index, settled),
        )
    return "".join(parts)
