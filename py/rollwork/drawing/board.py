"""A board of Snakes and Ladders, with the last roll, the facts and any notes beside it."""

from typing import NamedTuple

from rollwork.drawing import heat_map, jumps, squares, tokens
from rollwork.drawing.cube import marking
from rollwork.drawing.facts import readings, spoken
from rollwork.drawing.squares import VACANT, Grid
from rollwork.drawing.svg import (
    Box,
    abridged,
    badge,
    block,
    faded,
    group,
    paint,
    picture,
    rect,
    text,
)
from rollwork.machines.board import Jump, Move
from rollwork.problems.scenes import BoardScene, Facts
from rollwork.sentences import Sentence, listed, paragraph, tr, trn

ARRIVAL = 0.92
"""The fraction at which the readings change."""


class Layout(NamedTuple):
    size: tuple[int, int]
    event: Box
    """For the last roll, the jump that is singled out, or the heat map's legend."""
    facts: Box
    banner: Box
    notes: Box


WIDE = Layout(
    (760, 400), Box(588, 12, 162, 58), Box(588, 88, 162, 34), Box(588, 206, 162, 40),
    Box(588, 262, 162, 130),
)  # fmt: skip
NARROW = Layout(
    (360, 500), Box(3, 432, 170, 48), Box(196, 388, 160, 25), Box(68, 390, 112, 32),
    Box(3, 482, 354, 16),
)  # fmt: skip


def duration(scene: BoardScene, before: BoardScene) -> float:
    if scene.move is None or scene.side != before.side:
        return 0
    return tokens.seconds(scene.move, scene.side**2)


def draw(scene: BoardScene, before: BoardScene | None, fraction: float, narrow: bool) -> str:
    layout = NARROW if narrow else WIDE
    grid = squares.grid_for(scene.side, scene.starts_off_board, narrow)
    shown = before if before and fraction < ARRIVAL else scene
    layer = jumps.layer(grid, tuple(scene.jumps))
    chances = heat_map.gathered(grid, scene.heat or {})
    lit = None if scene.lit is None else scene.jumps[scene.lit]
    taken = Jump(scene.move.landed, scene.move.end) if scene.move else None
    focus = lit or (taken if taken and taken.start != taken.end else None)
    route = shown.route[max(len(shown.route) - tokens.ROUTE, 0) :]
    over_squares = (
        _title(grid.start, tr("Start")) if grid.start else "",
        _beyond(grid, shown, grid.beyond in chances),
        heat_map.wash(chances),
        faded(0.4 if lit or chances else 0.6 if scene.route else 1, layer.svg),
        jumps.singled_out(grid, focus) if focus and jumps.is_on(grid, focus) else "",
        tokens.route(grid, route),
        squares.numbers(grid),
        heat_map.figures(chances),
        tokens.tokens(grid, scene, before, fraction),
    )
    parts = [
        # Under a heat map, a darker square would pass for a likelier one.
        squares.squares(grid, chequered=scene.heat is None),
        *(part and group('pointer-events="none"', part) for part in over_squares),
        readings(shown.facts or _whereabouts(shown), layout.facts),
        _banner(shown, layout.banner) if shown.won else "",
        _notes(grid, layer, layout.notes),
    ]
    if scene.heat is not None:
        parts.append(heat_map.legend(chances, layout.event))
    elif scene.move:
        parts.append(_roll(scene.move, grid, layout.event))
    elif lit:
        parts.append(_lit(lit, grid, layout.event))
    elif scene.tokens:
        parts.append(_no_roll(layout.event))
    return picture(layout.size, _describe(scene), parts)


def _whereabouts(scene: BoardScene) -> Facts:
    return tuple(
        (tr("Player {player} is on", player=player) if player else tr("Square"), str(square))
        for player, square in scene.tokens
        if player == scene.mover
    )


