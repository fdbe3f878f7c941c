"""Judging a solution that compares or questions dice.

Such solutions have no steps in common. But many turn a die that they were given, and whatever they
do to it, it must stay a rotation of that die.
"""

import asyncio
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import ne

from rollwork.checking.recording import Data, Path, children, name_of
from rollwork.machines.die import Die, orientations
from rollwork.wrong_line import wording
from rollwork.wrong_line.examples import dice_in
from rollwork.wrong_line.runs import Judgement, Run, as_a_whole
from rollwork.wrong_line.steps.readings import AS_GIVEN, number, places
from rollwork.wrong_line.trials import Trial

Faces = tuple[int | None, ...]

_MOST_RUNS = 8
_MOST_TURNS = 40
_LONGEST_TURN = 40
"""In recorded lines."""


async def judge_rotations(runs: Sequence[Run]) -> Judgement:
    turns: list[Trial] = []
    for run in runs[1 : 1 + _MOST_RUNS]:
        await asyncio.sleep(0)
        for variable in run.flow.run.changed_at:
            turns += _turns(run, variable)
    failing = {run.flow for run in runs if run.fails}
    if any(trial.fault and trial.flow in failing for trial in turns):
        return Judgement(turns, {})
    wholes = [as_a_whole(run) for run in runs if run.has_ending]
    return Judgement(wholes, {}, [trial for trial in turns if not trial.fault])


def _faces(data: Data) -> dict[int | str, int | None]:
    faces = {key: number(item) for key, item in children(data)}
    return dict(list(faces.items())[-6:]) if len(faces) in (6, 7) else {}


def _turns(run: Run, variable: str) -> Iterator[Trial]:
    """Each time that a die in this variable is changed, up to its first wrong turn."""
    recording = run.flow.run
    given = {_as_given(die) for die in dice_in(run.cases) if len(set(die)) == len(die)}
    dice: dict[Path, int] = {}
    for moment in recording.changed_at[variable][:_MOST_TURNS]:
        for path, data in places((variable,), recording.lines[moment].changes[variable]):
            if isinstance(data, list) and tuple(_faces(data).values()) in given:
                dice.setdefault(path, moment)
    for path, since in list(dice.items())[:2]:
        yield from _turns_of(
            run, path, since, {each for die in dice_in(run.cases) for each in _rotations(die)}
        )


def _turns_of(run: Run, path: Path, since: int, rotations: set[Faces]) -> Iterator[Trial]:
    flow, recording = run.flow, run.flow.run
    moments = recording.changes(path, since, min(len(recording.lines) - 1, since + 600))
    before, changes = tuple(_faces(recording.at(path, since)).values()), []
    for moment, following in zip(moments, [*moments[1:], None], strict=False):
        faces = _faces(recording.at(path, moment))
        now = tuple(faces.values())
        changes.append(moment)
        if not faces or len(set(now) & set(before)) < 4:
            return  # The variable has been put to another use.
        call = recording.lines[moment].call
        is_unfinished = (
            following is not None
            and following <= flow.exit[call]
            and following - changes[0] < _LONGEST_TURN
            and _is_straight(run, changes[0], following)
        )
        if now not in rotations and is_unfinished:
            continue
        paths = [(*path, key) for key in faces]
        after = max(since, changes[0] - 3, flow.entry[call] - 1)
        trial = Trial(flow, after, moment, None, paths, trusted=[path], topic="turn")
        if now not in rotations:
            nearest = min(rotations - {before}, key=lambda each: (sum(map(ne, each, now)), each))
            wrong = [at for at in range(6) if nearest[at] != now[at]]
            stored = [at for at in wrong if now[at] != before[at]] or wrong
            yield trial._replace(
                fault="value" if now[stored[0]] != before[stored[0]] else "missing",
                places=[paths[at] for at in stored],
                numbers=(now[stored[0]] or 0, nearest[stored[0]] or 0),
                fact=wording.no_rotation(name_of(path), list(before), list(now)),
                clarity=run.fails,
            )
            return
        yield trial
        before, changes = now, []


def _is_straight(run: Run, first: int, last: int) -> bool:
    """Whether no branch comes between two moments, so that one turn may still be under way."""
    branches = run.flow.program.outline.branches
    return all(line.number not in branches for line in run.flow.run.lines[first + 1 : last])


@lru_cache(maxsize=16)
def _rotations(die: Die) -> list[Faces]:
    return list(map(_as_given, orientations(die)))


def _as_given(die: Die) -> Faces:
    return tuple(getattr(die, side) for side in AS_GIVEN)
