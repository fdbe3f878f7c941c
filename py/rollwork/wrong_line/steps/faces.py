"""Telling which of six places is which face of a die, by how the rolls move numbers among them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, permutations, product

from rollwork.checking.recording import Data, Path
from rollwork.machines.die import Die
from rollwork.wrong_line.state_parts import Part
from rollwork.wrong_line.steps.cases import Followed, FollowedCase
from rollwork.wrong_line.steps.readings import AS_IT_IS, Reading, number, places

_SIDES = range(6)
_MARKED = Die(*(1000 + side for side in _SIDES))
"""After a step, each of its faces tells the side that it came from."""
_MOST_GROUPS = 3


def faces_by_rolls(
    cases: Sequence[FollowedCase],
    others: Followed,
    changing: Mapping[Path, Data],
    bits: Mapping[tuple[Part, Path], float],
) -> Iterator[dict[Part, Reading]]:
    """The best naming of each group of six places. `bits` settles what the rolls leave open."""
    faces = [part for part in cases[0].start if part.kind == "face"]
    taken = {reading.path for reading in others.values()}
    for group in _groups(cases[0], changing, taken, bits)[:_MOST_GROUPS] if faces else ():
        readings = [Reading(path, AS_IT_IS) for path in group]
        moved, holds = _votes(cases, others, faces[0].key, readings)
        for side, slot in product(_SIDES, repeat=2):
            holds[side][slot] += bits.get((faces[side], group[slot]), 0) / 10
        rolls = list(moved.items())
        best = max(
            permutations(_SIDES),
            key=lambda slots: (
                sum([votes[slots[a]][slots[b]] for (a, b), votes in rolls])
                + sum([row[slot] for row, slot in zip(holds, slots, strict=True)])
            ),
        )
        yield {face: readings[slot] for face, slot in zip(faces, best, strict=True)}


def _groups(
    case: FollowedCase,
    changing: Mapping[Path, Data],
    taken: set[Path],
    bits: Mapping[tuple[Part, Path], float],
) -> list[list[Path]]:
    """Six in one variable, or six variables."""
    numbers = [
        p
        for p, data in changing.items()
        if number(data) is not None and not any(p[: len(t)] == t for t in taken)
    ]
    by_variable: dict[str, list[Path]] = defaultdict(list)
    for path in numbers:
        by_variable[path[0] if len(path) > 1 else ""].append(path)
    weight: Counter[Path] = Counter()
    for (part, path), amount in bits.items():
        weight[path] += int(amount) * (part.kind == "face")
    groups = []
    for variable, paths in by_variable.items():
        if variable and len(paths) in (4, 5):  # A slip can leave a face that never changes.
            inside = places((variable,), case.run.flow.run.value(variable, case.ends[0]))
            still = [
                p
                for p, data in inside
                if p not in paths and isinstance(data, int) and len(p) == len(paths[0])
            ]
            paths += still[::-1] if len(paths + still) in (6, 7) else []
        if 6 <= len(paths) <= (7 if variable else 12):
            groups.append(sorted(paths, key=lambda path: -weight[path])[:6])
    return sorted(groups, key=lambda group: -sum(weight[path] for path in group))


def _votes(
    cases: Sequence[FollowedCase], others: Followed, key: str, readings: Sequence[Reading]
) -> tuple[dict[tuple[int, int], list[list[float]]], list[list[float]]]:
    """For a side and the side that a roll fills it from, how often each place is filled from each
    other; and how often each place holds what a side is given from outside."""
    moved: dict[tuple[int, int], list[list[float]]] = defaultdict(lambda: [[0] * 6 for _ in _SIDES])
    holds: list[list[float]] = [[0] * 6 for _ in _SIDES]
    for case in cases:
        held = list(zip(*map(case.values, readings), strict=True))
        for side, slot in product(_SIDES, repeat=2):
            holds[side][slot] += (held[0][slot] == getattr(case.first, key)[side]) / 2
        for (before, after), step in zip(
            pairwise(held), list(case.steps(others))[1:], strict=False
        ):
            if not (state := case.stepped(step.before._replace(**{key: _MARKED}), step.passes)):
                continue
            changed = [slot for slot in _SIDES if after[slot] != before[slot]]
            filled = [(to, slot) for to in changed for slot in _SIDES if after[to] == before[slot]]
            for side, face in enumerate(getattr(state, key)):
                if face not in _MARKED:
                    for slot in changed:
                        holds[side][slot] += after[slot] == face
                elif face != _MARKED[side]:
                    votes = moved[side, _MARKED.index(face)]
                    for to, slot in filled:
                        votes[to][slot] += 1 / before.count(before[slot])
    return moved, holds
