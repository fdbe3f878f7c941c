"""Whether one small edit of a line would account for the wrong trials.

The edited program is not run. The edit is only worked out on the values that the line really met.
The edit that mends a slip must make a difference in every wrong trial, and seldom in a right one.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rollwork.wrong_line.flow import Flow
from rollwork.wrong_line.source.expressions import Formula, Scope
from rollwork.wrong_line.steps.readings import number
from rollwork.wrong_line.trials import Origins, Trial

Edit = tuple[int, int]
"""The index of an expression in its line, and that of an edit of it."""
Expressions = Sequence[Sequence[Formula]]
"""Each as it is written, and then its edits."""
Meeting = tuple[Flow, list[int]]
"""The moments of one trial at which a line ran."""

_MOMENTS_AT_EACH_END = 7
_FIRST_ROUND, _KEPT_AFTER_IT = 5, 24
_MOST_RIGHT, _KEPT_TO_THE_END = 40, 6


class Fit(NamedTuple):
    caught: float = 0
    """The share of the wrong trials in which the edit makes a difference."""
    spared: int = 0
    needless: int = 0
    """The right trials in which the line ran and the edit makes none, and those where it does."""


def best_edit(expressions: Expressions, wrong: Sequence[Meeting], right: Sequence[Meeting]) -> Fit:
    """There are hundreds of edits, so those that do badly on the first trials are dropped."""
    right = [meeting for meeting in right if meeting[1]]
    right = right[:: len(right) // _MOST_RIGHT + 1]
    edits = [(at, edit) for at, each in enumerate(expressions) for edit in range(1, len(each))]
    misses, needless = Counter[Edit](), Counter[Edit]()
    for index in range(max(len(wrong), len(right)) if right else 0):
        if index < len(wrong):
            misses.update(set(edits) - _changed(expressions, wrong[index], edits))
            edits = [
                edit
                for edit in edits
                if 4 * misses[edit] <= index + 3 and misses[edit] < len(wrong)
            ]
        if index < len(right):
            needless.update(_changed(expressions, right[index], edits))
        if index in (_FIRST_ROUND - 1, max(_FIRST_ROUND, len(wrong))):
            edits = sorted(
                (e for e in edits if needless[e] <= index),
                key=lambda e: needless[e] + 2 * misses[e],
            )
            del edits[_KEPT_AFTER_IT if index < _FIRST_ROUND else _KEPT_TO_THE_END :]
    fits = (Fit(1 - misses[e] / len(wrong), len(right) - needless[e], needless[e]) for e in edits)
    return max(fits if right else (), key=lambda fit: fit.caught**3 * fit.spared, default=Fit())


def mended(line: int, wrong: Sequence[Origins]) -> float:
    """The share of wrong trials in which one edit of a value makes up for the difference."""
    values = wrong[0].trial.flow.program.parsed(line).values
    edits = [(at, edit) for at, each in enumerate(values) for edit in range(1, len(each))]
    is_taken_away = "-=" in wrong[0].trial.flow.program.parsed(line).text
    mends, tried = Counter[Edit](), 0
    for origins in wrong:
        trial, flow = origins.trial, origins.trial.flow
        ours = {
            flow.site.get(m, m)
            for m, o in origins.moments.items()
            if o.link == "value" and flow.line(m) == line
        }
        if not (trial.numbers and ours):
            continue
        scopes = list(map(flow.scope, sorted(ours)[-2 * _MOMENTS_AT_EACH_END :]))
        sums = [_total(each[0], scopes) for each in values]
        for at, edit in edits:
            if (was := sums[at]) is not None and (
                now := _total(values[at][edit], scopes)
            ) is not None:
                lack = trial.numbers[1] - trial.numbers[0]
                mends[at, edit] += now - was == (-lack if is_taken_away else lack)
        if (tried := tried + 1) == 3:
            edits = [edit for edit in edits if mends[edit]]
    return max(mends.values(), default=0) / len(wrong)


def has_the_right_value(line: int, wrong: Sequence[Trial]) -> float:
    """The share of wrong trials in which the line works out the value that the place lacks."""
    count = 0
    for trial in wrong:
        values = trial.flow.program.parsed(line).values
        scopes = map(trial.flow.scope, meeting_of(line, trial)[1][-2:] if trial.numbers else ())
        found = (number(each[0](scope)) for scope in scopes for each in values)
        count += bool(trial.numbers and trial.numbers[1] in found)
    return count / len(wrong)


def passes_on(line: int, wrong: Sequence[Trial]) -> float:
    """The share of wrong trials in which the line is given the wrong value in a variable."""
    count = 0
    for trial in wrong:
        values = trial.flow.program.parsed(line).plain_values
        scopes = (trial.flow.scope(m) for m in trial.moments if trial.flow.line(m) == line)
        held = [value(scope) for scope in scopes for value in values]
        # C may print a `char` as a number.
        found = [*map(number, held), *(ord(c) for c in held if isinstance(c, str) and len(c) == 1)]
        count += bool(trial.numbers and trial.numbers[0] in found)
    return count / len(wrong)


def stops_short(line: int, wrong: Sequence[Trial]) -> float:
    """The share of wrong trials in which a loop's counter stops just short of the wrong item."""
    count = 0
    for trial in wrong:
        flow, moments = meeting_of(line, trial)
        keys = {key for path in trial.places[:1] for key in path[1:] if isinstance(key, int)}
        last = flow.program.outline.loops[line]
        passes = [m for m in moments if last == line or line < flow.next_line.get(m, 0) <= last]
        for name in sorted(flow.program.statement(line).sets)[:1]:
            scopes = (flow.scope_after(m, flow.run.lines[m].function) for m in passes)
            values = [value for scope in scopes if isinstance(value := scope(name), int)]
            count += bool(values and keys & {min(values) - 1, max(values) + 1})
    return count / len(wrong)


def reads_the_place(line: int, wrong: Sequence[Trial]) -> float:
    """The share of wrong trials in which the line looks at the item that goes wrong."""
    count = 0
    for trial in wrong:
        flow, moments = meeting_of(line, trial)
        places = [place for place in trial.places[:1] if len(place) > 1]
        reads = (path for moment in moments for path in flow.reads(moment))
        count += any(path[: len(place)] == place for place in places for path in reads)
    return count / len(wrong)


def _total(value: Formula, scopes: Sequence[Scope]) -> int | None:
    total = 0
    for scope in scopes:
        if (amount := number(value(scope))) is None:
            return None
        total += amount
    return total


def meeting_of(line: int, trial: Trial, origins: Origins | None = None) -> Meeting:
    """When the line ran in the trial, or else before it, for the trial's result."""
    flow, every = trial.flow, trial.flow.moments_of.get(line, [])
    moments = every[bisect_right(every, trial.after) : bisect_right(every, trial.until)]
    if (
        origins
        and (not moments or len(moments) > 4 * _MOMENTS_AT_EACH_END)
        and line in origins.lines
    ):
        moments = sorted(m for m in origins.moments if flow.line(m) == line)
    del moments[_MOMENTS_AT_EACH_END:-_MOMENTS_AT_EACH_END]
    return flow, moments


def _changed(expressions: Expressions, meeting: Meeting, edits: Iterable[Edit]) -> set[Edit]:
    (flow, moments), waiting, changed = meeting, list(edits), set()
    for moment in moments:
        if not waiting:
            break
        scope = flow.scope(moment)
        results = [each[0](scope) for each in expressions]
        for at, edit in waiting:
            if results[at] is not None and expressions[at][edit](scope) not in (results[at], None):
                changed.add((at, edit))
        waiting = [edit for edit in waiting if edit not in changed]
    return changed
