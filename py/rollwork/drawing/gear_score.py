"""What is written around a row of gears: the beats, each gear's worth and digits, the score."""

from functools import lru_cache

from rollwork.drawing.facts import spoken
from rollwork.drawing.gear_beats import Beats, extent
from rollwork.drawing.gear_shape import POLE_COLOURS
from rollwork.drawing.marks import differs
from rollwork.drawing.pane import Same
from rollwork.drawing.svg import Box, boxes, paint, path, rect
from rollwork.drawing.text import BOLD_WIDTH, badge, text, width_of
from rollwork.machines.gears import POLE_NAMES, TEETH, Gear, Pole, pole
from rollwork.problems.scenes import GearScene
from rollwork.sentences import Sentence, listed, paragraph, tr, translated, trn

MOST_SPELT_OUT = 7
_COMPARE_FIRST = tr("1. Compare"), tr("2. Turn")
_TURN_FIRST = tr("1. Turn"), tr("2. Compare")


def headings(scene: GearScene, now: float, beats: Beats, places: tuple[Box, Box]) -> str:
    """Names the two beats in this run's order, and marks the one that is under way."""
    if scene.compares_first is None:
        return ""
    names = _COMPARE_FIRST if scene.compares_first else _TURN_FIRST
    change = beats.compared if scene.compares_first else beats.comparing
    spans, parts = ((0, change), (change, beats.end)), []
    for box, name, (start, end) in zip(places, names, spans, strict=True):
        size = 0.58 * box.height
        if start < now <= end:
            parts.append(badge(box, name, size))
        else:
            words = text(box.centre, name, size, "muted", room=box.width - 10)
            parts += [rect(box, paint("sunken", "line"), box.height / 2), words]
    return "".join(parts)


def worth(scene: GearScene, index: int, tag: Box) -> str:
    """A tag that points at the 12 o'clock tooth, filled if that tooth scores."""
    if index >= len(scene.worths):
        return ""
    points, scores = scene.worths[index], pole(scene.train[index], 0) == scene.scoring_pole
    words = f"+{points}" if scores else translated(_offer(points, scene.scoring_pole))
    return _tag(tag, words, scores)


@lru_cache(maxsize=16)
def _offer(points: int, scoring_pole: Pole) -> Sentence:
    return tr("{points} if {pole}", points=points, pole=POLE_NAMES[scoring_pole])


@lru_cache(maxsize=16)
def _tag(tag: Box, words: str, scores: bool) -> str:
    pointer = f"M{tag.centre[0] - 5:.1f} {tag.bottom:.1f}l5 6l5 -6z"
    if scores:
        return badge(tag, words, 0.7 * tag.height) + path(pointer, paint("accent", "accent"))
    return (
        rect(tag, paint("", "line-strong"), tag.height / 2)
        + path(pointer, paint("line-strong"))
        + text(tag.centre, words, 0.58 * tag.height, "muted", room=tag.width - 6)
    )


@lru_cache(maxsize=32)
def digits(gear: Gear, other: Gear, box: Box) -> str:
    """The gear as a program holds it, marked where it is not as the `other` run's."""
    width = box.width / TEETH
    cells = [box._replace(left=box.left + tooth * width, width=width) for tooth in range(TEETH)]
    parts = []
    for bit, colour in enumerate(POLE_COLOURS):
        own = [cell for tooth, cell in enumerate(cells) if pole(gear, tooth) == bit]
        size = min(1.2 * width, 0.72 * box.height)
        parts.append(path(boxes(own), paint(colour, "surface", 1.2)))
        if own:
            xs = " ".join([f"{cell.centre[0]:.1f}" for cell in own])
            at = f'x="{xs}" y="{box.centre[1] + 0.35 * size:.1f}" font-size="{size:.1f}"'
            parts.append(
                f'<text {at} font-weight="600" {paint("on-" + colour)}>{str(bit) * len(own)}</text>'
            )
    return "".join(parts) + (differs(box.inset(-2.5), "gear", 2) if gear != other else "")


@lru_cache(maxsize=8)
def _sum(same: Same[GearScene]) -> tuple[str, str]:
    """The terms of the score, if they are few, and their total."""
    scene = same.value
    count = min(len(scene.train), len(scene.worths))
    points = scene._replace(train=scene.train[:count], worths=scene.worths[:count]).points
    terms = " + ".join(map(str, points)) + " = " if 1 < count <= MOST_SPELT_OUT else ""
    return terms, str(sum(points))


def score(scene: GearScene, other: GearScene, box: Box) -> str:
    terms, total = _sum(Same(scene))
    words = translated(tr("Score: {sum}", sum=terms + total if box.width > 200 else total))
    size = min(0.75 * box.height, (box.width - 12) / width_of(words, BOLD_WIDTH))
    frame = differs(box, "score", 2) if total != _sum(Same(other))[1] else ""
    return text(box.centre, words, size, bold=True) + frame


@lru_cache(maxsize=4)
def overview(same: Same[GearScene], first: float, count: int, box: Box) -> str:
    """The whole train as a strip: the gears that move, and the ones in view."""
    scene = same.value
    total, middle = len(scene.train), box.centre[1]
    strip = Box(box.left + 16, middle - 4, box.width - 56, 8)

    def stretch(start: float, gears: int, least: float, height: float) -> Box:
        width = max(strip.width * gears / total, least)
        centre = strip.left + strip.width * (start + gears / 2) / total
        return Box(centre - width / 2, middle - height / 2, width, height)

    parts = [
        rect(strip, paint("line"), 4),
        text((box.left, middle), 1, 13, "muted", anchor="start"),
        text((box.right, middle), total, 13, "muted", anchor="end", room=32),
    ]
    if scene.motion:
        low, high, _ = extent(Same(scene.motion))
        parts.append(rect(stretch(low, high + 1 - low, 4, 8), paint("accent"), 2))
    return "".join(parts) + rect(stretch(first, count, 10, 15), paint("", "ink", 1.5), 4)


@lru_cache(maxsize=4)
def describe(same: Same[GearScene]) -> Sentence:
    scene = same.value
    total = len(scene.train)
    facts = [(tr("Score"), _sum(Same(scene))[1])]
    if total <= MOST_SPELT_OUT:
        tops = listed(POLE_NAMES[pole(gear, 0)] for gear in scene.train)
        facts.insert(0, (tr("At 12 o'clock"), tops))
    row = trn("{count} gear in a row.", "{count} gears in a row.", total)
    return paragraph(row, spoken(tuple(facts)))
