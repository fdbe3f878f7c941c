"""Learning which of a solution's variables holds which part of the state.

The solution is wrong, so no reading can be asked to agree always. A reading is first weighed by how
unlikely its agreement with the right runs would be by chance, up to its first difference in each.
A die's faces are then settled by which way of naming them makes the fewest rolls come out wrong.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import log2

from rollwork.checking.recording import Data, Path, holder_of
from rollwork.wrong_line.runs import numbers_in
from rollwork.wrong_line.state_parts import COLUMN, HEADING, ROW, Part, Plain, parts_in
from rollwork.wrong_line.steps.cases import Followed, FollowedCase
from rollwork.wrong_line.steps.faces import faces_by_rolls
from rollwork.wrong_line.steps.headings import heading_reading
from rollwork.wrong_line.steps.readings import Reading, places, plain_readings, readings_by_label

_ENOUGH_BITS = 12
_BITS_FOR_A_FIXED_START = 4
_ENOUGH_VALUES = 3
_BITS_IF_PRINTED = 20
_CASES_LOOKED_INTO = 5
_PRINTED_PLACES = range(-4, 2)

Series = Sequence[Plain | None]


async def match(cases: Sequence[FollowedCase], names: set[str]) -> tuple[Followed, float]:
    """A reading for each part that is followed, and how well they do. `names` may hold state."""
    everything, changing = _places(cases, names)
    rights = [[step.right for step in case.steps({})] for case in cases]
    offers: list[tuple[float, Part, Reading]] = []
    parts = list(dict.fromkeys(part for case in cases for part in case.start))
    by_label = list(readings_by_label(changing))
    for part in parts:
        await asyncio.sleep(0)
        having = [
            (c, [s[part] for s in r]) for c, r in zip(cases, rights, strict=True) if part in c.start
        ]
        # A slip can keep a part from ever changing, so it may be known by its start alone.
        is_varied = len({str(values[0]) for _, values in having}) >= _ENOUGH_VALUES
        candidates = [
            reading
            for reading in plain_readings(part, everything if is_varied else changing)
            if reading.path in changing
            or part.kind == "grid"
            or _starts_rightly(part, reading, having)
        ]
        offers += _weighed(part, candidates + by_label * (part.kind == "face"), having)
    followed = _assigned(offers)
    started = _assigned(
        [
            o
            for o in offers
            if all(c.value(o[2], 0) == c.start.get(o[1]) for c in cases[:3] if o[1] in c.start)
        ]
    )
    if HEADING in parts and (heading := heading_reading(cases, followed, changing)):
        followed[HEADING] = heading
    others = {part: reading for part, reading in followed.items() if part.kind != "face"}
    bits = {(part, reading.path): bits for bits, part, reading in offers if reading.is_plain}
    rivals = [
        others | {p: r for p, r in started.items() if p.kind == "face"},
        followed,
        *(others | die for die in faces_by_rolls(cases, others, changing, bits)),
    ]
    if ROW in followed and COLUMN in followed:
        # Read in the wrong order, they start as each other, though every step is then right.
        swapped = others | {ROW: followed[COLUMN], COLUMN: followed[ROW]}
        if _merit(cases, swapped) > _merit(cases, others):
            rivals = [swapped | die for die in faces_by_rolls(cases, swapped, changing, bits)] or [
                swapped
            ]
    merits = []
    for rival in rivals:
        await asyncio.sleep(0)
        merits.append(_merit(cases, rival))
    followed = rivals[merits.index(max(merits))]
    unsure = _lying_still(followed)
    return {p: followed[p] for p in parts if p in followed and p not in unsure}, max(merits)


def _assigned(offers: Iterable[tuple[float, Part, Reading]]) -> dict[Part, Reading]:
    followed: dict[Part, Reading] = {}
    for _, part, reading in sorted(offers, key=lambda offer: -offer[0]):
        if part not in followed and all(reading.path != r.path for r in followed.values()):
            followed[part] = reading
    return followed


def _starts_rightly(
    part: Part, reading: Reading, cases: Sequence[tuple[FollowedCase, Series]]
) -> bool:
    return all(case.value(reading, 0) == case.start[part] for case, _ in cases[:3])


def _places(
    cases: Sequence[FollowedCase], names: set[str]
) -> tuple[dict[Path, Data], dict[Path, Data]]:
    """All that there are between passes, and those that change, each with one of its values. The
    loop's own variables come first, to win against other names for the same thing."""
    everything: dict[Path, Data] = {}
    changing: set[Path] = set()
    for case in sorted(cases, key=lambda case: (-len(case.start), -len(case.ends)))[
        :_CASES_LOOKED_INTO
    ] + list(cases[:1]):
        run = case.run.flow.run
        scope = run.lines[case.ends[-1]].function + ":"
        variables = [v for v in run.changed_at if v.partition(":")[2] in names]
        for variable in sorted(variables, key=lambda variable: not variable.startswith(scope)):
            values = [value for end in case.ends if (value := run.value(variable, end)) != []]
            held = [dict(places((variable,), b)) for a, b in pairwise([[], *values]) if a is not b]
            for each in held:
                everything |= each
            changing.update(p for a, b in pairwise(held) for p in b if a.get(p, b[p]) != b[p])
    return everything, {path: data for path, data in everything.items() if path in changing}


