"""Learning which variables follow the state, from runs on small inputs of one case each.

The solution is wrong, so no reading can be asked to agree always. One is believed if it follows
several changes of its part, each time from the start of a run. A variable that is never right for
long is believed only if it starts as the part does, or is printed where the part should be.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from rollwork.checking.recording import Data, Path, holder_of, name_of
from rollwork.machines.die import MOVES, OFFSETS
from rollwork.wrong_line.readings import Reading, number, readings
from rollwork.wrong_line.samples import Readings, Sample
from rollwork.wrong_line.state_parts import COLUMN, HEADING, ROW, Part, Plain

_ENOUGH_CHANGES = 5
_ENOUGH_VALUES = 3
_ENOUGH_MOVES = 8
_CERTAIN = 1_000
_PRINTED_PLACES = range(-4, 2)


async def learn(samples: Sequence[Sample]) -> tuple[dict[Part, Reading], int]:
    """A reading for each part that is followed, and the weight of the evidence for them."""
    examples: dict[Path, Data] = {}
    for sample in samples:
        for before, after in pairwise(sample.own):
            examples |= {p: data for p, data in after.items() if before.get(p, data) != data}
    order = dict.fromkeys(path for sample in samples for path in sample.own[-1])
    examples = {path: examples[path] for path in order if path in examples}
    often_fails = 5 * sum(sample.got != sample.expected for sample in samples) >= len(samples)
    parts = dict.fromkeys(part for sample in samples for part in sample.right[0])
    offers = []
    for part in parts:
        await asyncio.sleep(0)
        having = [sample for sample in samples if part in sample.right[0]]
        if len(having) >= _ENOUGH_CHANGES:
            candidates = readings(part, examples)
            offers += [(n, part, r) for n, r in _weighed(part, candidates, having, often_fails)]
    followed: dict[Part, Reading] = {}
    evidence = 0
    for weight, part, reading in sorted(offers, key=lambda offer: -offer[0]):
        if part not in followed and all(reading.path != r.path for r in followed.values()):
            followed[part], evidence = reading, evidence + weight
    for part in _healing(followed, samples):
        del followed[part]
    for part in _by_chance(followed):
        del followed[part]
    followed |= dict(_gears_in_a_row(followed, parts, samples))
    if HEADING in samples[0].right[0] and (heading := _heading(followed, list(examples), samples)):
        followed[HEADING] = heading
    return {part: followed[part] for part in parts if part in followed}, evidence


def _weighed(
    part: Part, candidates: Iterator[Reading], samples: Sequence[Sample], often_fails: bool
) -> Iterator[tuple[int, Reading]]:
    values = [[state[part] for state in sample.right] for sample in samples]
    printed_at = _printed_at([each[-1] for each in values], [s.expected for s in samples])
    is_varied = len({str(each[0]) for each in values}) >= _ENOUGH_VALUES
    for reading in candidates:
        path, shift, is_plain = reading.path, reading.shift, reading.is_plain
        if part.kind == "face" and shift is None and not is_varied:
            continue  # Where the die is always the same, any mix-up passes for a labelling.
        lengths = [_agreement(reading, *each) for each in zip(samples, values, strict=True)]
        if not (is_plain or all(lengths)):
            continue
        # Runs that begin alike are the same evidence.
        agreed = [right[:length] for right, length in zip(values, lengths, strict=True) if length]
        starts = len({str(each[0]) for each in agreed})
        changes = len(
            {
                str(each[: n + 1])
                for each in agreed
                for n in range(1, len(each))
                if each[n] != each[n - 1]
            }
        )
        is_printed = False
        if printed_at and (changes or often_fails):
            lasts = [reading.value(sample.own[-1].get, sample.right[0]) for sample in samples]
            is_printed = bool(printed_at & _printed_at(lasts, [sample.got for sample in samples]))
            pairs = zip(samples, lasts, values, strict=True)
            unharmed = sum(s.got == s.expected and last != right[-1] for s, last, right in pairs)
            if unharmed >= _ENOUGH_VALUES and not is_printed:
                continue  # An answer that is right where the variable is wrong is not made from it.
        starts_alike = all(lengths) and (is_varied or _is_in_die(part, path, samples[0]))
        # A variable that is seldom right would make the solution fail often. A map need not.
        is_suspect = part.kind == "grid" or (often_fails and shift == 0)
        if is_printed and name_of(path) == part.key:
            yield _CERTAIN, reading
        elif changes >= _ENOUGH_CHANGES or (is_suspect and starts_alike):
            yield 1 + is_printed + changes + starts + starts_alike * _ENOUGH_CHANGES, reading
        elif is_suspect and is_printed:
            yield 1, reading


def _agreement(reading: Reading, sample: Sample, values: Sequence[Plain]) -> int:
    """For how many states, from the first, the reading is right."""
    for step, (own, value) in enumerate(zip(sample.own, values, strict=False)):
        if reading.value(own.get, sample.right[0]) != value:
            return step
    return min(len(sample.own), len(values))


def _printed_at(values: Sequence[object], outputs: Sequence[Sequence[int]]) -> set[int]:
    """The places among the numbers of an output that hold these values, in every run."""
    if len(set(map(str, values))) < _ENOUGH_VALUES:
        return set()
    pairs = [(value, output) for value, output in zip(values, outputs, strict=True) if output]
    return {
        at
        for at in _PRINTED_PLACES
        if pairs and all(-len(out) <= at < len(out) and out[at] == value for value, out in pairs)
    }


def _is_in_die(part: Part, path: Path, sample: Sample) -> bool:
    """Whether it is named after its side, or starts beside five other faces that all differ."""
    faces = {str(value) for each, value in sample.right[0].items() if each.kind == "face"}
    beside = {str(number(data)) for p, data in sample.own[0].items() if _are_siblings(p, path)}
    is_named = str(part.which) in name_of(path).lower()
    return part.kind == "face" and len(faces) == 6 and (is_named or faces <= beside)


def _are_siblings(one: Path, other: Path) -> bool:
    return len(one) == len(other) and (len(one) == 1 or holder_of(one) == holder_of(other))


def _by_chance(followed: Readings) -> list[Part]:
    """Where the faces lie still and their labels roll, one of them is at the bottom for a while."""
    tables = {reading.table for reading in followed.values()}
    faces = [part for part in followed if part.kind == "face" and not followed[part].table]
    gears = [part for part in followed if part.kind == "gear"]
    still = [part for part in faces if holder_of(followed[part].path) in tables]
    lone = [parts[0] for parts in (faces, gears) if len(parts) == 1 and parts[0].which != "top"]
    return list({*still, *lone})


def _gears_in_a_row(
    followed: Readings, parts: Iterable[Part], samples: Sequence[Sample]
) -> Iterator[tuple[Part, Reading]]:
    """A gear that never turns is known by its place among those that do."""
    for known, reading in followed.items():
        if known.kind == "gear" and reading.shift == 0 and isinstance(key := reading.path[-1], int):
            for part in set(parts) - followed.keys():
                path = (*holder_of(reading.path), key + int(part.which) - int(known.which))
                beside = reading._replace(path=path)
                having = (sample for sample in samples if part in sample.right[0])
                if all(_agreement(beside, s, [s.right[0][part]]) for s in having):
                    yield part, beside
            return


def _healing(followed: Readings, samples: Sequence[Sample]) -> list[Part]:
    """Parts that differ and are right again a step later: updated early or late, not wrongly."""
    differed: Counter[Part] = Counter()
    healed: Counter[Part] = Counter()
    for sample in samples:
        wrongs = (sample.wrong(followed, step) for step in range(len(sample.own)))
        now, then = next((pair for pair in pairwise(wrongs) if pair[0]), (set[Part](), None))
        differed.update(now)
        healed.update(() if then else now)
    return [part for part, count in healed.items() if count > 1 and count >= 0.9 * differed[part]]


def _heading(
    followed: Readings, paths: Sequence[Path], samples: Sequence[Sample]
) -> Reading | None:
    """A heading has any code, so it is known by the move that the solution makes next."""
    place = {part: followed[part] for part in (ROW, COLUMN) if part in followed}
    moves = []
    for sample in samples:
        cells = [tuple(sample.read(place, step).values()) for step in range(len(sample.own))]
        for own, (here, there) in zip(sample.own, pairwise(cells), strict=False):
            match *here, *there:
                case int(row), int(column), int(to_row), int(to_column):
                    behind = 2 * row - to_row, 2 * column - to_column
                    # With the edge just behind it, the die may have been reversed.
                    if all(0 <= n < most for n, most in zip(behind, sample.size, strict=True)):
                        offset = to_column - column, row - to_row
                        moves += [(own, move) for move in MOVES if OFFSETS[move] == offset]
    for path in paths if len(moves) >= _ENOUGH_MOVES else ():
        pairs = {(str(own.get(path)), move) for own, move in moves}
        if len(codes := dict(pairs)) == len(pairs) == len(set(codes.values())) >= _ENOUGH_VALUES:
            return Reading(path, lambda data, _: codes.get(str(data)), None)
    return None
