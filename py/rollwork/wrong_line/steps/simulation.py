"""Judging a solution that works a machine step by step."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from rollwork.problems.models import SteppingModel
from rollwork.wrong_line.loops import Ends, StepLoop, calls_of, carried_names, loops_of, step_loops
from rollwork.wrong_line.runs import Judgement, Run, as_a_whole, in_right_topics
from rollwork.wrong_line.steps.cases import Followed, FollowedCase
from rollwork.wrong_line.steps.matching import match, put_off
from rollwork.wrong_line.steps.readings import in_a_row
from rollwork.wrong_line.steps.step_trials import trials_of
from rollwork.wrong_line.trials import Trial

AnyModel = SteppingModel[Any, Any, Any]

_RUNS_FOR_NAMES = 6
_RUNS_FOR_MATCHING = 14
_LEAST_RIGHT_ROLLS = 0.15
_MOST_CASES = 12
_LARGEST = 20_000
"""In characters. Stepping copies the state, which may be that of a million players."""


async def judge_steps(model: AnyModel, runs: Sequence[Run]) -> Judgement:
    """The first run is on the failing input, and the others are of one case each."""
    keys = [name.key for name in model.trace(runs[-1].cases[0]).at(0).state]
    loops = []
    for run in runs:
        await asyncio.sleep(0)
        loops.append(calls_of(run.flow) | loops_of(run.flow.run, run.flow.program.outline))
    cases: list[FollowedCase] = []
    followed: Followed = {}
    most = 0.0
    steps = [model.trace(run.cases[0]).steps for run in runs[1:]]
    outline = runs[0].flow.program.outline
    likely = step_loops([run.flow.run for run in runs[1:]], loops[1:], steps)
    for loop in sorted(likely, key=lambda each: each.loop not in outline.loops):
        cut = partial(_cases, model, keys, loop)
        found = [case for pair in zip(runs, loops, strict=True) for case in cut(*pair)]
        samples = [case for case in found if case.run is not runs[0] and len(case.ends) > 1][
            :_RUNS_FOR_MATCHING
        ]
        names = {
            n
            for c in samples[:_RUNS_FOR_NAMES]
            for n in carried_names(c.run.flow.run, outline, c.ends)
        }
        readings, merit = await match(samples, names) if samples else ({}, 0)
        if merit > most * (1 if loop.loop in outline.loops else 2) or not cases:
            cases, followed, most = found, readings, merit
        if (
            samples
            and readings.keys() >= samples[0].start.keys()
            and merit > sum(len(c.ends) + len(c.start) for c in samples)
        ):
            break  # All is followed, and it changes as it should. No other loop will do better.
    late = put_off(cases, followed)
    followed = {part: reading for part, reading in followed.items() if part not in late}
    followed = in_a_row(followed, {part: None for case in cases for part in case.start})
    judgement = await _judged(cases, followed)
    if _cannot_name_faces(cases, followed, judgement.trials):
        followed = {part: reading for part, reading in followed.items() if part.kind != "face"}
        judgement = await _judged(cases, followed)
    failing = {run.flow for run in runs if run.fails}
    # What goes wrong only in runs that end rightly is a way of keeping the state, not a fault.
    topics = {trial.topic for trial in judgement.trials if trial.fault and trial.flow in failing}
    if topics:
        trials = [trial for trial in judgement.trials if trial.topic in topics]
        return judgement._replace(trials=trials, checked=in_right_topics(judgement.trials))
    # A value that could not be read was not judged, and may be the wrong one.
    followed = {
        part: reading
        for part, reading in followed.items()
        if all(
            case.values(reading)[-1] is not None
            for case in cases
            if part in case.start and case.run.fails and len(case.ends) > 1
        )
    }
    trusted = [reading.path for reading in followed.values()]
    is_whole = {part.key for part in followed} >= set(keys)
    lasts = {
        case.run.flow: case.ends[-1] for case in cases if is_whole and len(case.run.cases) == 1
    }
    wholes = [as_a_whole(run, lasts.get(run.flow, -1), trusted) for run in runs if run.has_ending]
    checked = in_right_topics(judgement.trials)
    is_seen = [case.start.keys() <= followed.keys() for case in cases if case.run is runs[0]]
    is_right = is_seen == [True] * len(runs[0].cases) and not any(t.fault for t in judgement.trials)
    return Judgement(wholes, judgement.marks, checked, trusted if is_right else ())


async def _judged(cases: Sequence[FollowedCase], followed: Followed) -> Judgement:
    judgement = Judgement([], {})
    for case in cases:
        await asyncio.sleep(0)
        judgement.trials.extend(trials_of(case, followed))
        judgement.marks.setdefault(case.run.flow, []).extend(_marks(case))
    return judgement


def _cannot_name_faces(
    cases: Sequence[FollowedCase], followed: Followed, trials: Sequence[Trial]
) -> bool:
    """On a die that starts blank, only rolls that come out right tell which face is which."""
    faces = [part for part in followed if part.kind == "face"]
    if not faces or len({str(case.start.get(face)) for case in cases for face in faces}) > 1:
        return False
    rolls = [trial for trial in trials if trial.topic == faces[0].key]
    return sum(not trial.fault for trial in rolls) < _LEAST_RIGHT_ROLLS * len(rolls)


def _cases(
    model: AnyModel, keys: Sequence[str], loop: StepLoop, run: Run, loops: dict[int, list[Ends]]
) -> Iterator[FollowedCase]:
    """Those that can be told apart."""
    if len(run.input) + len(run.expected) > _LARGEST:
        return
    goes = [loop.ends(run.flow.run, ends) for ends in loops.get(loop.loop, [])]
    counts = {at: len(model.commands_in(case)) for at, case in enumerate(run.cases[:_MOST_CASES])}
    if len(goes) != len(run.cases):
        counts = {index: count for index, count in counts.items() if count}
    after = -1
    for (index, count), ends in zip(counts.items(), goes, strict=False):
        is_cut_short = run.answer is None and ends is goes[-1]
        if len(goes) != len(counts) and len(ends) - 1 != count and not is_cut_short:
            return
        # The pass in which a run ended is no whole step.
        is_in_a_pass = is_cut_short and (
            len(ends) - 1 <= count or ends[-1] == len(run.flow.run.lines) - 1
        )
        yield FollowedCase(run, index, model, keys, ends[: max(1, len(ends) - is_in_a_pass)], after)
        after = ends[-1]


def _marks(case: FollowedCase) -> Iterator[tuple[int, int, int]]:
    """A case comes on the stage when the answer before it has been printed."""
    lines, last = case.run.flow.run.lines, case.model.trace(case.run.cases[case.index]).steps
    prints = (m for m in range(case.ends[0], 0, -1) if lines[m].printed > lines[m - 1].printed)
    yield next(prints, case.ends[0] - 1) + 1 if case.index else 0, case.index, 0
    for step, end in enumerate(case.ends[:-1], 1):
        yield end + 1, case.index, min(step, last)
