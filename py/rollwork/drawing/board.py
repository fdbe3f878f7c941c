"""A board of Snakes and Ladders, with the last roll, the facts and any notes beside it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rollwork.drawing import board_panel, heat_map, jumps, squares, tokens, wave
from rollwork.drawing.facts import left_by, readings, spoken
from rollwork.drawing.marks import differs
from rollwork.drawing.pane import SIZES, Pane, Same, Shape
from rollwork.drawing.squares import Grid
from rollwork.drawing.svg import Box, boxes, faded, group, paint, path, rect
from rollwork.drawing.text import abridged, block, text
from rollwork.machines.board import Jump, Move
from rollwork.problems.scenes import BoardScene, Facts, Wave
from rollwork.sentences import Sentence, paragraph, tr

ARRIVAL = 0.92
"""The fraction at which the readings change."""


class Layout(NamedTuple):
    board: Box
    event: Box
    """For the last roll, the jump that is singled out, or the heat map's legend."""
    facts: Box
    rest: Box
    """For the winner, or a search's queue."""
    notes: float
    """The height that notes take from the board."""


LAYOUTS: dict[Shape, Layout] = {
    "wide": Layout(
        Box(3, 3, 540, 394), Box(556, 6, 162, 54), Box(556, 72, 162, 36), Box(556, 80, 162, 316), 22
    ),
    "narrow": Layout(
        Box(2, 2, 356, 318), Box(2, 328, 176, 48), Box(190, 322, 168, 20), Box(2, 384, 356, 25), 28
    ),
    "half": Layout(
        Box(2, 31, 350, 284), Box(2, 322, 172, 46), Box(186, 317, 166, 19), Box(2, 375, 350, 24), 26
    ),
    "strip": Layout(
        Box(2, 29, 256, 173), Box(263, 30, 96, 30), Box(263, 64, 96, 18), Box(263, 66, 96, 138), 20
    ),
}


def duration(scene: BoardScene, before: BoardScene) -> float:
    if scene.move is None or scene.side != before.side:
        return 0
    if scene.wave:
        return 0 if scene.route else wave.seconds(scene.move)
    return tokens.seconds(scene.move, scene.side**2)


def draw(
    scene: BoardScene,
    before: BoardScene | None,
    fraction: float,
    shape: Shape,
    other: BoardScene | None,
) -> Pane:
    layout, goal = LAYOUTS[shape], scene.side**2
    found = jumps.sort(goal, Same(scene.jumps))
    notes, area = board_panel.omissions(scene, found), layout.board
    if notes:
        area = area._replace(height=area.height - layout.notes)
    grid = squares.grid_for(area, scene.side, scene.starts_off_board)
    shown = before if before and fraction < ARRIVAL else scene
    other = shown if before or not other else other
    chances = heat_map.gathered(grid, scene.heat or {})
    lit = None if scene.lit is None else scene.jumps[scene.lit]
    focus = lit if lit and jumps.is_on(goal, lit) else jumps.taken(goal, scene.move)
    route = scene.route[: tokens.ROUTE] if scene.wave else shown.route[-tokens.ROUTE :]
    search = (shown.wave or scene.wave) if scene.wave else None
    shades, figures = wave.distances(grid, Same(search.distances)) if search else ([], [])
    is_backdrop = lit or chances or search or scene.route
    past_goal = _past_goal(grid, shown, grid.beyond in chances)
    over_squares = [
        rect(grid.beyond, paint("accent-soft", "accent"), 8) if grid.beyond and past_goal else "",
        heat_map.wash(chances),
        *shades,
        _ends(grid, focus, is_filled=not search) if focus else "",
        # Whatever marks the way goes under the jumps, so that no snake is hidden.
        tokens.route(grid, tuple(route)),
        faded(0.5 if is_backdrop else 1, jumps.layer(grid, found.drawn)),
        _in_use(grid, focus, route),
        "" if search and wave.hides_numbers(grid) else squares.numbers(grid),
        _names(grid, past_goal),
        heat_map.figures(chances),
        *(_search(grid, scene, search, figures, fraction) if search else ()),
        "" if other is shown else _differences(grid, shown, other),
        tokens.tokens(grid, scene, None if search else before, fraction),
    ]
    facts = _facts(shown)
    rest = left_by(facts, layout.facts, layout.rest)
    banner = board_panel.banner(shown, rest) if shown.won and not search else ""
    if scene.heat is None:
        event = _event(scene, shown, lit, layout.event)
    else:
        event = heat_map.legend(chances, layout.event)
    footnote = Box(area.left, area.bottom + 4, area.width, layout.notes - 3)
    layers = [
        # Under shading, a darker square would pass for a likelier or a further one.
        squares.squares(grid, chequered=scene.heat is None and not search),
        *[part and group('pointer-events="none"', part) for part in over_squares],
        event,
        readings(facts, layout.facts, _facts(other)),
        wave.queue(search, rest) if search else banner,
        notes and block(footnote, notes, 14, "note", "start"),
    ]
    return Pane(SIZES[shape], paragraph(_describe(Same(scene)), notes), layers)


