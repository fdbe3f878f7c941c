"""Judging a search for the fewest rolls, one roll at a time.

From the square that the solution is really on, each roll must lead it to the right square, unless
it has been there already. The order of the squares is free, and so is improving on a count later.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from rollwork.checking.findings import Blame
from rollwork.machines.board import FACES, Game
from rollwork.wrong_line import wording
from rollwork.wrong_line.runs import Judgement, Run, as_a_whole, in_right_topics
from rollwork.wrong_line.searches.counts import (
    count_trials,
    counts_in,
    first_count,
    marks_of,
)
from rollwork.wrong_line.searches.distance_store import learn_store
from rollwork.wrong_line.searches.expansions import Layout, Search, layout_of
from rollwork.wrong_line.searches.rolls import Habits, roll_trials
from rollwork.wrong_line.trials import Trial

_QUEUED_TOO_OFTEN = 8


async def judge_search(game_of: Callable[[Any], Game], runs: Sequence[Run]) -> Judgement:
    searches = []
    for run in runs:
        await asyncio.sleep(0)
        if len(run.cases) == 1:
            searches.append(Search(run, game_of(run.cases[0])))
    store = await learn_store([(search.game, search.notes) for search in searches])
    marks = {search.run.flow: marks_of(search, store) for search in searches} if store else {}
    trials: list[Trial] = []
    odd_loop = None
    wholes = [as_a_whole(run) for run in runs if run.has_ending]
    if layout := layout_of(searches):
        if runs[0].verdict == "time-limit" and (requeued := _requeued(searches, layout)):
            return requeued._replace(marks=marks)
        habits, counts = Habits(searches, layout), counts_in(searches, layout, wholes)
        passes = Counter(
            len(ends) - 1 for each in searches for ends in each.loops.get(layout.loop, ())
        )
        odd_loop = layout.loop if passes.most_common(1)[0][0] != len(FACES) else None
        for search in searches:
            await asyncio.sleep(0)
            trials += roll_trials(search, layout, habits, store)
            trials += count_trials(search, layout, counts, store) if counts else ()
        # The first count is the one that no trial has judged.
        wholes = (
            [t._replace(moments=[*t.moments, *first_count(t.flow, counts)]) for t in wholes]
            if counts
            else wholes
        )
    failing = {run.flow for run in runs if run.fails}
    topics = {trial.topic for trial in trials if trial.fault and trial.flow in failing}
    # Wrong squares bring wrong counts with them.
    if topic := next((t for t in ("start", "squares", "counts", "order") if t in topics), None):
        checked = in_right_topics(trials) if topic in ("counts", "order") else ()
        return Judgement([t for t in trials if t.topic == topic], marks, checked, odd_loop=odd_loop)
    return Judgement(wholes, marks, in_right_topics(trials), odd_loop=odd_loop)


def _requeued(searches: Sequence[Search], layout: Layout) -> Judgement | None:
    """Where a search is slow because it keeps queueing squares that it has queued before."""
    counts = [
        (Counter(s for _, s in layout.found(each, -1, len(each.run.flow.run.lines))), each)
        for each in searches
    ]
    times, search = max(counts, key=lambda pair: max(pair[0].values(), default=0))
    if max(times.values(), default=0) < _QUEUED_TOO_OFTEN:
        return None
    (square, most), flow = times.most_common(1)[0], search.run.flow
    trials, seen = [], set()
    for ends in search.loops[layout.loop]:
        for after, until in pairwise(ends):
            for moment, noted in layout.found(search, after, until):
                trial = Trial(
                    flow,
                    after,
                    until,
                    None,
                    (),
                    [moment],
                    [layout.source.path, layout.place(search, ends)],
                    "queue",
                )
                trials.append(
                    trial._replace(fault="requeue", clarity=noted == square)
                    if noted in seen
                    else trial
                )
                seen.add(noted)
    moments = (m for m, noted in layout.found(search, -1, len(flow.run.lines)) if noted == square)
    line = Counter(map(flow.line, moments)).most_common(1)[0][0]
    return Judgement(trials, {}, blame=Blame(line, wording.queues_again(line, square, most)))
