"""Two dice side by side, with nets that show which of their faces agree."""

from rollwork.drawing.cube import AT_REST, Pose, camera_at, cube
from rollwork.drawing.die import LANDING, NARROW, WIDE, faces_in_view
from rollwork.drawing.die_net import net
from rollwork.drawing.easing import ease
from rollwork.drawing.facts import comparison, readings, spoken
from rollwork.drawing.svg import Box, picture, text
from rollwork.problems.scenes import DicePairScene
from rollwork.sentences import Sentence, paragraph, tr

TURN_SECONDS = 0.7


def duration(scene: DicePairScene, before: DicePairScene) -> float:
    return TURN_SECONDS if scene.move and before.second.roll(scene.move) == scene.second else 0


def _agreeing(scene: DicePairScene) -> int:
    return sum(a == b for a, b in zip(scene.first, scene.second, strict=True))


def _tally(scene: DicePairScene) -> Sentence:
    return tr("{count} of 6 faces agree", count=_agreeing(scene))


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
            text((x, 17), scene.names[index], 16, bold=True, room=4 * face),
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
        text(tally, tr("All 6 faces agree") if same else _tally(shown), 18, bold=True, room=240),
        readings(shown.facts, facts),
    ]
    faces = map(faces_in_view, (scene.first, scene.second))
    label = spoken((*zip(scene.names, faces, strict=True), *scene.facts))
    return picture((NARROW if narrow else WIDE).size, paragraph(label, _tally(scene)), parts)
