"""What each step of a case shows: which place went wrong first, and in what way."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from rollwork.checking.recording import Path, items_of, name_of
from rollwork.machines.die import MOVES, Die
from rollwork.machines.gears import TEETH, Command
from rollwork.wrong_line import wording
from rollwork.wrong_line.own_states import write_states
from rollwork.wrong_line.state_parts import COLUMN, ROW, Part, Plain, State, parts_in
from rollwork.wrong_line.steps.cases import Followed, FollowedCase, Step
from rollwork.wrong_line.steps.readings import Reading
from rollwork.wrong_line.trials import Fault, Trial

_STEPS_SHOWN_AFTER = 30
_POSITION = "position"


class _Difference(NamedTuple):
    part: Part
    path: Path
    """The smallest place that shows it: a cell and not its map."""
    before: object
    own: object
    right: object


def trials_of(case: FollowedCase, followed: Followed) -> Iterator[Trial]:
    followed = {part: reading for part, reading in followed.items() if part in case.start}
    steps, flow = list(case.steps(followed)), case.run.flow
    trusted = [reading.path for reading in followed.values()]
    topics = {_topic(part): None for part in followed}
    is_first = True
    if _starts_a_step_ahead(case, steps):
        return
    for before, step in pairwise([steps[0], *steps]):
        after = case.ends[step.passes - 1] if step.passes else case.after
        trial = Trial(flow, after, case.ends[step.passes], trusted=trusted if step.passes else ())
        for topic in topics:
            parts = [part for part in step.own if _topic(part) == topic]
            moved = [part for part in parts if step.own[part] != before.own.get(part)]
            # In a step's state, each value is worked out from those before it.
            if wrong := [part for part in step.wrong if _topic(part) == topic]:
                differences = [
                    d
                    for part in wrong
                    for d in _differences(case, part, followed[part], before, step)
                ]
                variety = len(set(map(str, step.own.values())))
                yield _wrong(case, step, differences, followed, trial)._replace(
                    topic=topic if step.passes else "start",
                    beside=[followed[p].path for p in moved if p not in step.wrong],
                    clarity=100 * (is_first and case.run.fails)
                    + variety
                    - step.passes / 4
                    - len(case.run.input) / 30,
                    states=partial(_states, case, steps, step.passes),
                )
                is_first = False
                break
            # Among faces that are mostly alike, a wrong roll may come out right.
            is_dull = len(parts) == len(Die._fields) and len({str(step.own[p]) for p in parts}) < 3
            if step.passes and not is_dull:
                yield trial._replace(topic=topic, places=[followed[p].path for p in moved or parts])
        if not step.passes and not step.wrong:
            yield trial._replace(topic="start", places=trusted)
        if step.wrong and (len(followed) < len(case.start) or not step.passes):
            return  # What is not followed may be wrong now too, and a start may be a mere marker.
    if steps[-1].passes == len(case.ends) - 1 and case.run.answer is not None and followed:
        yield _ending(case, steps)


def _topic(part: Part) -> str:
    return _POSITION if part in (ROW, COLUMN) else part.key


def _starts_a_step_ahead(case: FollowedCase, steps: Sequence[Step]) -> bool:
    """Whether the first step may be taken before the loop, which is then a pass short."""
    return len(case.ends) == len(case.commands) and any(step.wrong for step in steps)


def _differences(
    case: FollowedCase, part: Part, reading: Reading, before: Step, step: Step
) -> Iterator[_Difference]:
    old, own, right = before.own.get(part), step.own[part], step.right[part]
    shift, path = reading.shift or 0, reading.path
    if isinstance(own, list) and isinstance(right, list):
        was = old if isinstance(old, list) else own
        for r, c in ((r, c) for r, row in enumerate(own) for c in range(len(row))):
            if own[r][c] != right[r][c]:
                yield _Difference(
                    part, (*path, r + shift, c + shift), was[r][c], own[r][c], right[r][c]
                )
    elif isinstance(own, int) and isinstance(right, int):
        yield _Difference(
            part, path, old + shift if isinstance(old, int) else None, own + shift, right + shift
        )
    else:
        yield _Difference(part, path, old, own, right)


def _wrong(
    case: FollowedCase,
    step: Step,
    differences: Sequence[_Difference],
    followed: Followed,
    trial: Trial,
) -> Trial:
    def stored_at(path: Path) -> int:
        """The last time in this step, or a time after it."""
        causes = trial.flow.sources(path, trial.until + 1)
        moments = [c.moment for c in causes if c.link == "value" and c.moment > trial.after]
        return max(moments, default=trial.until + 1)

    def order(each: _Difference) -> tuple[int, int]:
        """Motion spreads outward from the driven gear, whichever is turned first."""
        away = abs(int(each.part.which) - command.gear) if isinstance(command, Command) else 0
        return away, stored_at(each.path)

    command = case.commands[step.passes - 1] if 0 < step.passes <= len(case.commands) else None
    part, path, before, own, right = min(differences, key=order)
    reading = followed[part]
    fault: Fault = "value"
    if step.passes > len(case.commands):
        fault = "passes"
    elif not step.passes:
        fault = "start"
    elif own == before and stored_at(path) > trial.until:
        fault = "missing"
    elif right == before:
        fault = "extra"
    name = reading.name if reading.table else name_of(path)
    move = getattr(step.state, "move", command)
    fact = wording.difference(part, name, fault, own, right, move)
    if step.passes and fault != "passes" and part.kind in ("face", "gear"):
        fault = _as_a_turn(part, parts_in(step.before, [part.key]), step) or fault
    teeth = items_of(trial.flow.run.at(path, trial.until))
    if (
        part.kind == "gear"
        and fault in ("jumbled", "start")
        and reading.is_plain
        and len(teeth) >= TEETH
    ):
        # Its teeth are jumbled, so the fault is in how one of them is moved.
        wrong = [at for at, (a, b) in enumerate(zip(str(own), str(right), strict=False)) if a != b]
        tooth = min(wrong, key=lambda at: stored_at((*path, at)), default=0)
        path, own, right = (*path, tooth), str(own)[tooth], str(right)[tooth]
    is_number = all(
        isinstance(v, int) or (len(str(v)) == 1 and str(v).isdecimal()) for v in (own, right)
    )
    numbers = (int(str(own)), int(str(right))) if is_number and reading.shift is not None else None
    if fault == "jumbled" and stored_at(path) > trial.until:
        fault = "left out"
    places = [path, reading.table] if reading.table else [path]
    moments = [trial.after] if fault == "passes" else []
    return trial._replace(fault=fault, places=places, moments=moments, numbers=numbers, fact=fact)


def _as_a_turn(part: Part, before: State, step: Step) -> Fault | None:
    """How a whole die or gear went wrong. None if only a face that is written on is wrong."""
    if part.kind == "gear":
        old, own = str(before[part]), str(step.own[part])
        is_still, should_stay = own == old, step.right[part] == old
        is_turned = len(own) == TEETH and own in 2 * old
    else:
        faces = {
            str(p.which): face
            for p, face in step.own.items()
            if p.kind == "face" and p.which != "bottom"
        }
        die, right = getattr(step.before, part.key), getattr(step.state, part.key)

        def lies_as(other: Die) -> bool:
            return all(getattr(other, side) == face for side, face in faces.items())

        if lies_as(right):
            return None
        is_still, should_stay = lies_as(die), right == die
        is_turned = any(
            lies_as(die.roll(one)) or lies_as(die.roll(one).roll(other))
            for one in MOVES
            for other in MOVES
        )
    if is_still:
        return "missing"
    return "extra" if should_stay and is_turned else "reversed" if is_turned else "jumbled"


def _ending(case: FollowedCase, steps: Sequence[Step]) -> Trial:
    """Whether the loop stops while there are steps left that would change the state."""
    last, end = steps[-1], case.ends[-1]
    state, left = last.state, range(last.passes + 1, len(case.commands) + 1)
    for passes in left:
        state = state and case.stepped(state, passes)
    trial = Trial(
        case.run.flow, case.ends[max(0, last.passes - 1)], end, moments=[end], topic="end"
    )
    if not state or parts_in(state, case.keys) == last.right:
        return trial
    states = partial(_states, case, steps, last.passes)
    fact = wording.ends_early(len(left))
    return trial._replace(fault="passes", fact=fact, clarity=100 * case.run.fails, states=states)


def _states(case: FollowedCase, steps: Sequence[Step], passes: int) -> str:
    rights = [step.right for step in case.steps({})]
    shown = steps[: passes + _STEPS_SHOWN_AFTER]
    differences: list[dict[Part, Plain]] = [
        {part: value for part, value in step.own.items() if value != right[part]}
        for step, right in zip(shown, rights, strict=False)
    ]
    return write_states(
        case.index, differences, [p for p in case.start if p not in steps[passes].own]
    )
