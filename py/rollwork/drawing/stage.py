"""Any scene as SVG, still or part of the way through the step that led to it."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from rollwork.drawing import board, dice_pair, die, gears
from rollwork.drawing.easing import clamp
from rollwork.drawing.marks import title
from rollwork.drawing.pane import Pane, Shape
from rollwork.drawing.svg import Box, escape, group, paint, picture, rect
from rollwork.drawing.text import text, wrapped
from rollwork.problems.scenes import (
    BlankScene,
    BoardScene,
    DicePairScene,
    DieScene,
    GearScene,
    Scene,
)
from rollwork.sentences import Sentence, paragraph, tr, translated

AnyScene = TypeVar("AnyScene", bound=Scene)

SAVED_SCALE = 2


class Shot(NamedTuple):
    """A scene, and the one that it grows out of."""

    scene: Scene
    before: Scene | None


def duration(scene: Scene, before: Scene | None) -> float:
    """The seconds that a step takes at normal speed: 0 unless a move joins the two scenes."""
    if isinstance(scene, DieScene) and isinstance(before, DieScene):
        return die.duration(scene, before)
    if isinstance(scene, DicePairScene) and isinstance(before, DicePairScene):
        return dice_pair.duration(scene, before)
    if isinstance(scene, GearScene) and isinstance(before, GearScene):
        return gears.duration(scene, before)
    if isinstance(scene, BoardScene) and isinstance(before, BoardScene):
        return board.duration(scene, before)
    return 0


def draw(
    scene: Scene, *, before: Scene | None = None, fraction: float = 1.0, narrow: bool = False
) -> str:
    """One <svg> element: `scene`, a `fraction` of the way from the previous step's, `before`.

    A `narrow` picture suits a phone.
    """
    pane = _pane(Shot(scene, before), fraction, "narrow" if narrow else "wide")
    return picture(pane.size, pane.label, pane.layers)


def draw_comparison(
    right: Shot,
    wrong: Shot,
    titles: tuple[Sentence, Sentence],
    *,
    fraction: float = 1,
    narrow: bool = False,
) -> str:
    """One <svg> element with both runs, the right one first. A still marks what differs."""
    shape: Shape = "strip" if narrow else "half"
    panes = _pane(right, fraction, shape, wrong), _pane(wrong, fraction, shape, right)
    (width, height), (other_width, other_height) = panes[0].size, panes[1].size
    x, y = (0, height + 4) if width > height else (width + 12, 0)
    first = [*panes[0].layers, title(panes[0].title, titles[0], is_right=True)]
    second = [*panes[1].layers, title(panes[1].title, titles[1], is_right=False)]
    first = [layer.replace('"var(--differs)"', '"var(--expected)"') for layer in first]
    moved = f'transform="translate({x} {y})"'
    runs = zip(titles, panes, strict=True)
    label = paragraph(*[tr("{run}: {picture}", run=run, picture=pane.label) for run, pane in runs])
    size = max(width, x + other_width), max(height, y + other_height)
    return picture(size, label, first + [layer and group(moved, layer) for layer in second])


def _pane(shot: Shot, fraction: float, shape: Shape, other: Shot | None = None) -> Pane:
    (scene, before), (compared, compared_before) = shot, other or (None, None)
    if fraction < 1 and not duration(scene, before):
        # A run that stands still waits for the other one to arrive before it is compared.
        compared = None if other and duration(*other) else compared
        fraction = 1
    if fraction >= 1:
        before = compared_before = None
    fraction = clamp(fraction)
    if isinstance(scene, DieScene):
        return die.draw(scene, _as(DieScene, before), fraction, shape, _as(DieScene, compared))
    if isinstance(scene, DicePairScene):
        pair = _as(DicePairScene, compared)
        return dice_pair.draw(scene, _as(DicePairScene, before), fraction, shape, pair)
    if isinstance(scene, GearScene):
        others = _as(GearScene, compared), _as(GearScene, compared_before)
        return gears.draw(scene, _as(GearScene, before), fraction, shape, *others)
    if isinstance(scene, BoardScene):
        return board.draw(
            scene, _as(BoardScene, before), fraction, shape, _as(BoardScene, compared)
        )
    if isinstance(scene, BlankScene):
        pane = _pane(Shot(scene.size_of, None), 1, shape)
        mark = text((pane.size[0] / 2, pane.size[1] / 2), "?", 64, "muted")
        return pane._replace(label=scene.reason, layers=[mark])
    return die.draw_impossible(scene, shape)


def _as(kind: type[AnyScene], scene: Scene | None) -> AnyScene | None:
    return scene if isinstance(scene, kind) else None


def standalone(svg: str, colour: Callable[[str], str], caption: str = "") -> str:
    """A picture as a file of its own, with each line of `caption` as a paragraph under it.

    `colour` gives the value of a variable such as "--ink".
    """
    root, _, rest = svg.removesuffix("</svg>").partition(">")
    width, height = map(int, root.split('viewBox="')[1].split('"')[0].split()[2:])
    # Play-only chrome is always a group of groups, with nothing nested deeper.
    rest = re.sub(r'<g data-play="">(?:<g .*?</g>)*</g>', "", rest)
    lines = [
        line for each in translated(caption).splitlines() for line in wrapped(each, 16, width - 24)
    ]
    for row, line in enumerate(lines):
        rest += text((12, height + 16 + 22 * row), line, 16, anchor="start")
    height += 22 * len(lines) + 12 * bool(lines)
    body = re.sub(
        r'="var\((--[a-z-]+)\)"',
        lambda found: f'="{escape(colour(found[1]).strip())}"',
        rect(Box(0, 0, width, height), paint("surface")) + rest,
    )
    root = re.sub('viewBox=".*?"', f'viewBox="0 0 {width} {height}"', root, count=1)
    return (
        f'{root} xmlns="http://www.w3.org/2000/svg"'
        f' width="{SAVED_SCALE * width}" height="{SAVED_SCALE * height}">{body}</svg>\n'
    )