def _weighed(
    part: Part, candidates: Iterable[Reading], cases: Sequence[tuple[FollowedCase, Series]]
) -> Iterator[tuple[float, Part, Reading]]:
    rights = [list(map(str, values)) for _, values in cases]
    starts, values = Counter(r[0] for r in rights), Counter(v for r in rights for v in r)
    total = values.total()
    printed_at = _printed_at([(r[-1], case.run.expected) for case, r in cases])
    for reading in candidates:
        if not reading.is_plain and not _starts_rightly(part, reading, cases):
            continue
        if part.kind == "face" and reading.shift is None and len(starts) < _ENOUGH_VALUES:
            continue  # Where the die is always the same, any mix-up passes for a labelling.
        # Runs that begin alike are the same evidence.
        agreed: dict[tuple[str, ...], float] = {}
        misses = 0
        for (case, right), words in zip(cases, rights, strict=True):
            own = case.value(reading, 0)
            is_started = own == right[0]
            if is_started and reading.shift is not None:
                bits = log2(len(rights) / starts[words[0]]) or _BITS_FOR_A_FIXED_START / len(rights)
                agreed[words[0],] = agreed.get((words[0],), 0) + bits
            for step in range(1, len(right)):
                before, own = own, case.value(reading, step)
                if own != right[step]:
                    misses += 2 * (not is_started) + (step == 1 and len(starts) == 1)
                    break
                if right[step] != right[step - 1] and own != before:
                    agreed[tuple(words[: step + 1])] = log2(total / values[words[step]])
        bits = sum(agreed.values()) - misses / 2 - (not reading.is_plain)
        finals = ((case.value(reading, -1), case.run.answer or "") for case, _ in cases)
        if printed_at and printed_at & _printed_at(finals):
            bits = max(bits, 0) + _BITS_IF_PRINTED
        if bits >= _ENOUGH_BITS * (2 if part.kind == "gear" else 1):
            yield bits, part, reading


def _printed_at(finals: Iterable[tuple[Plain | None, str]]) -> set[int]:
    """The places among the numbers of an output that hold these values, in every run."""
    pairs = [(value, numbers) for value, output in finals if (numbers := numbers_in(output))]
    if len({str(value) for value, _ in pairs}) < _ENOUGH_VALUES:
        return set()
    return {
        at
        for at in _PRINTED_PLACES
        if all(-len(out) <= at < len(out) and out[at] == value for value, out in pairs)
    }


def _merit(cases: Sequence[FollowedCase], followed: Followed) -> float:
    """The changes that come out right, less some of the parts that come out wrong."""
    merit = wrong_steps = wrong_starts = 0.0
    for case in cases:
        steps = list(case.steps(followed))
        for before, step in pairwise(steps):
            changed = [part for part, value in step.own.items() if value != before.own.get(part)]
            merit += sum(0.2 if part in step.wrong else 1 for part in changed)
            merit -= len(step.wrong) / 10
            wrong_steps += bool(step.wrong)
        merit += len(steps[0].own) - len(steps[0].wrong)
        wrong_starts += bool(steps[0].wrong)
    # One slip spoils the start or the steps, so a naming that needs both is probably wrong.
    return merit / 10 if min(wrong_steps, wrong_starts) > len(cases) / 2 else merit


def put_off(cases: Sequence[FollowedCase], followed: Followed) -> list[Part]:
    """Parts that differ after a step, where the next step goes on from the right values and not
    from theirs: they are brought up to date late, which is no fault."""
    differed, mended = Counter[Part](), Counter[Part]()
    for case in cases:
        steps = list(case.steps(followed))
        for before, step, following in zip(steps, steps[1:], steps[2:], strict=False):
            state = step.wrong and not before.wrong and case.stepped(step.state, following.passes)
            if state and (right := parts_in(state, case.keys)) != following.right:
                is_mended = _distance(following.own, right) < _distance(
                    following.own, following.right
                )
                differed.update(step.wrong)
                mended.update(step.wrong if is_mended else ())
    is_late = mended.total() >= 0.6 * differed.total()
    return [part for part in mended if is_late]


def _distance(own: Mapping[Part, Plain], right: Mapping[Part, Plain]) -> int:
    pairs = ((str(value).split(), str(right[part]).split()) for part, value in own.items())
    return sum(a != b for one, other in pairs for a, b in zip(one, other, strict=False))


def _lying_still(followed: Followed) -> list[Part]:
    """Where the faces lie still and their labels roll, one of them is at the bottom for a while."""
    tables = {reading.table for reading in followed.values()}
    faces = [part for part in followed if part.kind == "face" and not followed[part].table]
    return [part for part in faces if holder_of(followed[part].path) in tables]
