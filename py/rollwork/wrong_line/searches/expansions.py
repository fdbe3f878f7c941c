"""Finding where a search tries the six rolls from a square, and where it keeps what it finds.

An *expansion* is one go through the loop over the rolls, from the *current* square.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from rollwork.checking.recording import Path
from rollwork.machines.board import FACES, Game, Square
from rollwork.wrong_line.loops import Ends, loops_of
from rollwork.wrong_line.runs import Run
from rollwork.wrong_line.searches.notes import Note, Source, notes_in
from rollwork.wrong_line.source.statements import Access

_EXPANSIONS_LOOKED_INTO = 14
_MOST_LOOPS = 3
_LEAST_MERIT = 4

Found = list[tuple[int, Square]]
"""Moments, each with the square that is noted then."""


class Search:
    """One run, on one board."""

    def __init__(self, run: Run, game: Game) -> None:
        self.run, self.game = run, game
        self.notes = notes_in(run.flow.run)
        self.loops = loops_of(run.flow.run, run.flow.program.outline)
        self.found: dict[Source, Found] = {}
        """By where the squares alone are kept."""
        for source, notes in self.notes.items():
            place = Source(source.path, source.fields[:1], "queue" if source.counter else "")
            self.found.setdefault(place, [(note.moment, note.square) for note in notes])
            if source == Source(source.path) and _is_filled_in_order(notes):
                self.found[Source(source.path, (), "queue")] = [(n.moment, n.rolls) for n in notes]

    def ends(self, square: Square) -> dict[int, tuple[Square, Square]]:
        """For each roll that stays on the board, where it lands and where it leads."""
        landings = {roll: square + roll for roll in FACES if square + roll <= self.game.goal}
        return {roll: (to, self.game.jumps.get(to, to)) for roll, to in landings.items()}


class Layout(NamedTuple):
    loop: int
    current: Access
    source: Source
    shift: int
    """What must be added to the solution's squares."""

    def square(self, search: Search, ends: Ends) -> Square | None:
        value = search.run.flow.run.at(self.place(search, ends), ends[0])
        return value + self.shift if type(value) is int else None

    def place(self, search: Search, ends: Ends) -> Path:
        """Of the current square."""
        flow = search.run.flow
        function = flow.run.lines[ends[0]].function
        return flow.path(self.current, function, flow.scope_after(ends[0], function))

    def found(self, search: Search, after: int, until: int) -> Found:
        found = search.found.get(self.source, [])
        first, last = (bisect_right(found, m, key=lambda pair: pair[0]) for m in (after, until))
        return [(moment, square + self.shift) for moment, square in found[first:last]]


def layout_of(searches: Sequence[Search]) -> Layout | None:
    sources = list(dict.fromkeys(source for search in searches for source in search.found))
    merits = {
        layout: _merit(layout, searches)
        for loop in _loops_over_rolls(searches)
        for currents in [_numbers_at(loop, searches)]
        for source in sources
        if any(
            Layout(loop, Access(""), source, 0).found(s, go[0], go[-1])
            for s in searches
            for go in s.loops.get(loop, [])[:3]
        )
        for layout in (Layout(loop, *each) for each in product(currents, [source], (0, 1)))
    }
    likely = sorted(merits, key=lambda layout: -merits[layout])
    return next(
        (
            each
            for each in likely
            if merits[each] >= _LEAST_MERIT
            and _goes_on_from_notes(each, searches)
            and not _strays_at_once(each, searches[0])
        ),
        None,
    )


def _goes_on_from_notes(layout: Layout, searches: Sequence[Search]) -> bool:
    """Whether it is mostly on squares that it has noted, or on the ends of their jumps, and
    mostly notes squares that are a roll away. Otherwise the layout is likelier wrong than it."""
    counts, near = Counter[bool](), Counter[bool]()
    for search in searches[:4]:
        noted = {square for _, square in layout.found(search, -1, len(search.run.flow.run.lines))}
        noted |= {search.game.jumps.get(square, square) for square in noted}
        goes = search.loops.get(layout.loop, [])[1:_EXPANSIONS_LOOKED_INTO]
        counts.update(layout.square(search, ends) in noted for ends in goes)
        for ends in goes:
            square = layout.square(search, ends) or 0
            leads = {each for pair in search.ends(square).values() for each in pair}
            near.update(noted in leads for _, noted in layout.found(search, ends[0], ends[-1]))
    return counts[True] >= counts[False] and near[True] >= near[False]


def _strays_at_once(layout: Layout, search: Search) -> bool:
    """Whether it notes the right first square and is then on another, as no search would be."""
    goes, start = search.loops.get(layout.loop), search.game.start
    if not goes or layout.square(search, goes[0]) == start:
        return False
    return [square for _, square in layout.found(search, -1, goes[0][0])] == [start]


def _is_filled_in_order(notes: Sequence[Note]) -> bool:
    """As an array is that serves as a queue."""
    steps = [after.square - before.square for before, after in pairwise(notes)]
    return min(steps, default=0) > 0 and 2 * steps.count(1) > len(steps)


def _loops_over_rolls(searches: Sequence[Search]) -> list[int]:
    fits: Counter[int] = Counter()
    for search in searches:
        for loop, goes in search.loops.items():
            fits[loop] += sum(abs(len(ends) - 1 - len(FACES)) <= 1 for ends in goes)
    repeated = {loop for each in searches for loop, goes in each.loops.items() if len(goes) > 1}
    likely = [loop for loop, count in fits.most_common() if count and loop in repeated]
    return likely[:_MOST_LOOPS]


def _numbers_at(loop: int, searches: Sequence[Search]) -> list[Access]:
    """What the loop reads that is a number as it starts."""
    search = max(searches, key=lambda search: len(search.loops.get(loop, ())))
    program, ends = search.run.flow.program, search.loops[loop][0]
    lines = range(loop, program.outline.loops[loop] + 1)
    found: dict[Path, Access] = {}
    for access in (access for line in lines for access in program.parsed(line).reads):
        layout = Layout(loop, access, Source(("",)), 0)
        if layout.square(search, ends) is not None and _is_steady(layout, search):
            found.setdefault(layout.place(search, ends), access)
    return list(found.values())


def _is_steady(layout: Layout, search: Search) -> bool:
    """The current square stays the same while its rolls are tried, and the first is low."""
    goes = search.loops[layout.loop][:_EXPANSIONS_LOOKED_INTO]
    passes = ({layout.square(search, [end]) for end in ends[:-1]} for ends in goes)
    return all(len(each) <= 1 for each in passes) and layout.square(search, goes[0]) in range(-1, 3)


def _merit(layout: Layout, searches: Sequence[Search]) -> float:
    """Mostly, how many of the squares that are noted lie one roll from the current square."""
    merit = 0.0
    for search in searches[:4]:
        goes, seen = search.loops.get(layout.loop, []), set()
        merit += 2 * bool(goes and layout.square(search, goes[0]) == search.game.start)
        for ends in goes[:_EXPANSIONS_LOOKED_INTO]:
            if (square := layout.square(search, ends)) is None or square in seen:
                continue
            seen.add(square)
            leads = {end: 1 + 2 * (to != end) for to, end in search.ends(square).values()}
            for noted in {noted for _, noted in layout.found(search, ends[0], ends[-1])}:
                merit += leads.get(noted, 0.3 if 0 <= noted - square <= len(FACES) + 1 else -0.3)
    # What is queued says more than what is marked as seen.
    return merit * (1.3 if layout.source != Source(layout.source.path) else 1)
