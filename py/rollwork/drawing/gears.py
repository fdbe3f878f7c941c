"""A row of gears, its score, and the beats of a command.

A command *compares* facing poles outward from the driven gear, and only then *turns* every gear
at once. Before both, the view of a long train pans to the gears that will move.
"""

from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from rollwork.drawing.easing import clamp, during, ease
from rollwork.drawing.facts import comparison, spoken
from rollwork.drawing.gear_shape import PITCH, TOOTH_ANGLE, arrow, handles, hub, lit_tooth, wheel
from rollwork.drawing.svg import (
    Box,
    badge,
    faded,
    group,
    matte,
    paint,
    path,
    picture,
    placed,
    rect,
    text,
)
from rollwork.machines.gears import POLE_NAMES, Motion, Pole, Train, pole, poles
from rollwork.problems.scenes import GearScene
from rollwork.sentences import Sentence, listed, paragraph, tr, trn

PAN_SECONDS = 0.35
CONTACT_SECONDS = 0.3
PAUSE_SECONDS = 0.45
TURN_SECONDS = 0.7
FARTHEST = 4
"""Contacts further than this from the driven gear are out of view, and take no time."""


class Layout(NamedTuple):
    size: tuple[int, int]
    whole: int
    """The longest train that is shown whole."""
    window: int
    """How many gears of a longer one are in view."""
    widest: float
    """The most room that one gear gets."""
    axle: float
    score: float


WIDE = Layout((760, 400), 7, 5, 184, 186, 368)
NARROW = Layout((360, 320), 4, 3, 132, 146, 296)


class Beats(NamedTuple):
    """The second at which each beat ends."""

    pan: float
    compare: float
    turn: float


def _distance(contact: int, driven: int) -> int:
    """1 for the driven gear's own contacts, and so on outward."""
    return driven - contact if contact < driven else contact + 1 - driven


def _beats(motion: Motion, gears: int) -> Beats:
    driven = motion.command.gear
    ends = (min(motion.contacts), max(motion.contacts)) if motion.contacts else ()
    reach = max((_distance(contact, driven) for contact in ends), default=0)
    pan = PAN_SECONDS if gears > NARROW.whole else 0.12
    compare = pan + CONTACT_SECONDS * min(reach, FARTHEST) + PAUSE_SECONDS
    return Beats(pan, compare, compare + TURN_SECONDS)


def duration(scene: GearScene, before: GearScene) -> float:
    if scene.motion is None or len(before.train) != len(scene.train):
        return 0
    return _beats(scene.motion, len(scene.train)).turn


