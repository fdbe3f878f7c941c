"""Where a mistaken run first leaves the right one."""

from collections.abc import Sequence

from rollwork.problems.models import Case, Model

_MOST_STEPS = 2_000


def divergence(
    right_model: Model[Case], wrong_model: Model[Case], cases: Sequence[Case]
) -> tuple[int, int] | None:
    """The case and the step, or None if the two differ only in what they print."""
    for index in range(len(cases)):
        right, wrong = right_model.trace_among(cases, index), wrong_model.trace_among(cases, index)
        shared = min(right.steps, wrong.steps)
        for step in range(min(shared, _MOST_STEPS) + 1):
            ours, theirs = right.at(step), wrong.at(step)
            if (ours.event, ours.state) != (theirs.event, theirs.state):
                return index, step
        if right.steps != wrong.steps:
            return index, shared + 1
    return None
