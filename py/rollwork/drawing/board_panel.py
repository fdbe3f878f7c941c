"""What is written beside a board: the last roll, a jump, the winner, and what is not drawn."""

from rollwork.drawing import jumps
from rollwork.drawing.cube import marking
from rollwork.drawing.squares import VACANT
from rollwork.drawing.svg import Box, paint, rect
from rollwork.drawing.text import abridged, badge, text
from rollwork.machines.board import Jump, Move, Square
from rollwork.problems.scenes import BoardScene
from rollwork.sentences import Sentence, listed, paragraph, tr, trn


def _beside_die(box: Box, headline: str, remarks: list[Sentence]) -> str:
    left, room, size = box.left + box.height + 8, box.width - box.height - 8, 0.36 * box.height
    small = min(0.28 * box.height, 0.55 * box.height / max(len(remarks), 1))
    top = box.centre[1] - 0.62 * small * len(remarks)
    parts = [text((left, top), headline, size, bold=True, anchor="start", room=room)]
    for row, remark in enumerate(remarks):
        middle = top + 0.55 * size + 1.15 * small * (row + 0.5)
        parts.append(text((left, middle), remark, small, "muted", anchor="start", room=room))
    return "".join(parts)


def no_roll(box: Box) -> str:
    left, room = box.left + box.height + 8, box.width - box.height - 8
    words = text((left, box.centre[1]), tr("No roll yet"), 15, "muted", anchor="start", room=room)
    return rect(box._replace(width=box.height), VACANT, box.height / 6) + words


def roll(move: Move, goal: Square, box: Box, *, is_skipped: bool) -> str:
    face = box._replace(width=box.height)
    start, landed, end = (abridged(square, 6) for square in (move.start, move.landed, move.end))
    remarks = []
    if move.end != move.landed:
        is_up = move.end > move.landed
        remarks.append(tr("ladder to {end}", end=end) if is_up else tr("snake to {end}", end=end))
    elif move.landed < goal < move.start + move.roll:
        remarks.append(tr("too far") if move.landed == move.start else tr("bounces back"))
    if is_skipped:
        remarks.append(tr("already seen"))
    stays = move.landed == move.start
    way = tr("stays on {square}", square=start) if stays else f"{start} → {landed}"
    return (
        rect(face, paint("die", "die-outline", 1.5), box.height / 6)
        + marking(move.roll, True, face.centre, face.width)
        + _beside_die(box, way, remarks)
    )


def jump(lit: Jump, goal: Square, box: Box) -> str:
    kind = tr("Ladder") if lit.is_ladder else tr("Snake")
    if not jumps.is_on(goal, lit):
        kind = tr("Ladder, off the board") if lit.is_ladder else tr("Snake, off the board")
    (x, y), way, room = box.centre, f"{abridged(lit.start)} → {abridged(lit.end)}", box.width - 10
    return (
        rect(box, paint("note-soft", "glow", 1.5), 8)
        + text((x, y - 0.23 * box.height), kind, 0.28 * box.height, "muted", room=room)
        + text((x, y + 0.17 * box.height), way, 0.4 * box.height, bold=True, room=room)
    )


def banner(scene: BoardScene, box: Box) -> str:
    winners = [player for player, square in scene.tokens if player and square >= scene.side**2]
    words = tr("★ Player {player} wins", player=winners[0]) if winners else tr("★ Finished")
    height = min(box.height, 38)
    place = box._replace(top=box.top + min(8, box.height - height), height=height)
    return badge(place, words, min(18, 0.65 * height))


def omissions(scene: BoardScene, found: jumps.Sorted) -> Sentence:
    """Owns up to the jumps and the tokens that the board does not show."""
    notes = []
    if found.outside:
        names = [f"{abridged(start)}:{abridged(end)}" for start, end in found.outside[:3]]
        outside = listed(names + ["…"] * (len(found.outside) > 3))
        notes.append(
            tr("Outside 1–{goal}, so not drawn: {jumps}.", goal=scene.side**2, jumps=outside)
        )
    if count := found.left_out:
        notes.append(
            trn("{count:,} more jump is not drawn.", "{count:,} more jumps are not drawn.", count)
        )
    if count := scene.tokens_left_out:
        notes.append(
            trn("{count:,} more token is not drawn.", "{count:,} more tokens are not drawn.", count)
        )
    return paragraph(*notes)
