"""Any scene as SVG, still or part of the way through the step that led to it."""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from rollwork.drawing import board, dice_pair, die, gears
from rollwork.drawing.svg import Box, badge, escape, paint, picture, placed, rect, text, wrapped
from rollwork.problems.scenes import BoardScene, DicePairScene, DieScene, GearScene, Scene
from rollwork.sentences import Sentence, listed, translated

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

    A `narrow` picture suits a phone, or half of the stage.
    """
    fraction = max(fraction, 0)
    if fraction >= 1 or not duration(scene, before):
        before, fraction = None, 1
    if isinstance(scene, DieScene):
        return die.draw(scene, cast(DieScene | None, before), fraction, narrow)
    if isinstance(scene, DicePairScene):
        return dice_pair.draw(scene, cast(DicePairScene | None, before), fraction, narrow)
    if isinstance(scene, GearScene):
        return gears.draw(scene, cast(GearScene | None, before), fraction, narrow)
    if isinstance(scene, BoardScene):
        return board.draw(scene, cast(BoardScene | None, before), fraction, narrow)
    return die.draw_impossible(scene, narrow)


def draw_comparison(
    right: Shot,
    wrong: Shot,
    titles: tuple[Sentence, Sentence],
    *,
    fraction: float = 1,
    narrow: bool = False,
) -> str:
    """One <svg> element with both runs, the right one first."""
    parts = []
    for left, (scene, before), title in zip((0, 370), (right, wrong), titles, strict=True):
        _, *layers, _ = draw(scene, before=before, fraction=fraction, narrow=True).split("\n")
        clip = "clip-path=\"path('M0 0h360v500H0z') view-box\""
        parts += [f"<g {placed((left, 30))} {clip}>{layer}</g>" for layer in layers]
        parts.append(badge(Box(left, 0, 360, 26), title, 16))
    return picture((730, 530), listed(titles), parts)


def standalone(svg: str, colour: Callable[[str], str], caption: str = "") -> str:
    """A picture as a file of its own. `colour` gives the value of a variable such as "--ink"."""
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
