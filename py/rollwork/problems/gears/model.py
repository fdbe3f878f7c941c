"""The rules that the gear problems share. They differ in format, and in what a gear scores."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from rollwork.machines import fast_gears, gears
from rollwork.machines.gears import Command, Motion, Pole, Train
from rollwork.problems.gears.captions import describe
from rollwork.problems.models import SteppingModel
from rollwork.problems.scenes import GearScene
from rollwork.problems.trace import Name, Step, Trace, Value
from rollwork.reading.source import Place
from rollwork.sentences import tr, trn

RULES = tr(
    "Each gear has 8 teeth, each a north (`0`) or south (`1`) pole. A gear's 3 o'clock tooth "
    "faces the 9 o'clock tooth of the gear to its right. A command turns one gear by one tooth. "
    "Its neighbour turns the opposite way if their facing poles differ, and so on outward; equal "
    "poles stop the motion on that side. **All poles are compared before anything turns.**"
)

GEARS = Name("gears", tr("Gears"))
_COMMAND, _SCORE = Name("command", tr("Command")), Name("score", tr("Score"))
_WHAT_MOVED = (
    Name("first", tr("Leftmost turned")),
    Name("last", tr("Rightmost turned")),
    Name("driven", tr("Driven gear’s poles")),
)
_LONGEST_LISTED = 8


class Turns(NamedTuple):
    train: Train
    commands: Sequence[Command]


class State(NamedTuple):
    gears: Train


Run = Iterator[tuple[Train, Callable[[], Motion]]]
"""For each command, the train after it, and what it did in case a picture asks."""


def run(case: Turns) -> Run:
    train = case.train
    for command in case.commands:
        motion = partial(gears.plan, train, command)
        yield (train := fast_gears.obey(train, command)), motion


@dataclass(frozen=True)
class GearModel(SteppingModel[Turns, State, Command]):
    rows_before_commands: Callable[[Turns], int] = lambda case: 5
    worths: Callable[[Train], Sequence[int]] = lambda train: (1, 2, 4, 8)
    scoring_pole: Pole = 1
    run: Callable[[Turns], Run] = run
    compares_first: bool = True

    def first_state(self, case: Turns) -> State:
        return State(case.train)

    def commands_in(self, case: Turns) -> Sequence[Command]:
        return case.commands

    def step(self, state: State, command: Command) -> State:
        return State(self.last_train(Turns(state.gears, [command])))

    def last_train(self, case: Turns) -> Train:
        return deque(self.run(case), maxlen=1)[0][0] if case.commands else case.train

    def scene(self, train: Train, motion: Motion | None = None) -> GearScene:
        return GearScene(train, self.worths(train), motion, self.scoring_pole, self.compares_first)

    def answer(self, case: Turns) -> str:
        return f"{sum(self.scene(self.last_train(case)).points)}\n"

    def trace(self, case: Turns) -> Trace:
        steps = list(self.run(case))

        def at(step: int) -> Step:
            train, motion = (
                (steps[step - 1][0], steps[step - 1][1]()) if step else (case.train, None)
            )
            scene = self.scene(train, motion)
            event = _event(train, motion) | {_SCORE: sum(scene.points)}
            if motion:
                place = Place(self.rows_before_commands(case) + step - 1)
                return Step(scene, describe(motion), event, {GEARS: train}, place)
            caption = trn(
                "The gears at the start: {count:,} command to go.",
                "The gears at the start: {count:,} commands to go.",
                len(steps),
            )
            return Step(scene, caption, event, {GEARS: train})

        return Trace(len(steps), at)


def _event(train: Train, motion: Motion | None) -> dict[Name, Value]:
    """A train too long for a column for each gear gets a summary instead."""
    names = _COMMAND, *(_WHAT_MOVED if len(train) > _LONGEST_LISTED else ())
    if motion is None:
        return dict.fromkeys(names)
    (driven, spin), turned = motion.command, motion.spins
    values = f"{driven + 1} {spin}", min(turned) + 1, max(turned) + 1, gears.poles(train[driven])
    return dict(zip(names, values, strict=False))
