"""Wrong ways to work out which gears a command turns."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Literal

from rollwork.machines.gears import LEFT, RIGHT, Command, Motion, Train, carry_out, pole, turned
from rollwork.problems.gears.model import Run, Turns
from rollwork.problems.mistakes import changes_of_both

BOTH_SIDES = 1, -1
"""Right and left of the driven gear."""

LeftOver = Literal["nothing", "directions", "visited", "grips", "poles"]


@dataclass(frozen=True)
class Spreading:
    """The defaults are the right rules."""

    teeth: tuple[int, int] = RIGHT, LEFT
    clockwise: int = 1
    neighbour: int = -1
    unlike_poles_grip: bool = True
    sides: tuple[int, ...] = BOTH_SIDES
    reach: int | None = None
    out_of_reach: tuple[int, ...] = ()
    """The gears that no neighbour turns: 0 is the first and -1 the last."""
    driven_turned_for: tuple[int, ...] = ()
    """The sides that are compared once the driven gear has turned."""
    followers_turned: bool = False
    """Whether any other gear turns before it is compared with the next."""
    at_still_gear: Literal["stop", "alternate", "keep direction"] = "stop"
    left_over: LeftOver = "nothing"

    def plan(
        self, train: Train, command: Command, stuck: Collection[int], gripped: Collection[int]
    ) -> Motion:
        """No neighbour turns a `stuck` gear. A `gripped` contact holds whatever its poles."""
        driven = command.gear
        spins = {driven: command.spin * self.clockwise}
        contacts = {}
        for side in self.sides:
            spin = spins[driven]
            for outer in range(driven + side, len(train) if side > 0 else -1, side)[: self.reach]:
                if outer in stuck:
                    break
                inner = outer - side
                seen, contact = train[inner], min(inner, outer)
                if side in self.driven_turned_for if inner == driven else self.followers_turned:
                    seen = turned(seen, spins.get(inner, 0))
                left, right = (seen, train[outer]) if side > 0 else (train[outer], seen)
                contacts[contact] = facing = pole(left, self.teeth[0]), pole(right, self.teeth[1])
                if (facing[0] != facing[1]) == self.unlike_poles_grip or contact in gripped:
                    spins[outer] = spin = spin * self.neighbour
                elif self.at_still_gear == "stop":
                    break
                elif self.at_still_gear == "alternate":
                    spin *= self.neighbour
        return Motion(command, spins, contacts)

    def merged(self, other: "Spreading") -> "Spreading | None":
        both = changes_of_both(vars(Spreading()), vars(self), vars(other))
        return None if both is None else Spreading(**both)

    def __call__(self, case: Turns) -> Run:
        train, left_over = case.train, self.left_over
        stuck = {gear % len(train) for gear in self.out_of_reach}
        gripped: set[int] = set()
        directions: dict[int, int] = {}
        for command in case.commands:
            if left_over == "grips":
                gripped.update(_unlike_contacts(train))
            motion = self.plan(
                case.train if left_over == "poles" else train, command, stuck, gripped
            )
            if left_over == "directions":
                motion = motion._replace(spins=(directions := directions | motion.spins))
            if left_over == "visited":
                stuck.update(motion.spins)
            yield (train := carry_out(train, motion)), partial(Motion, *motion)


def _unlike_contacts(train: Train) -> list[int]:
    return [n for n in range(len(train) - 1) if pole(train[n], RIGHT) != pole(train[n + 1], LEFT)]
