"""Which lines can be mended by one edit, so that every run gives the right answer.

The search is limited by a count of steps and not by the clock, so its result is always the same.
"""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollwork.checking.pacing import paced
from rollwork.problems.problem import Problem
from rollwork.wrong_line.imitation.running import Imitation, imitation_of
from rollwork.wrong_line.mending.edits import Edit, Edits
from rollwork.wrong_line.runs import Run

_STEPS = 220_000
_STEPS_IF_SURE, _SURE = 90_000, 0.95
_STEPS_FOR_RIVALS = 20_000
"""Once one line is mended, for finding another."""
_STEPS_FOR_TESTS = 30_000
_STEPS_TO_START = 60
_STEPS_IN_A_TURN = 3_000
_STEPS_OF_A_SEARCH, _STEPS_OF_A_MACHINE = 9_000, 3_000
_FEWEST_TESTS = 4
_LEAST_CHANCE = 0.0004


class Test(NamedTuple):
    passes: bool
    steps: int
    input: str
    expected: str


class Mends(NamedTuple):
    lines: Mapping[int, float]
    """Each with the weight of its edit."""
    failing: int = 0
    """How many of the inputs an edit had to put right. 0 if the solution could not be imitated."""


async def find_mends(
    problem: Problem[Any],
    runs: Sequence[Run],
    examples: Sequence[Any],
    chances: Mapping[int, float],
) -> Mends:
    """The lines are tried by their chances. The examples need not have been recorded."""
    outline = runs[0].flow.program.outline
    imitation = imitation_of(outline.language, outline.source, problem.judge)
    if not imitation or not (tests := await _tests(problem, imitation, runs, examples)):
        return Mends({})
    found: dict[int, float] = {}
    left = _STEPS_IF_SURE if max(chances.values(), default=0) >= _SURE else _STEPS
    # A wrong run may have ended long before a right one would.
    most = max(_usual_steps(problem), 2 * max(test.steps for test in tests))
    async for edit in paced(await _likeliest(Edits(imitation.tree), runs, chances)):
        if left <= 0:
            break
        if edit.line not in found:
            with edit.made():
                passes, steps = await _tried(imitation, tests, most)
            left -= steps
            if passes:
                found[edit.line], left = edit.weight, min(left, _STEPS_FOR_RIVALS)
    return Mends(found, sum(not test.passes for test in tests))


def _usual_steps(problem: Problem[Any]) -> int:
    return _STEPS_OF_A_SEARCH if problem.asks_fewest_rolls else _STEPS_OF_A_MACHINE


async def _tests(
    problem: Problem[Any], imitation: Imitation, runs: Sequence[Run], examples: Sequence[Any]
) -> list[Test]:
    """The quickest that fail come first. There are none unless the imitation fails where the
    solution does, and only there."""
    fails = {run.input: run.fails for run in runs if run.has_ending or run.verdict}
    inputs = {run.input: run.expected for run in sorted(runs, key=lambda run: not run.fails)}
    for case in examples:
        if (text := problem.format.write([case])) not in inputs:
            inputs[text] = problem.model.output([case])
    tests, left = list[Test](), _STEPS_FOR_TESTS
    is_imitated = False
    async for text, expected in paced(inputs.items()):
        if (left <= 0 and len(tests) >= 2 * _FEWEST_TESTS) or left < -_STEPS_FOR_TESTS:
            break
        words, steps = imitation.run(text, most := 2 * _usual_steps(problem))
        passes, left = words == expected.split(), left - steps
        # Where C reads outside an array and goes on, the imitation stops, and shows nothing.
        if words is not None and fails.get(text) == passes:
            return []
        is_imitated |= words is not None and text in fails
        if steps < most and (words is not None or fails.get(text)):
            tests.append(Test(passes, steps, text, expected))
    is_enough = len(tests) >= _FEWEST_TESTS and not all(test.passes for test in tests)
    return sorted(tests) if is_enough and (is_imitated or runs[0].answer is None) else []


async def _likeliest(edits: Edits, runs: Sequence[Run], chances: Mapping[int, float]) -> list[Edit]:
    runnable = runs[0].flow.program.outline.runnable
    failing = [run.flow.moments_of for run in runs if run.fails and run.answer is not None]
    lines = [n for n in edits.lines if n not in runnable or all(n in ran for ran in failing)]

    def merit(edit: Edit) -> float:
        return float(edit.weight * (chances.get(edit.line, 0) + _LEAST_CHANCE) ** 0.6)

    found = [edit async for edit in paced(edit for line in lines for edit in edits.on(line))]
    return sorted(found, key=merit, reverse=True)


async def _tried(imitation: Imitation, tests: list[Test], most: int) -> tuple[bool, int]:
    """A test that an edit fails moves forward, as the next edit is likely to fail it too.

    A slow solution, once mended, may run out of steps on some of the inputs that it failed. Those
    are passed over, if enough others are put right."""
    spent = unbroken = mended = unfinished = 0
    for at, test in enumerate(tests):
        if spent > 2 * _STEPS_FOR_TESTS and at >= 2 * _FEWEST_TESTS:
            break
        words, steps = imitation.run(test.input, most, test.expected)
        spent += steps + _STEPS_TO_START
        if words == test.expected.split():
            mended += not test.passes
        elif words is None and steps >= most and not test.passes and unfinished < mended:
            unfinished += 1
        else:
            tests.insert(min(at, 1), tests.pop(at))
            return False, spent
        if (unbroken := unbroken + steps) > _STEPS_IN_A_TURN:
            unbroken = 0
            await asyncio.sleep(0)
    return not unfinished or mended >= _FEWEST_TESTS, spent
