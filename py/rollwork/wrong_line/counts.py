"""Judging the numbers of rolls that a search notes for its squares."""

from collections.abc import Iterator
from functools import partial

from rollwork.checking.recording import name_of
from rollwork.machines.board import Square
from rollwork.wrong_line import wording
from rollwork.wrong_line.distance_store import DistanceStore, distances
from rollwork.wrong_line.expansions import Layout, Search
from rollwork.wrong_line.notes import Note
from rollwork.wrong_line.own_states import write_distances
from rollwork.wrong_line.trials import Trial


def count_trials(search: Search, layout: Layout, store: DistanceStore) -> Iterator[Trial]:
    """A square's count must be one more than the current square's, and a table's must not rise."""
    flow, game, source = search.run.flow, search.game, store.source
    notes, fewest = _notes(search, store), distances(game)
    is_table, name = not source.fields and not source.counter, name_of(source.path)
    counts: dict[Square, list[int]] = {game.start: [0]}
    is_ever_high = any(
        n > fewest.get(s, n) for s, n in _least(notes).items() if s not in game.jumps
    )
    is_improved = is_table and any(
        _least(notes[:at]).get(n.square, -1) > n.rolls for at, n in enumerate(notes[:120])
    )
    waiting, deepest = notes[::-1], (0, game.start)
    for ends in search.loops.get(layout.loop, []) if not source.counter else ():
        while waiting and waiting[-1].moment <= ends[0]:
            counts.setdefault(waiting[-1].square, []).append(waiting.pop().rolls)
        if (square := layout.square(search, ends)) not in counts or square is None:
            continue
        trial = Trial(
            flow,
            ends[0],
            ends[-1],
            trusted=[source.path, layout.place(search, ends)],
            topic="counts",
        )
        order = Trial(
            flow,
            max(-1, ends[0] - 6),
            ends[0],
            None,
            [layout.place(search, ends)],
            trusted=[layout.source.path],
            topic="order",
        )
        if is_ever_high and not is_improved and min(counts[square]) < deepest[0]:
            order = order._replace(fault="value", fact=wording.out_of_order(deepest[1], square))
        yield order
        deepest = max(deepest, (min(counts[square]), square))
        while waiting and waiting[-1].moment <= ends[-1]:
            noted, rolls, moment = waiting.pop()
            earlier, after = counts.setdefault(noted, []), max(m for m in ends if m < moment)
            each = trial._replace(after=after, until=moment, moments=[moment])
            is_raised = is_table and earlier and earlier[-1] < rolls and noted not in game.jumps
            if noted != square and (is_raised or rolls - 1 not in counts[square]):
                right = earlier[-1] if is_raised else counts[square][-1] + 1
                own, right = rolls - store.to_rolls, right - store.to_rolls
                each = each._replace(
                    fault="extra" if is_raised else "value",
                    numbers=(own, right),
                    fact=wording.miscounts(name, noted, own, right),
                    clarity=100 * search.run.fails - moment / 1000,
                    states=partial(table_states, search, store, noted, moment),
                )
            earlier.append(rolls)
            yield each


def marks_of(search: Search, store: DistanceStore) -> list[tuple[int, int, int]]:
    last = distances(search.game).get(search.game.goal, 0)
    return [(moment, 0, max(0, min(rolls, last))) for _, rolls, moment in _notes(search, store)]


def table_states(search: Search, store: DistanceStore | None, wrong: Square, moment: int) -> str:
    """A table's entries as they stand at a moment, and later ones as they are first made. A queue
    keeps all of its entries for a square, and the least counts."""
    if not store or not (notes := _notes(search, store)):
        return ""
    held = _least(notes)
    if not store.source.fields and not store.source.counter:
        held = {s: n for s, n, _ in [*reversed(notes), *(n for n in notes if n.moment <= moment)]}
    steps = [rolls for _, rolls, at in notes if at <= moment]
    since = min(held.get(wrong, 99), distances(search.game).get(wrong, 99), (steps or [0])[-1] + 1)
    return write_distances({search.game.start: 0} | held, wrong, since)


def _notes(search: Search, store: DistanceStore) -> list[Note]:
    return store.notes(search.notes.get(store.source, []), search.game)


def _least(notes: list[Note]) -> dict[Square, int]:
    return {square: rolls for square, rolls, _ in sorted(notes, key=lambda note: -note.rolls)}
