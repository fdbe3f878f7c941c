"""Where a mistaken run first leaves the right one."""

from collections.abc import Sequence
from typing import Any

from rollwork.problems.base import AnyProblem

_MOST_STEPS = 2_000


def parting(problem: AnyProblem, form: AnyProblem, cases: Sequence[Any]) -> tuple[int, int] | None:
    """The case and the step, or None if the two differ only in what they print."""
    for index in range(len(cases)):
        right, wrong = problem.trace_among(cases, index), form.trace_among(cases, index)
        shared = min(right.steps, wrong.steps)
        for step in range(min(shared, _MOST_STEPS) + 1):
            if tuple(right.at(step).cells) != tuple(wrong.at(step).cells):
                return index, step
        if right.steps != wrong.steps:
            return index, shared + 1
    return None