def _beyond(grid: Grid, scene: BoardScene, heated: bool) -> str:
    """The place past the goal, which shows only when it is in use."""
    past = [square for _, square in scene.tokens if square > grid.goal]
    if grid.beyond is None or not (past or heated):
        return ""
    box, name = grid.beyond, abridged(past[0], 7) if past else tr("Home")
    return rect(box, paint("accent-soft", "accent"), 8) + _title(box, name)


def _title(box: Box, name: str) -> str:
    return text((box.centre[0], box.top + 9), name, 12, "muted", bold=True, room=box.width - 4)


def _no_roll(box: Box) -> str:
    face = box._replace(width=box.height)
    return rect(face, VACANT, 10) + text(
        (face.right + 10, face.centre[1]), tr("No roll yet"), 14, "muted", anchor="start", room=94
    )


def _roll(move: Move, grid: Grid, box: Box) -> str:
    face = box._replace(width=box.height)
    start, landed, end = (abridged(square, 6) for square in (move.start, move.landed, move.end))
    if move.end != move.landed:
        is_up = move.end > move.landed
        remark = tr("ladder to {end}", end=end) if is_up else tr("snake to {end}", end=end)
    elif move.start + move.roll <= grid.goal or move.landed >= grid.goal:
        remark = Sentence()
    else:
        remark = tr("too far") if move.landed == move.start else tr("bounces back")
    left, middle, room = face.right + 10, face.centre[1], box.right - face.right - 14
    way = (
        tr("stays on {square}", square=start)
        if move.landed == move.start
        else f"{start} → {landed}"
    )
    return (
        rect(face, paint("die", "die-outline", 1.5), 10)
        + marking(move.roll, True, face.centre, face.width)
        + text((left, middle - 10 * bool(remark)), way, 17, bold=True, anchor="start", room=room)
        + text((left, middle + 12), remark, 14, "muted", anchor="start", room=room)
    )


def _lit(jump: Jump, grid: Grid, box: Box) -> str:
    kind = tr("Ladder") if jump.is_ladder else tr("Snake")
    if not jumps.is_on(grid, jump):
        kind = tr("Ladder, off the board") if jump.is_ladder else tr("Snake, off the board")
    (x, y), way = box.centre, f"{abridged(jump.start)} → {abridged(jump.end)}"
    return (
        rect(box, paint("note-soft", "glow", 1.5), 10)
        + text((x, y - 12), kind, 13.5, "muted", room=box.width - 8)
        + text((x, y + 9), way, 19, bold=True, room=box.width - 12)
    )


def _banner(scene: BoardScene, box: Box) -> str:
    winners = [player for player, square in scene.tokens if player and square >= scene.side**2]
    words = tr("★ Player {player} wins", player=winners[0]) if winners else tr("★ Finished")
    return badge(box, words, 17)


def _notes(grid: Grid, layer: jumps.Layer, box: Box) -> str:
    """Owns up to the jumps that the board does not show."""
    names = [f"{abridged(start)}:{abridged(end)}" for start, end in layer.outside[:3]]
    outside, left_out = listed(names + ["…"] * (len(layer.outside) > 3)), layer.left_out
    off = tr("Outside 1–{goal}, so not drawn: {jumps}.", goal=grid.goal, jumps=outside)
    more = trn("{count:,} more jump is not drawn.", "{count:,} more jumps are not drawn.", left_out)
    said = paragraph(off if names else None, more if left_out else None)
    return said and block(box, said, 12.5, "note", "start")


def _describe(scene: BoardScene) -> Sentence:
    facts = [(tr("Board"), f"{scene.side} × {scene.side}"), (tr("Jumps"), str(len(scene.jumps)))]
    for player, square in scene.tokens:
        facts.append((tr("Player {player}", player=player) if player else tr("Token"), str(square)))
    if scene.heat:
        likeliest, chance = max(scene.heat.items(), key=lambda item: item[1])
        facts.append((tr("Likeliest square"), f"{likeliest} ({heat_map.percent(chance)})"))
    return paragraph(spoken((*facts, *scene.facts)), tr("The game is won.") if scene.won else None)
