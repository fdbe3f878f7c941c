"""Following a solution that works a machine step by step."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from rollwork.checking.recording import Outline, Recording
from rollwork.problems.document import Document
from rollwork.problems.models import Case
from rollwork.problems.problem import Problem
from rollwork.problems.scenes import DieScene
from rollwork.wrong_line.blame import Comparison, Span
from rollwork.wrong_line.learning import learn
from rollwork.wrong_line.loops import StepLoop, carried_names, loops_of, step_loops
from rollwork.wrong_line.samples import Readings, Sample, held, numbers_in
from rollwork.wrong_line.state_parts import HEADING, parts_of
from rollwork.wrong_line.wording import Finding, right_to_the_end

Example = tuple[Document[Case], Recording]
Mark = tuple[int, int, int]
"""From this moment on, the right machine is at this case and this step."""

_RUNS_FOR_NAMES = 8


class _Learned(NamedTuple):
    step_loop: StepLoop
    followed: Readings
    is_always_right: bool


async def follow_simulation(
    document: Document[Case], outline: Outline, run: Recording, examples: Sequence[Example[Case]]
) -> tuple[list[Mark], Finding | None]:
    if not (learned := await _learn(document.problem, outline, examples)):
        return [], None
    step_loop, followed, is_always_right = learned
    spans, is_complete = _spans(document, outline, run, step_loop)
    marks = [
        (moment, span.case, min(step, span.trace.steps))
        for span in spans
        for step, moment in enumerate([_start(run, span), *(end + 1 for end in span.ends[:-1])])
    ]
    if run.output is None or not followed:
        return marks, None
    for span in spans:
        await asyncio.sleep(0)
        comparison = Comparison(run, outline, step_loop.loop, followed, span)
        if finding := comparison.finding(numbers_in(run.output)):
            return marks, finding
        is_complete = is_complete and comparison.is_right
    if not (spans and is_complete and is_always_right):
        return marks, None
    paths = (path for each in followed.values() for path in (each.path, each.table) if path)
    return marks, Finding(right_to_the_end(paths), spans[-1].ends[-1])


def _start(run: Recording, span: Span) -> int:
    """A case stays on the stage until its answer has been printed."""
    between = range(span.after + 1, span.ends[0]) if span.after >= 0 else range(0)
    prints = (m for m in between if run.lines[m].printed > run.lines[m - 1].printed)
    return next(prints, span.after) + 1


async def _learn(
    problem: Problem[Case], outline: Outline, examples: Sequence[Example[Case]]
) -> _Learned | None:
    """The loop in which most of the state is followed."""
    loops, rights, sizes = [], [], []
    for test, run in examples:
        await asyncio.sleep(0)
        trace = problem.model.trace(test.cases[0])
        steps = list(map(trace.at, range(trace.steps + 1)))
        grid = isinstance(scene := steps[0].scene, DieScene) and scene.grid
        loops.append(loops_of(run, outline))
        rights.append(list(map(parts_of, steps)))
        sizes.append((len(grid), len(grid[0])) if grid else (0, 0))
    best, most = None, -1
    for step_loop in step_loops(
        [run for _, run in examples], loops, [len(each) - 1 for each in rights]
    ):
        samples: list[Sample] = []
        timed = [
            (test, run, step_loop.ends(run, each[step_loop.loop][0]), right, size)
            for (test, run), each, right, size in zip(examples, loops, rights, sizes, strict=True)
            if len(each.get(step_loop.loop, ())) == 1
        ]
        names: set[str] = set()
        for _, run, ends, _, _ in timed[:_RUNS_FOR_NAMES]:
            names |= carried_names(run, outline, ends)
        for test, run, ends, right, size in timed:
            await asyncio.sleep(0)
            outputs = numbers_in(test.output), numbers_in(run.output or "")
            samples.append(Sample(right, held(run, ends, names), *outputs, size))
        followed, evidence = await learn(samples)
        if evidence > most:
            wrongs = (s.wrong(followed, step) for s in samples for step in range(len(s.own)))
            best, most = (
                _Learned(step_loop, followed, all(w <= {HEADING} for w in wrongs)),
                evidence,
            )
    return best


def _spans(
    document: Document[Case], outline: Outline, run: Recording, step_loop: StepLoop
) -> tuple[list[Span], bool]:
    """Those that can be told apart, and whether that is all of them."""
    goes = [step_loop.ends(run, ends) for ends in loops_of(run, outline).get(step_loop.loop, [])]
    traces = dict(enumerate(map(document.problem.model.trace, document.cases[: len(run.lines)])))
    if len(goes) != len(traces):
        traces = {case: trace for case, trace in traces.items() if trace.steps}
    afters = [-1, *(ends[-1] for ends in goes)]
    untils = [*(ends[0] for ends in goes[1:]), len(run.lines) - 1]
    spans = []
    for (case, trace), ends, after, until in zip(
        traces.items(), goes, afters, untils, strict=False
    ):
        if len(goes) != len(traces) and len(ends) - 1 != trace.steps and run.output is not None:
            break
        spans.append(Span(case, trace, ends, after, until))
    return spans, len(spans) == len(goes) == len(traces)
