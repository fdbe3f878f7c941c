"""A solution's own states, as steps for the stage.

They travel in share links, as JSON that nothing here trusts: `[case, steps, unknown]`. Each step
holds only what differs from the right run, by the ids of parts, and `unknown`, which older links
lack, has the ids of those that no variable was found for. For a search, the last step holds the
solution's fewest rolls to each square instead, the square that is blamed, and when that shows.
"""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from rollwork.machines.board import Game, Square
from rollwork.machines.die import MOVES, Die
from rollwork.problems.document import AnyDocument
from rollwork.problems.games import board_scene
from rollwork.problems.scenes import (
    UNKNOWN,
    BlankScene,
    BoardScene,
    DieScene,
    GearScene,
    Scene,
    Wave,
)
from rollwork.problems.trace import Name, Step, Trace, Value
from rollwork.sentences import paragraph, tr, trn
from rollwork.wrong_line.state_parts import (
    COLUMN,
    HEADING,
    ROW,
    Part,
    Plain,
    State,
    assembled,
    parts_of,
)

_LARGEST = 10**9
_DISTANCES = Name("distances", tr("Fewest rolls"))
_X, _Y = Part("number", "x"), Part("number", "y")


def write_states(case: int, differences: Sequence[State], unknown: Sequence[Part]) -> str:
    steps = [{part.id: value for part, value in step.items()} for step in differences]
    return json.dumps([case, steps, [part.id for part in unknown]], separators=(",", ":"))


def write_distances(distances: Mapping[Square, int], wrong: Square | None, since: int) -> str:
    noted = {str(square): rolls for square, rolls in distances.items()}
    return json.dumps([0, [{**noted, "wrong": wrong, "since": since}]], separators=(",", ":"))


def own_trace(document: AnyDocument, case: int, states: str) -> Trace | None:
    """None if the states are of another case, or are not what this module writes."""
    try:
        index, steps, *more = json.loads(states)
    except (ValueError, TypeError, RecursionError):
        return None
    is_sound = isinstance(steps, list) and steps and all(isinstance(s, dict) for s in steps)
    if not is_sound or index != case or case not in range(len(document.cases)):
        return None
    problem = document.problem
    if problem.game and problem.asks_fewest_rolls:
        return _search(problem.game(document.cases[case]), steps[-1])
    right = problem.model.trace(document.cases[case])
    unknown = more[0] if more and isinstance(more[0], list) else []

    def at(step: int) -> Step:
        return _own_step(right.at(min(step, right.steps)), steps[step], unknown)

    return Trace(len(steps) - 1, at, False)


def _search(game: Game, given: dict[str, Any]) -> Trace | None:
    noted: dict[Square, Any] = {s: given.get(str(s)) for s in range(1, game.goal + 1)}
    distances = {s: n for s, n in noted.items() if _is_number(n) and 0 <= n <= game.goal}
    wrong: Any = given.get("wrong")
    since: Any = given.get("since")
    if not all(_is_number(n) and 0 <= n <= game.goal for n in (wrong, since)):
        wrong, since = None, 0

    def at(step: int) -> Step:
        blamed = wrong if step >= since else None
        shown = {s: rolls for s, rolls in distances.items() if rolls <= step or s == blamed}
        scene = board_scene(game)._replace(wave=Wave(shown, queue=None, source=blamed))
        caption = trn(
            "The squares that it reaches within {count:,} roll.",
            "The squares that it reaches within {count:,} rolls.",
            step,
        )
        fault = tr("It gets square {square} wrong.", square=blamed) if blamed else None
        return Step(scene, paragraph(caption, fault), {}, {_DISTANCES: shown})

    return Trace(max(since, *distances.values()), at, False) if distances else None


def _own_step(right: Step, given: dict[str, Any], unknown_ids: list[object]) -> Step:
    parts, agree = parts_of(right), tr("The variables that were followed agree.")
    unknown = {part: _unknown(like) for part, like in parts.items() if part.id in unknown_ids}
    if not given and not unknown:
        return right._replace(caption=agree)
    own = {p: given[p.id] for p, like in parts.items() if _fits(p, given.get(p.id), like)}
    parts |= own | unknown
    state = {
        name: None
        if any(p.key == name.key and p.kind == "gear" for p in unknown)
        else assembled(name.key, value, parts)
        for name, value in right.state.items()
    }
    has_place = not any(part.kind == "gear" or part in (ROW, COLUMN, _X, _Y) for part in unknown)
    scene = _scene(right.scene, state, parts) if has_place else None
    caption = tr("After this step, its variables hold this instead.") if given else agree
    if not has_place:
        caption = tr("Too few of its variables could be followed to draw this.")
    elif not scene or len(own) < len(given):
        caption = tr("After this step, its variables differ in a way that cannot be drawn.")
        scene = None
    elif unknown:
        caption = paragraph(caption, tr("A question mark means that no variable was found for it."))
    scene = scene or BlankScene(right.scene, caption)
    return Step(scene, caption, dict.fromkeys(right.event), state, right.place)


def _unknown(like: Plain) -> Plain:
    return [[UNKNOWN] * len(row) for row in like] if isinstance(like, list) else UNKNOWN


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) < _LARGEST


def _fits(part: Part, value: Any, like: Plain) -> bool:
    if isinstance(like, list):
        rows = value if isinstance(value, list) else []
        shape = [isinstance(row, list) and all(map(_is_number, row)) and len(row) for row in rows]
        return shape == list(map(len, like))
    if isinstance(like, str):
        pattern = "[01]{8}" if part.kind == "gear" else f"[{MOVES}]"
        return isinstance(value, str) and bool(re.fullmatch(pattern, value))
    return _is_number(value)


def _scene(scene: Scene, state: Mapping[Name, Value], parts: Mapping[Part, Any]) -> Scene | None:
    """A still: what move the solution made is not known, only where that left it."""
    if isinstance(scene, GearScene):
        train = next(value for value in state.values() if isinstance(value, bytes))
        return scene._replace(train=train, motion=None, compares_first=None)
    if not isinstance(scene, DieScene | BoardScene):
        return None
    readings = {name.label: str(value) for name, value in state.items() if isinstance(value, int)}
    die = next((value for value in state.values() if isinstance(value, Die)), None)
    readings |= {tr("Bottom face"): str(die.bottom)} if die else {}
    facts = tuple((label, readings[label]) for label, _ in scene.facts if label in readings)
    if isinstance(scene, BoardScene):
        squares = {part.which or 0: square for part, square in parts.items()}
        tokens = [(player, squares.get(player, square)) for player, square in scene.tokens]
        tokens = [token for token in tokens if token[1] != UNKNOWN]
        if any(square not in range(2 * scene.side**2) for _, square in tokens):
            return None
        return scene._replace(tokens=tokens, move=None, won=False, facts=facts)
    assert die
    grid = next((value for part, value in parts.items() if part.kind == "grid"), scene.grid)
    cell = parts.get(_X, scene.trail[-1][0]), parts.get(_Y, scene.trail[-1][1])
    if grid and ROW in parts:
        cell = parts[COLUMN], -parts[ROW]
        if parts[ROW] not in range(len(grid)) or parts[COLUMN] not in range(len(grid[0])):
            return None
    trail = scene.trail if cell == scene.trail[-1] else [cell]
    pips = scene.pips and all(1 <= face <= 6 or face == UNKNOWN for face in die)
    heading = None if parts.get(HEADING) == UNKNOWN else parts.get(HEADING)
    still = DieScene(die, trail, None, pips, grid, heading=heading, facts=facts)
    return still._replace(has_coordinates=scene.has_coordinates)
