"""Two dice side by side, with nets that show which of their faces agree."""

from rollwork.drawing.cube import AT_REST, Pose, camera_at, cube
from rollwork.drawing.die import LANDING, NARROW, WIDE
from rollwork.drawing.die_net import net
from rollwork.drawing.easing import ease
from rollwork.drawing.facts import comparison, readings, spoken
from rollwork.drawing.svg import Box, abridged, picture, text
from rollwork.problems.scenes import DicePairScene

TURN_SECONDS = 0.7


def duration(scene: DicePairScene, before: DicePairScene) -> float:
    return TURN_SECONDS if scene.move and before.second.roll(scene.move) == scene.second else 0


def _agreeing(scene: DicePairScene) -> int:
    return sum(a == b for a, b in zip(scene.first, scene.second, strict=True))


def draw(scene: DicePairScene, before: DicePairScene | None, fraction: float, narrow: bool) -> str:
    start = before or scene
    shown = scene if fraction >= LANDING else start
    turn = Pose(scene.move, ease(fraction), on_the_spot=True) if before and scene.move else AT_REST
    columns, base, scale, top, face = (
        ((90, 270), 142, 80, 190, 43) if narrow else ((150, 610), 182, 112, 238, 52)
    )
    dice = (scene.first, AT_REST), (start.second, turn)
    nets = shown.first, shown.second
    parts = []
    for index, (x, (die, pose)) in enumerate(zip(columns, dice, strict=True)):
        parts += [
            text((x, 17), abridged(scene.names[index], 24), 16, bold=True, room=4 * face),
            cube(die, camera_at((x, base), scale, elevation=30), pose, pips=False),
            net(nets[index], (x - 2 * face, top), face, pips=False, other=nets[1 - index]),
        ]
    agreeing = _agreeing(shown)
    same = agreeing == 6
    sign, radius, tally, facts = (
        ((180, 105), 17, (180, 342), Box(80, 362, 200, 27))
        if narrow
        else ((380, 125), 32, (380, 186), Box(285, 268, 190, 32))
    )
    parts += [
        comparison(sign, radius, equal=same, strong=same),
        text(tally, "All 6 faces agree" if same else f"{agreeing} of 6 faces agree", 18, bold=True),
        readings(shown.facts, facts),
    ]
    label = "".join(
        f"{name}: {die.top} on top, {die.south} in front, {die.east} on the right. "
        for name, die in zip(scene.names, (scene.first, scene.second), strict=True)
    )
    label += f"{_agreeing(scene)} of 6 faces agree.{spoken(scene.facts)}"
    return picture((NARROW if narrow else WIDE).size, label, parts)