def _event(scene: BoardScene, shown: BoardScene, lit: Jump | None, box: Box) -> str:
    if scene.move:
        is_skipped = shown is scene and scene.wave is not None and scene.wave.is_skipped
        return board_panel.roll(scene.move, scene.side**2, box, is_skipped=is_skipped)
    if lit:
        return board_panel.jump(lit, scene.side**2, box)
    if scene.wave:
        return wave.legend(box)
    return board_panel.no_roll(box) if scene.tokens else ""


def _search(
    grid: Grid, scene: BoardScene, shown: Wave, figures: list[str], fraction: float
) -> list[str]:
    """The distances, between the layers that go under them and over them."""
    if scene.route:
        return ["", "", *figures, wave.stops(grid, scene.route[: tokens.ROUTE])]
    now, arc, ball = scene.wave or shown, "", ""
    if scene.move:
        arc, ball = wave.attempt(grid, scene.move, fraction, is_skipped=now.is_skipped)
    return [wave.waiting(grid, now._replace(queue=shown.queue)), arc, *figures, ball]


def _ends(grid: Grid, jump: Jump, *, is_filled: bool) -> str:
    """A jump is singled out by the squares that it joins."""
    return path(boxes(map(grid.cell, jump)), paint("highlight" if is_filled else "", "glow", 2.5))


def _in_use(grid: Grid, focus: Jump | None, route: Sequence[Move]) -> str:
    """The jumps that matter now, in full colour over the rest."""
    used = dict.fromkeys([*[jumps.taken(grid.goal, move) for move in route], focus])
    return "".join([jumps.figure(grid, jump) for jump in used if jump])


def _differences(grid: Grid, scene: BoardScene, other: BoardScene) -> str:
    elsewhere = dict(other.tokens)
    odd = {square for player, square in scene.tokens if elsewhere.get(player, square) != square}
    marks = "".join(differs(grid.cell(square), f"square {square}", 3.5) for square in sorted(odd))
    if scene.wave and other.wave:
        marks += wave.differing(grid, scene.wave, other.wave)
    return marks


def _facts(scene: BoardScene) -> Facts:
    return scene.facts or tuple(
        (tr("Player {player} is on", player=player) if player else tr("Square"), str(square))
        for player, square in scene.tokens
        if player == scene.mover
    )


def _past_goal(grid: Grid, scene: BoardScene, is_heated: bool) -> str:
    """The name of the place past the goal, which shows only when it is in use."""
    past = [square for _, square in scene.tokens if square > grid.goal]
    if past:
        return abridged(past[0], 7)
    reached = scene.wave.distances if scene.wave else {}
    is_reached = any(grid.goal + roll in reached for roll in range(1, 6))
    return tr("Goal") if is_heated or is_reached else ""


def _names(grid: Grid, past_goal: str) -> str:
    return "".join(
        text((box.centre[0], box.top + 10), name, 13, bold=True, room=box.width - 3)
        for box, name in ((grid.start, tr("Start")), (grid.beyond, past_goal))
        if box and name
    )


@lru_cache(maxsize=4)
def _describe(same: Same[BoardScene]) -> Sentence:
    scene = same.value
    facts = [(tr("Board"), f"{scene.side} × {scene.side}"), (tr("Jumps"), str(len(scene.jumps)))]
    for player, square in scene.tokens:
        facts.append((tr("Player {player}", player=player) if player else tr("Token"), str(square)))
    if scene.heat:
        likeliest, chance = max(scene.heat.items(), key=lambda item: item[1])
        facts.append((tr("Likeliest square"), f"{likeliest} ({heat_map.percent(chance)})"))
    if scene.wave:
        facts.append((tr("Squares reached"), str(len(scene.wave.distances))))
    return paragraph(spoken((*facts, *scene.facts)), tr("The game is won.") if scene.won else None)
