"""The inputs that a solution is watched on: short ones whose values differ.

The smallest failing input is nearly all zeros, so that a wrong store may change nothing there.
"""

from itertools import islice, pairwise
from random import Random
from typing import Any

from rollwork.checking.pacing import paced
from rollwork.machines.board import Game
from rollwork.machines.die import Die
from rollwork.problems.kit import SMALL, CheckKit
from rollwork.problems.models import Case, SteppingModel
from rollwork.problems.problem import Problem
from rollwork.problems.scenes import BoardScene
from rollwork.wrong_line.state_parts import parts_of

_MOST_EXAMPLES = 28
_MOST_CANDIDATES = 110
_MOST_DRAWS = 400
_STEPS = range(4, 13)
_ENOUGH_STEPS = 8
_MOST_PARTS = 10
_LONGEST = 300
_BOARD_JUMPS = range(3, 13)


async def examples_for(kit: CheckKit[Case]) -> list[Case]:
    """One case each, the same every time. The first are the most telling."""
    rng, problem = Random(0), kit.problem
    found: dict[str, tuple[float, Case]] = {}
    async for _ in paced(range(_MOST_DRAWS)):
        for case in islice(kit.generator.random_input(rng, rng.uniform(0.5, 1.6) * SMALL), 3):
            text = problem.format.write([case])
            if len(text) <= _LONGEST and (merit := _merit(problem, case)):
                found[text] = merit, case
        if len(found) >= _MOST_CANDIDATES:
            break
    # They take turns by their answers, so that a rare "Yes" is not left out.
    by_answer: dict[str, list[Case]] = {}
    for _, case in sorted(found.values(), key=lambda pair: -pair[0])[: 2 * _MOST_EXAMPLES]:
        by_answer.setdefault(problem.model.answer(case), []).append(case)
    turns = [(turn, case) for cases in by_answer.values() for turn, case in enumerate(cases)]
    return [case for _, case in sorted(turns, key=lambda pair: pair[0])][:_MOST_EXAMPLES]


def dice_in(case: object) -> list[Die]:
    if isinstance(case, Die):
        return [case]
    return [die for item in case for die in dice_in(item)] if isinstance(case, tuple | list) else []


def _merit(problem: Problem[Any], case: object) -> float:
    """0 for a case that will not do."""
    if problem.asks_fewest_rolls and problem.game:
        return _merit_of_board(problem.game(case))
    trace = problem.model.trace(case)
    if not isinstance(problem.model, SteppingModel):
        dice = dice_in(case)
        return sum(len(set(die)) for die in dice) / (len(dice) or 1) + 1 / len(str(case))
    if trace.steps not in _STEPS or len(parts_of(trace.at(0))) > _MOST_PARTS:
        return 0
    states = [parts_of(trace.at(step)) for step in range(trace.steps + 1)]
    changes = sum(a[part] != b[part] for a, b in pairwise(states) for part in a) / trace.steps
    variety = len(set(map(str, states[-1].values())))
    brevity = 1 - len(problem.format.write([case])) / _LONGEST
    scenes = (trace.at(step + 1).scene for step in range(trace.steps))
    jumps = sum(
        isinstance(s, BoardScene) and bool(s.move and s.move.end != s.move.landed) for s in scenes
    )
    return (
        (changes + variety) / len(states[0])
        + min(jumps, 2) / 2
        + brevity
        + min(trace.steps, _ENOUGH_STEPS) / 20
    )


def _merit_of_board(game: Game) -> float:
    """Only jumps show how a solution counts its squares, and a short route ends its search soon."""
    route = game.best_route() or []
    if len(game.jumps) not in _BOARD_JUMPS or len(route) < 3:
        return 0
    has_snake = any(end < start for start, end in game.jumps.items())
    return has_snake + any(move.end != move.landed for move in route) + 1 / len(route)
