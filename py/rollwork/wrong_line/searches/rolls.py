"""Whether each roll from the current square leads a search to the right square."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from rollwork.machines.board import FACES, Square
from rollwork.wrong_line import wording
from rollwork.wrong_line.loops import Ends
from rollwork.wrong_line.searches.counts import (
    table_states,
)
from rollwork.wrong_line.searches.distance_store import DistanceStore
from rollwork.wrong_line.searches.expansions import Layout, Search
from rollwork.wrong_line.trials import Trial


class Habits:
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


def roll_trials(
    search: Search, layout: Layout, habits: Habits, store: DistanceStore | None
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
    if search.run.answer is None and any(b[0] < a[-1] for a, b in pairwise(goes)):
        return  # It recurses, so any of its loops may have been cut short by the recording's end.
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
        if faults:
            return  # What it has marked as seen is no longer known.


def _rolls_from(
    square: Square,
    ends: Ends,
    search: Search,
    layout: Layout,
    habits: Habits,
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