def _first_in_view(scene: GearScene, count: int) -> int:
    """Centres the view on the gears that move, but never loses the driven one or its contacts."""
    if scene.motion is None:
        return 0
    driven, spins = scene.motion.command.gear, scene.motion.spins
    first = clamp((min(spins) + max(spins) + 1 - count) // 2, driven + 2 - count, driven - 1)
    return int(clamp(first, 0, len(scene.train) - count))


def draw(scene: GearScene, before: GearScene | None, fraction: float, narrow: bool) -> str:
    layout = NARROW if narrow else WIDE
    width, total = layout.size[0], len(scene.train)
    count = total if total <= layout.whole else layout.window
    pitch = min((width - 8) / (count + 0.6 * (count < total)), layout.widest)
    scale = pitch / PITCH
    start, motion = before or scene, scene.motion
    beats = _beats(motion, total) if before and motion else Beats(0, 0, 0)
    now = fraction * beats.turn
    pan, turn = ease(during(now, 0, beats.pan)), ease(during(now, beats.compare, beats.turn))
    first = _first_in_view(start, count) * (1 - pan) + _first_in_view(scene, count) * pan
    scored = scene if turn > 0.9 else start

    gears: list[str] = []
    signs = []
    for index in range(max(floor(first) - 1, 0), min(ceil(first) + count + 1, total)):
        x = width / 2 + (index - first - (count - 1) / 2) * pitch
        spin = motion.spins.get(index, 0) if before and motion else 0
        marks = _record(start.motion, index, 1 - pan if before else 1)
        if before and motion:
            marks += _command(motion, index, now, beats)
            if index in motion.contacts:
                left, right = motion.contacts[index]
                at = x + pitch / 2, layout.axle - 58 * scale - 4
                sign = comparison(at, 5 + 12 * scale, equal=left == right, strong=left != right)
                signs.append(faded(_compared(motion, index, now, beats), sign))
        driver = start.motion if pan < 0.5 else motion
        gear = group(
            f'data-gear="{index + 1}" data-teeth="{poles(scene.train[index])}" '
            + placed((0, 0), scale),
            wheel(start.train[index], index + 1, spin * turn * TOOTH_ANGLE),
            marks,
            hub(index + 1, driver is not None and driver.command.gear == index),
        )
        worth = _worth(scored, index, -pitch / 2 - 22, pitch)
        buttons = handles(index + 1, min(17, pitch / 4 - 4), pitch / 2 + 26)
        gears += (
            group(placed((x, layout.axle)), gear),
            group(placed((x, layout.axle)), worth, buttons),
        )

    parts = [*gears, "".join(signs)]
    if count < total:
        parts += [
            matte(Box(4, 0, width - 8, layout.size[1])),
            _overview(scored, motion, first, count, layout),
        ]
    parts += [_heading(scene, now, beats, layout), _score(scored, layout)]
    return picture(layout.size, _describe(scene), parts)


def _record(motion: Motion | None, index: int, opacity: float) -> str:
    """The quiet arrow that a gear keeps after it has turned."""
    if motion is None or index not in motion.spins:
        return ""
    return faded(opacity, arrow(motion.spins[index], "muted", 3.5))


def _reached(distance: int, now: float, beats: Beats) -> float:
    """How fully the comparing has reached the gear at a distance from the driven one."""
    due = beats.pan + CONTACT_SECONDS * min(distance, FARTHEST)
    return during(now, due - 0.12, due)


def _compared(motion: Motion, contact: int, now: float, beats: Beats) -> float:
    """How strongly a contact is lit. It goes out before its poles move."""
    if contact not in motion.contacts:
        return 0
    distance = _distance(contact, motion.command.gear)
    return _reached(distance, now + 0.08, beats) - during(now, beats.compare - 0.08, beats.compare)


def _command(motion: Motion, index: int, now: float, beats: Beats) -> str:
    """The marks on one gear while a command is carried out."""
    parts = [
        faded(strength, lit_tooth(tooth))
        for contact, tooth in ((index, 2), (index - 1, 6))
        if (strength := _compared(motion, contact, now, beats)) > 0
    ]
    if index in motion.spins:
        settled = during(now, beats.turn - 0.15, beats.turn)
        strength = _reached(abs(index - motion.command.gear), now, beats) - settled
        parts += [
            faded(strength, arrow(motion.spins[index], "accent", 6)),
            _record(motion, index, settled),
        ]
    return "".join(parts)


def _worth(scene: GearScene, index: int, y: float, pitch: float) -> str:
    """A tag that points at the 12 o'clock tooth, filled if that tooth scores."""
    scores = pole(scene.train[index], 0) == scene.scoring_pole
    worth, half = scene.worths[index], min(36, pitch / 2 - 10)
    tag = Box(-half, y - 13, 2 * half, 26)
    pointer = f"M-6 {y + 13:.1f}l6 7l6 -7z"
    if scores:
        return badge(tag, f"+{worth}", 18) + path(pointer, paint("accent", "accent"))
    offer = tr("{points} if {pole}", points=worth, pole=POLE_NAMES[scene.scoring_pole])
    outline = rect(tag, paint("", "line-strong"), 13) + path(pointer, paint("line-strong"))
    return outline + text((0, y), offer, 14, "muted", room=2 * half)


def _heading(scene: GearScene, now: float, beats: Beats, layout: Layout) -> str:
    """Names the two beats, and marks the one that is under way."""
    middle, parts = layout.size[0] / 2, []
    for x, words, start, end in (
        (middle - 58, tr("1. Compare"), 0, beats.compare),
        (middle + 58, tr("2. Turn"), beats.compare, beats.turn),
    ):
        active = start < now <= end
        parts += [
            rect(Box(x - 55, 8, 110, 26), paint("accent-soft", "accent", 1.5), 13) * active,
            text((x, 21), words, 14, "accent" if active else "muted", bold=active, room=100),
        ]
    return "".join(parts)


@lru_cache(maxsize=4)
def _points(train: Train, worths: tuple[int, ...], scoring_pole: Pole) -> list[int]:
    return GearScene(train, worths, None, scoring_pole).points


def _points_of(scene: GearScene) -> list[int]:
    return _points(scene.train, tuple(scene.worths), scene.scoring_pole)


def _score(scene: GearScene, layout: Layout) -> str:
    points, width = _points_of(scene), layout.size[0]
    terms = " + ".join(map(str, points)) + " = " if 1 < len(points) <= layout.whole else ""
    score = tr("Score: {sum}", sum=f"{terms}{sum(points)}")
    return text((width / 2, layout.score), score, 22, bold=True, room=width - 8)


def _overview(
    scene: GearScene, motion: Motion | None, first: float, count: int, layout: Layout
) -> str:
    """The whole train as a strip: the gears that move, and the ones in view."""
    total = len(scene.train)
    strip = Box(52, layout.score - 40, layout.size[0] - 104, 8)

    def stretch(start: float, gears: int, least: float, height: float) -> Box:
        width = max(strip.width * gears / total, least)
        middle = strip.left + strip.width * (start + gears / 2) / total
        return Box(middle - width / 2, strip.centre[1] - height / 2, width, height)

    parts = [
        rect(strip, paint("line"), 4),
        text((strip.left - 10, strip.centre[1]), 1, 13, "muted", anchor="end"),
        text((strip.right + 9, strip.centre[1]), total, 13, "muted", anchor="start", room=34),
    ]
    if motion:
        low, high = min(motion.spins), max(motion.spins)
        parts.append(rect(stretch(low, high + 1 - low, 4, 8), paint("accent"), 2))
    return "".join(parts) + rect(stretch(first, count, 12, 18), paint("", "ink", 1.5), 4)


def _describe(scene: GearScene) -> Sentence:
    total = len(scene.train)
    tops = listed(POLE_NAMES[pole(each, 0)] for each in scene.train[: WIDE.whole])
    shown = ((tr("At 12 o'clock"), tops),) * (total <= WIDE.whole)
    row = trn("{count} gear in a row.", "{count} gears in a row.", total)
    return paragraph(row, spoken((*shown, (tr("Score"), str(sum(_points_of(scene)))))))
