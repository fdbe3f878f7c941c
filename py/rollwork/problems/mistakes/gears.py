"""Known mistakes in the gear problems."""

from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from rollwork.machines.gears import LEFT, RIGHT, Command, Motion, Train, carry_out, pole, turned
from rollwork.problems.gears import boj_14891, boj_15662, swea_4013
from rollwork.problems.gears.rules import GearModel, Run, Turns
from rollwork.problems.kit import Mistake
from rollwork.sentences import tr

_WRONG_TEETH = (6, 2), (3, 7), (1, 5), (2, 2), (6, 6), (2, 5), (2, 7), (3, 6), (1, 6)
_WRONG_WORTHS = (1, 2, 3, 4), (8, 4, 2, 1), (2, 4, 8, 16), (1, 1, 1, 1), (0, 1, 4, 9)


class _Spreading(NamedTuple):
    """Ways to misread how a turn spreads."""

    teeth: tuple[int, int] = RIGHT, LEFT
    clockwise: int = 1
    neighbour: int = -1
    unlike_poles_grip: bool = True
    sides: tuple[int, ...] = (1, -1)
    reach: int | None = None
    turned_first: Literal["none", "driven", "each"] = "none"
    at_still_gear: Literal["stop", "alternate", "keep direction"] = "stop"

    def plan(self, train: Train, command: Command) -> Motion:
        driven = command.gear
        spins = {driven: command.spin * self.clockwise}
        contacts = {}
        for side in self.sides:
            spin = spins[driven]
            for outer in range(driven + side, len(train) if side > 0 else -1, side)[: self.reach]:
                inner = outer - side
                seen = train[inner]
                if self.turned_first in ("each", inner == driven and "driven"):
                    seen = turned(seen, spins.get(inner, 0))
                left, right = (seen, train[outer]) if side > 0 else (train[outer], seen)
                facing = pole(left, self.teeth[0]), pole(right, self.teeth[1])
                contacts[min(inner, outer)] = facing
                if (facing[0] != facing[1]) == self.unlike_poles_grip:
                    spins[outer] = spin = spin * self.neighbour
                elif self.at_still_gear == "stop":
                    break
                elif self.at_still_gear == "alternate":
                    spin *= self.neighbour
        return Motion(command, spins, contacts)

    def run(self, case: Turns) -> Run:
        train = case.train
        for command in case.commands:
            motion = partial(self.plan, train, command)
            yield (train := carry_out(train, motion())), motion


def _in_turning(model: GearModel) -> list[Mistake[Turns]]:
    def under(spreading: _Spreading) -> GearModel:
        return replace(model, run=spreading.run, compares_first=spreading.turned_first == "none")

    return [
        Mistake(
            "compared-after-driven",
            tr(
                "Poles are compared after turning the driven gear, instead of before anything "
                "turns."
            ),
            tr("Which teeth were touching when the command was given? Decide first, then turn."),
            under(_Spreading(turned_first="driven")),
        ),
        Mistake(
            "compared-after-each",
            tr("Poles are compared after turning each gear, instead of before anything turns."),
            tr("All the gears of one command move at the same moment. Decide first, then turn."),
            under(_Spreading(turned_first="each")),
        ),
        Mistake(
            "reversed",
            tr("The directions are reversed: clockwise and anticlockwise are swapped."),
            tr("After a clockwise turn, which tooth has arrived at 12 o'clock?"),
            under(_Spreading(clockwise=-1)),
        ),
        Mistake(
            "same-way",
            tr("Neighbours turn the same way as the gear that drives them."),
            tr("Picture two meshed gears: when one goes clockwise, what does the other do?"),
            under(_Spreading(neighbour=1)),
        ),
        Mistake(
            "equal-poles",
            tr("A neighbour turns when the facing poles are equal, instead of when they differ."),
            tr("Magnets hold on to each other when their poles are unlike."),
            under(_Spreading(unlike_poles_grip=False)),
        ),
        Mistake(
            "one-side",
            tr("The motion spreads to one side only."),
            tr("A gear in the middle has two neighbours."),
            under(_Spreading(sides=(1,))),
            under(_Spreading(sides=(-1,))),
        ),
        Mistake(
            "one-gear",
            tr("The motion spreads one gear only, and not on along the row."),
            tr("A gear that was made to turn has a neighbour of its own."),
            under(_Spreading(reach=1)),
        ),
        Mistake(
            "no-spreading",
            tr("Only the named gear turns; its neighbours never do."),
            tr("Look at the two pairs of teeth on either side of the named gear."),
            under(_Spreading(sides=())),
        ),
        Mistake(
            "through-still-gear",
            tr("The motion spreads through a gear that stands still."),
            tr("Once a gear stays, what could drive the ones beyond it?"),
            under(_Spreading(at_still_gear="alternate")),
            under(_Spreading(at_still_gear="keep direction")),
        ),
        Mistake(
            "facing-teeth",
            tr("The wrong facing teeth are compared."),
            tr("Number the teeth from 0 at 12 o'clock. Which is at 3 o'clock, and which at 9?"),
            *(under(_Spreading(teeth)) for teeth in _WRONG_TEETH),
        ),
        Mistake(
            "scoring-north",
            tr("The score counts gears with N at 12 o'clock instead of S."),
            tr("Which digit stands for S?"),
            replace(model, scoring_pole=0),
        ),
    ]


def _in_turning_and_weighing(model: GearModel) -> list[Mistake[Turns]]:
    def scoring(worths: tuple[int, ...]) -> GearModel:
        return replace(model, worths=lambda train: worths)

    weights = Mistake(
        "weights",
        tr("The gears turn correctly, but they are scored with the wrong weights."),
        tr("Work out by hand what each of the four gears is worth, from the left."),
        *map(scoring, _WRONG_WORTHS),
    )
    return [*_in_turning(model), weights]


BOJ_14891 = _in_turning_and_weighing(boj_14891.MODEL)
BOJ_15662 = _in_turning(boj_15662.MODEL)
SWEA_4013 = _in_turning_and_weighing(swea_4013.MODEL)
