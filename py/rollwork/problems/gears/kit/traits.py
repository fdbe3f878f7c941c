"""What happens in the right run of some gear inputs and not of others."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rollwork.machines.gears import LEFT, RIGHT, Gear, Motion, Train, pole
from rollwork.problems.gears.model import Turns, run
from rollwork.problems.kit import Trait
from rollwork.problems.traits import Tests, of_the_run, traits
from rollwork.sentences import tr


class _Run(NamedTuple):
    motions: Sequence[Motion]
    trains: Sequence[Train]
    """At the start, and after each command."""
    last: int
    """The index of the last gear."""


def _reaches(*distances: int) -> Callable[[Motion], bool]:
    """Whether a command turns the gears that lie so far to the right of the driven one."""
    return lambda motion: all(motion.command.gear + far in motion.spins for far in distances)


MOTIONS: Tests[Motion] = [
    (tr("a gear turns its neighbour"), lambda motion: len(motion.spins) > 1),
    (tr("a gear left of the driven one turns"), _reaches(-1)),
    (tr("a gear right of the driven one turns"), _reaches(1)),
    (tr("gears turn on both sides of the driven one"), _reaches(-1, 1)),
    (tr("the motion spreads two gears to the left"), _reaches(-2)),
    (tr("the motion spreads two gears to the right"), _reaches(2)),
    (
        tr("the motion spreads beyond a neighbour of the driven gear"),
        lambda motion: any(abs(gear - motion.command.gear) > 1 for gear in motion.spins),
    ),
    (tr("three or more gears turn at once"), lambda motion: len(motion.spins) > 2),
    (tr("a gear turns clockwise"), lambda motion: 1 in motion.spins.values()),
    (tr("a gear turns anticlockwise"), lambda motion: -1 in motion.spins.values()),
    (tr("a command is clockwise"), lambda motion: motion.command.spin > 0),
    (tr("a command is anticlockwise"), lambda motion: motion.command.spin < 0),
    (tr("the first gear is driven"), lambda motion: motion.command.gear == 0),
    (
        tr("another gear turns the first one"),
        lambda motion: motion.command.gear > 0 and 0 in motion.spins,
    ),
]


def _run(case: Turns) -> _Run:
    steps = list(run(case))
    trains = [case.train, *(train for train, _ in steps)]
    return _Run([motion() for _, motion in steps], trains, len(case.train) - 1)


def _grips(left: Gear, right: Gear) -> bool:
    return pole(left, RIGHT) != pole(right, LEFT)


def _grip_beyond_a_still_gear(ran: _Run) -> bool:
    return any(
        _grips(train[at], train[at + 1])
        for train, motion in zip(ran.trains, ran.motions, strict=False)
        for at in range(ran.last)
        if at not in motion.spins and at + 1 not in motion.spins
    )


def _ever(test: Callable[[Motion], bool], ran: _Run) -> bool:
    return any(map(test, ran.motions))


_RUNS: Tests[_Run] = [
    *((clause, partial(_ever, test)) for clause, test in MOTIONS),
    (
        tr("the last gear is driven"),
        lambda ran: any(m.command.gear == ran.last for m in ran.motions),
    ),
    (
        tr("another gear turns the last one"),
        lambda ran: any(m.command.gear < ran.last and ran.last in m.spins for m in ran.motions),
    ),
    (
        tr("two gears that stand still face each other with opposite poles"),
        _grip_beyond_a_still_gear,
    ),
]


def of_gears(most_commands: int) -> list[Trait[Turns]]:
    most = tr("there are as many commands as the judge allows")
    return traits([*of_the_run(_run, _RUNS), (most, lambda c: len(c.commands) == most_commands)])
