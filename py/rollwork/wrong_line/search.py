"""Judging a search for the fewest rolls, one roll at a time.

From the square that the solution is really on, each roll must lead it to the right square, unless
it has been there already. The order of the squares is free, and so is improving on a count later.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from rollwork.checking.findings import Blame
from rollwork.machines.board import FACES, Game, Square
from rollwork.wrong_line import wording
from rollwork.wrong_line.counts import count_trials, marks_of, table_states
from rollwork.wrong_line.distance_store import DistanceStore, learn_store
from rollwork.wrong_line.expansions import Layout, Search, layout_of
from rollwork.wrong_line.loops import Ends
from rollwork.wrong_line.runs import Judgement, Run, as_a_whole
from rollwork.wrong_line.trials import Trial

_QUEUED_TOO_OFTEN = 8
_FAULTS_IN_A_RUN = 2


async def judge_search(game_of: Callable[[Any], Game], runs: Sequence[Run]) -> Judgement:
    searches = []
    for run in runs:
        await asyncio.sleep(0)
        if len(run.cases) == 1:
            searches.append(Search(run, game_of(run.cases[0])))
    store = await learn_store([(search.game, search.notes) for search in searches])
    marks = {search.run.flow: marks_of(search, store) for search in searches} if store else {}
    trials: list[Trial] = []
    if layout := layout_of(searches):
        if runs[0].verdict == "time-limit" and (requeued := _requeued(searches, layout)):
            return requeued._replace(marks=marks)
        habits = _Habits(searches, layout)
        for search in searches:
            await asyncio.sleep(0)
            trials += _roll_trials(search, layout, habits, store)
            trials += count_trials(search, layout, store) if store else ()
    failing = {run.flow for run in runs if run.fails}
    topics = {trial.topic for trial in trials if trial.fault and trial.flow in failing}
    # Wrong squares bring wrong counts with them.
    if topic := next((t for t in ("start", "squares", "counts", "order") if t in topics), None):
        return Judgement([trial for trial in trials if trial.topic == topic], marks)
    wholes = [as_a_whole(run) for run in runs if run.has_ending]
    return Judgement(wholes, marks, [trial for trial in trials if not trial.fault])


class _Habits:
    """Ways of searching that are right, though they note other squares than the plainest way."""

    def __init__(self, searches: Sequence[Search], layout: Layout) -> None:
        firsts: Counter[tuple[int, int]] = Counter()
        landed = rested = plain = expansions = 0
        for search in searches:
            for ends in search.loops.get(layout.loop, []):
                if (square := layout.square(search, ends)) is None:
                    continue
                rested += square in search.game.jumps
                near = []
                for index, (after, until) in enumerate(pairwise(ends)):
                    for _, noted in layout.found(search, after, until):
                        landed += noted in search.game.jumps
                        if 0 <= noted - square <= len(FACES) + 1:
                            near.append(noted)
                            firsts.update((noted - square - way * index, way) for way in (1, -1))
                plain, expansions = max(plain, len(near)), expansions + 1
        likely = [
            (1, 1),
            (len(FACES), -1),
            (0, 1),
            (2, 1),
            (len(FACES) - 1, -1),
            (len(FACES) + 1, -1),
        ]
        self.first_roll, self.way = max(likely, key=firsts.__getitem__)
        self.jumps_later = landed > 0 and not rested
        """It notes where a roll lands, and takes the jump when it comes to that square."""
        self.takes_the_farthest = plain <= 1 < expansions / len(searches) / 2
        """Of the squares without a jump, it needs only one."""
        arrivals = [search for search in searches if _passes_the_goal(search, layout)]
        self.leaves_the_goal_out = any(not search.run.fails for search in arrivals)
        """It takes the count when a roll reaches the goal, and searches on."""


def _passes_the_goal(search: Search, layout: Layout) -> bool:
    """Whether it searches on from a square one roll from the goal, which it never notes."""
    goal, goes = search.game.goal, search.loops.get(layout.loop, [])[:-1]
    if any(
        square == goal for _, square in layout.found(search, -1, len(search.run.flow.run.lines))
    ):
        return False
    squares = filter(None, (layout.square(search, ends) for ends in goes))
    return any(end == goal for square in squares for _, end in search.ends(square).values())


def _roll_trials(
    search: Search, layout: Layout, habits: _Habits, store: DistanceStore | None
) -> Iterator[Trial]:
    game, flow, goes = search.game, search.run.flow, search.loops.get(layout.loop, [])
    if not goes or (first := layout.square(search, goes[0])) is None:
        return
    start = Trial(flow, -1, goes[0][0], None, [layout.place(search, goes[0])], topic="start")
    if first != game.start:
        numbers, fact = (
            (first - layout.shift, game.start - layout.shift),
            wording.starts_on(first, game.start),
        )
        start = start._replace(fault="start", numbers=numbers, fact=fact)
    yield start
    first_noted = {game.start: -1}
    for moment, noted in layout.found(search, -1, len(flow.run.lines)):
        first_noted.setdefault(noted, moment)
    faults = 0
    for ends in goes:
        is_last = ends is goes[-1]
        if (
            (square := layout.square(search, ends)) is None
            or len(ends) < 2
            or (is_last and search.run.answer is None)
        ):
            continue
        for trial, wrong in _rolls_from(square, ends, search, layout, habits, first_noted, is_last):
            if trial.fault:
                clarity = 100 * (not faults and search.run.fails) - trial.until / 1000
                states = partial(table_states, search, store, wrong, trial.until)
                trial, faults = trial._replace(clarity=clarity, states=states), faults + 1
            yield trial
        if faults >= _FAULTS_IN_A_RUN:
            return  # What it has marked as seen is no longer known.


def _rolls_from(
    square: Square,
    ends: Ends,
    search: Search,
    layout: Layout,
    habits: _Habits,
    first_noted: dict[Square, int],
    is_last: bool,
) -> Iterator[tuple[Trial, Square]]:
    flow, game, leads = search.run.flow, search.game, search.ends(square)
    is_table = not layout.source.fields and not layout.source.counter
    allowed = {
        each for pair in leads.values() for each in pair[not (habits.jumps_later or is_table) :]
    }
    passes = {habits.first_roll + habits.way * at: each for at, each in enumerate(pairwise(ends))}
    blank = Trial(
        flow,
        ends[-2],
        ends[-1],
        trusted=[layout.source.path, layout.place(search, ends)],
        topic="squares",
    )

    def is_missed(roll: int) -> bool:
        to, end = leads[roll]
        if (is_last and game.goal in allowed) or (habits.takes_the_farthest and to == end):
            return False
        if end == game.goal and habits.leaves_the_goal_out:
            return False
        known = (
            first_noted.get(each, len(flow.run.lines))
            for each in (end, to)[: 1 + habits.jumps_later]
        )
        return min(known) > ends[-1]

    for roll, (after, until) in passes.items():
        trial, found = blank._replace(after=after, until=until), layout.found(search, after, until)
        right = leads[roll][1] if roll in leads else None
        choices = [m for m in range(after + 1, until) if flow.line(m) in flow.program.choices][-1:]
        if stray := [
            pair
            for pair in found
            if pair[1] not in allowed
            and pair[1] != square
            and (0 < pair[1] <= game.goal or (right and is_missed(roll)))
        ]:
            moment, own = stray[0]
            numbers = (own - layout.shift, right - layout.shift) if right else None
            yield (
                trial._replace(
                    fault="value" if right else "extra",
                    moments=[moment],
                    numbers=numbers,
                    fact=wording.leads_to(square, roll, own, right),
                ),
                own,
            )
        elif right and is_missed(roll):
            fact = wording.never_reaches(square, roll, right)
            yield (
                trial._replace(
                    fault="missing",
                    moments=[m for m, _ in found] or choices,
                    places=[layout.source.path],
                    fact=fact,
                ),
                right,
            )
        elif found or choices:
            yield trial._replace(moments=[m for m, _ in found] or choices), 0
    for roll in leads.keys() - passes.keys():
        if is_missed(roll):
            fact = wording.never_reaches(square, roll, leads[roll][1])
            yield blank._replace(fault="passes", moments=[ends[-1]], fact=fact), leads[roll][1]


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
    trials, seen, fact = [], set(), wording.queued_often(square, most)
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
                    trial._replace(fault="requeue", fact=fact, clarity=noted == square)
                    if noted in seen
                    else trial
                )
                seen.add(noted)
    moments = (m for m, noted in layout.found(search, -1, len(flow.run.lines)) if noted == square)
    line = Counter(map(flow.line, moments)).most_common(1)[0][0]
    return Judgement(trials, {}, blame=Blame(line, wording.queues_again(line, square, most)))
