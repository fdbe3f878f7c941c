"""What happens in the right run of some gear inputs and not of others."""

from collections.abc import Callable, Sequence

from rollwork.machines.gears import Motion
from rollwork.problems.gears import boj_14891, boj_15662, swea_4013
from rollwork.problems.gears.rules import Turns, run
from rollwork.problems.generators.traits import SEVERAL_CASES, Tests, of_the_run, traits
from rollwork.sentences import tr


def _motions(case: Turns) -> list[Motion]:
    return [motion() for _, motion in run(case)]


def _ever(test: Callable[[Motion], bool]) -> Callable[[Sequence[Motion]], bool]:
    return lambda motions: any(map(test, motions))


def _reaches(*distances: int) -> Callable[[Sequence[Motion]], bool]:
    """Whether one command turns the gears that lie so far to the right of the driven one."""
    return _ever(lambda motion: all(motion.command.gear + far in motion.spins for far in distances))


_MOTIONS: Tests[Sequence[Motion]] = [
    (tr("a gear turns its neighbour"), _ever(lambda motion: len(motion.spins) > 1)),
    (tr("a gear left of the driven one turns"), _reaches(-1)),
    (tr("a gear right of the driven one turns"), _reaches(1)),
    (tr("gears turn on both sides of the driven one"), _reaches(-1, 1)),
    (tr("the motion spreads two gears to the left"), _reaches(-2)),
    (tr("the motion spreads two gears to the right"), _reaches(2)),
    (
        tr("the motion spreads beyond a neighbour of the driven gear"),
        lambda motions: _reaches(-2)(motions) or _reaches(2)(motions),
    ),
    (tr("three or more gears turn at once"), _ever(lambda motion: len(motion.spins) > 2)),
    (tr("a gear turns clockwise"), _ever(lambda motion: 1 in motion.spins.values())),
    (tr("a gear turns anticlockwise"), _ever(lambda motion: -1 in motion.spins.values())),
    (
        tr("another gear turns the first one"),
        _ever(lambda motion: motion.command.gear > 0 and 0 in motion.spins),
    ),
]


def _of_a_case(most_commands: int) -> Tests[Turns]:
    return [
        *of_the_run(_motions, _MOTIONS),
        (tr("a command is clockwise"), lambda case: any(c.spin > 0 for c in case.commands)),
        (tr("a command is anticlockwise"), lambda case: any(c.spin < 0 for c in case.commands)),
        (tr("the first gear is driven"), lambda case: any(c.gear == 0 for c in case.commands)),
        (
            tr("the last gear is driven"),
            lambda case: any(c.gear == len(case.train) - 1 for c in case.commands),
        ),
        (tr("there is more than one command"), lambda case: len(case.commands) > 1),
        (
            tr("there are as many commands as the judge allows"),
            lambda case: len(case.commands) == most_commands,
        ),
    ]


_LENGTHS: Tests[Turns] = [
    (tr("there is only one gear"), lambda case: len(case.train) == 1),
    (tr("there are fewer than four gears"), lambda case: len(case.train) < 4),
    (tr("there are more than four gears"), lambda case: len(case.train) > 4),
]

BOJ_14891 = traits(_of_a_case(boj_14891.MOST_COMMANDS))
BOJ_15662 = traits([*_of_a_case(boj_15662.MOST_COMMANDS), *_LENGTHS])
SWEA_4013 = [*traits(_of_a_case(swea_4013.MOST_COMMANDS)), SEVERAL_CASES]
