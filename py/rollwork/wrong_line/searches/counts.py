"""Judging the numbers of rolls that a search notes for its squares."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from rollwork.checking.recording import name_of
from rollwork.machines.board import Square
from rollwork.wrong_line import wording
from rollwork.wrong_line.flow import Flow
from rollwork.wrong_line.own_states import write_distances
from rollwork.wrong_line.searches.distance_store import DistanceStore, distances
from rollwork.wrong_line.searches.expansions import Layout, Search
from rollwork.wrong_line.searches.notes import Note, Source, least_rolls
from rollwork.wrong_line.trials import Origins, Trial

_LINES_THAT_TAKE_A_SQUARE = 6


def counts_in(searches: Sequence[Search], layout: Layout, wholes: Sequence[Trial]) -> Source | None:
    """Where a number is noted with each square that is queued, if the answer is made from it."""
    feeding = {
        trial.flow.line(moment)
        for trial in wholes[:3]
        for moment, origin in Origins(trial).moments.items()
        if origin.link == "value"
    }
    merits: Counter[Source] = Counter()
    for search in searches[:4]:
        flow, goes = search.run.flow, search.loops.get(layout.loop, [])
        queued = {square for _, square in layout.found(search, -1, len(flow.run.lines))}
        for source, notes in search.notes.items() if goes else ():
            ours = [n for n in notes if n.moment > goes[0][0] and n.square + layout.shift in queued]
            is_fed = any(flow.line(note.moment) in feeding for note in ours)
            is_beside = not source.fields or (source.path, source.fields[:1]) == layout.source[:2]
            is_beside = is_beside and (
                bool(source.fields) or Source(source.path, (), "queue") not in search.found
            )
            if is_fed and is_beside and not source.counter and 2 * len(ours) > len(queued):
                merits[source] += len(ours) * (2 if not source.fields else 1)
    return max(merits, key=merits.__getitem__, default=None)


def first_count(flow: Flow, source: Source) -> list[int]:
    """The moments that make the table or the queue, and put the first square in it."""
    return [write.moment for write in flow.writes(source.path[0])[:3] if write.moment >= 0][:2]


def count_trials(
    search: Search, layout: Layout, source: Source, store: DistanceStore | None
) -> Iterator[Trial]:
    """A square's count must be one more than the current square's, and a table's must not rise."""
    flow, game, is_table = search.run.flow, search.game, not source.fields
    waiting = [
        n._replace(square=n.square + layout.shift) for n in reversed(search.notes.get(source, []))
    ]
    counts: dict[Square, list[int]] = defaultdict(list)
    searched: list[tuple[Square, Trial]] = []
    for ends in search.loops.get(layout.loop, []):
        while waiting and waiting[-1].moment <= ends[0]:
            counts[waiting[-1].square].append(waiting.pop().rolls)
        if (square := layout.square(search, ends)) is None or not counts[square]:
            continue
        place = layout.place(search, ends)
        start = max(-1, ends[0] - _LINES_THAT_TAKE_A_SQUARE)
        searched.append(
            (square, Trial(flow, start, ends[0], None, [place], (), [layout.source.path], "order"))
        )
        while waiting and waiting[-1].moment <= ends[-1]:
            noted, rolls, moment = waiting.pop()
            earlier, after = counts[noted], max(end for end in ends if end < moment)
            trial = Trial(flow, after, moment, None, (), [moment], [source.path, place], "counts")
            is_raised = is_table and earlier and earlier[-1] < rolls
            is_judged = noted != square and noted not in game.jumps and noted <= game.goal
            if is_judged and (rolls - 1 not in counts[square] or is_raised):
                is_raised = rolls - 1 in counts[square]
                right = earlier[-1] if is_raised else counts[square][-1] + 1
                trial = trial._replace(
                    fault="extra" if is_raised else "value",
                    numbers=(rolls, right),
                    fact=wording.miscounts(name_of(source.path), noted, rolls, right),
                    clarity=100 * search.run.fails - moment / 1000,
                    states=partial(table_states, search, store, noted, moment),
                )
            earlier.append(rolls)
            yield trial
    yield from _order_trials(searched, counts)


def _order_trials(
    searched: Sequence[tuple[Square, Trial]], counts: Mapping[Square, list[int]]
) -> Iterator[Trial]:
    """A search that never improves on a count must take the nearest squares first."""
    is_improved = any(each[-1] < each[0] for each in counts.values() if each)
    farthest = None
    for square, trial in searched:
        if farthest is None or counts[square][0] >= counts[farthest][0] or is_improved:
            farthest = square
            yield trial
        else:
            yield trial._replace(fault="value", fact=wording.out_of_order(farthest, square))


def marks_of(search: Search, store: DistanceStore) -> list[tuple[int, int, int]]:
    last = distances(search.game).get(search.game.goal, 0)
    return [(moment, 0, max(0, min(rolls, last))) for _, rolls, moment in _notes(search, store)]


def table_states(search: Search, store: DistanceStore | None, wrong: Square, moment: int) -> str:
    """A table's entries as they stand at a moment, and later ones as they are first made. A queue
    keeps all of its entries for a square, and the least counts."""
    if not store or not (notes := _notes(search, store)):
        return ""
    held = least_rolls(notes)
    if not store.source.fields and not store.source.counter:
        held = {s: n for s, n, _ in [*reversed(notes), *(n for n in notes if n.moment <= moment)]}
    steps = [rolls for _, rolls, at in notes if at <= moment]
    since = min(held.get(wrong, 99), distances(search.game).get(wrong, 99), (steps or [0])[-1] + 1)
    return write_distances({search.game.start: 0} | held, wrong, since)


def _notes(search: Search, store: DistanceStore) -> list[Note]:
    notes = store.notes(search.notes.get(store.source, []), search.game)
    return [note for note in notes if note.rolls >= 0]
