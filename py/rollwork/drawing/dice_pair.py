"""Two dice side by side, with nets that show which of their faces agree."""

from typing import NamedTuple

from rollwork.drawing.cube import AT_REST, Pose, cube, from_the_front
from rollwork.drawing.die import LANDING, faces_in_view
from rollwork.drawing.die_net import net
from rollwork.drawing.easing import ease
from rollwork.drawing.facts import readings, spoken
from rollwork.drawing.marks import sign
from rollwork.drawing.pane import SIZES, Pane, Shape
from rollwork.drawing.svg import Box, paint, rect
from rollwork.drawing.text import text
from rollwork.problems.scenes import DicePairScene
from rollwork.sentences import Sentence, paragraph, tr

TURN_SECONDS = 0.7


class Layout(NamedTuple):
    column: Box
    """The first die's: its name, then the cube, then the net."""
    face: float
    """The side of one face of a net."""
    letters: float
    tally: Box
    facts: Box


LAYOUTS: dict[Shape, Layout] = {
    "wide": Layout(Box(4, 4, 240, 392), 56, 19, Box(250, 190, 220, 26), Box(260, 250, 200, 36)),
    "narrow": Layout(Box(2, 2, 174, 304), 43, 16, Box(4, 312, 352, 22), Box(70, 336, 220, 24)),
    "half": Layout(Box(2, 30, 172, 282), 42, 15, Box(4, 316, 346, 20), Box(70, 336, 214, 21)),
    "strip": Layout(Box(2, 28, 120, 174), 29, 11, Box(124, 116, 112, 16), Box(126, 142, 108, 18)),
}


def duration(scene: DicePairScene, before: DicePairScene) -> float:
    return TURN_SECONDS if scene.move and before.second.roll(scene.move) == scene.second else 0


def _tally(scene: DicePairScene) -> Sentence:
    agreeing = sum(a == b for a, b in zip(scene.first, scene.second, strict=True))
    if agreeing == 6:
        return tr("All 6 faces agree")
    return tr("{count} of 6 faces agree", count=agreeing)


def draw(
    scene: DicePairScene,
    before: DicePairScene | None,
    fraction: float,
    shape: Shape,
    other: DicePairScene | None,
) -> Pane:
    layout, size, start = LAYOUTS[shape], SIZES[shape], before or scene
    shown = scene if fraction >= LANDING else start
    other = shown if before or not other else other
    turn = Pose(scene.move, ease(fraction), on_the_spot=True) if before and scene.move else AT_REST
    column, letters, layers = layout.column, layout.letters, []
    if scene.question:
        band = Box(column.left, column.top, size[0] - 2 * column.left, 1.6 * letters)
        room = band.width - 12
        question = text(band.centre, scene.question, letters, "accent", bold=True, room=room)
        layers.append(rect(band, paint("accent-soft"), 8) + question)
        column = column._replace(top=band.bottom + 2, height=column.bottom - band.bottom - 2)
    unfolded = column._replace(top=column.bottom - 3 * layout.face, height=3 * layout.face)
    above = column.top + 1.5 * letters
    # A turning cube needs more height than one at rest.
    scale = min((unfolded.top - above) / 1.75, column.width / 1.9)
    middle = (above + unfolded.top) / 2
    nets, others = (shown.first, shown.second), (other.first, other.second)
    for index, (die, pose) in enumerate(((scene.first, AT_REST), (start.second, turn))):
        area = unfolded._replace(left=size[0] - column.right) if index else unfolded
        x, name = area.centre[0], scene.names[index]
        camera = from_the_front((x, middle + 0.52 * scale), scale)
        layers += [
            text((x, column.top + 0.75 * letters), name, letters, bold=True, room=column.width),
            cube(die, camera, pose, pips=False, other=None if before else others[index]),
            net(nets[index], area, pips=False, other=others[index], twin=nets[1 - index]),
        ]
    same = shown.first == shown.second
    layers += [
        sign((size[0] / 2, middle - 0.1 * scale), 0.26 * scale, equal=same, strong=same),
        text(layout.tally.centre, _tally(shown), letters, bold=True, room=layout.tally.width),
        readings(shown.facts, layout.facts, other.facts),
    ]
    faces = zip(scene.names, map(faces_in_view, (scene.first, scene.second)), strict=True)
    label = paragraph(scene.question, spoken((*faces, *scene.facts)), _tally(scene))
    return Pane(size, label, layers)
