"""A row of gears with eight magnetic teeth each.

A *gear* is a byte whose bits, from the highest, are its poles clockwise from 12 o'clock: 0 is N
and 1 is S. A *train* is the row, left to right, indexed from 0. A *spin* is 1 for one tooth
clockwise and -1 for one tooth anticlockwise. *Contact* i lies between gears i and i + 1.
"""

from functools import cache
from typing import Literal, NamedTuple

Gear = int
Pole = int
Spin = int
Train = bytes

TEETH = 8
POLE_NAMES = "NS"


class Command(NamedTuple):
    gear: int
    spin: Spin


class Rules(NamedTuple):
    """How a turn spreads. The defaults are the judges' rules; the rest are ways to misread them."""

    right_tooth: int = 2
    left_tooth: int = 6
    clockwise: Spin = 1
    neighbour: Spin = -1
    unlike_poles_grip: bool = True
    sides: tuple[int, ...] = (1, -1)
    reach: int | None = None
    compare: Literal["before", "after the driven gear", "after each gear"] = "before"
    at_still_gear: Literal["stop", "alternate", "keep direction"] = "stop"


class Motion(NamedTuple):
    """What a command does, worked out before anything turns."""

    command: Command
    spins: dict[int, Spin]
    """The gears that turn."""
    contacts: dict[int, tuple[Pole, Pole]]
    """The contacts that were compared, with the poles seen on the left and on the right."""


def pole(gear: Gear, tooth: int) -> Pole:
    return gear >> (TEETH - 1 - tooth) & 1


def poles(gear: Gear) -> str:
    return f"{gear:08b}"


def flipped(gear: Gear, tooth: int) -> Gear:
    return gear ^ 1 << (TEETH - 1 - tooth)


def turned(gear: Gear, spin: Spin) -> Gear:
    shift = spin % TEETH
    return (gear >> shift | gear << (TEETH - shift)) & 0xFF


def plan(train: Train, command: Command, rules: Rules) -> Motion:
    """Compare facing poles outward from the driven gear, to find all that will turn."""
    driven = command.gear
    spins = {driven: command.spin * rules.clockwise}
    contacts = {}
    for side in rules.sides:
        spin = spins[driven]
        outward = range(driven + side, len(train) if side > 0 else -1, side)
        for index in outward[: rules.reach]:
            inner = index - side
            seen = train[inner]
            if rules.compare == "after each gear" or (
                rules.compare == "after the driven gear" and inner == driven
            ):
                seen = turned(seen, spins.get(inner, 0))
            left, right = (seen, train[index]) if side > 0 else (train[index], seen)
            facing = pole(left, rules.right_tooth), pole(right, rules.left_tooth)
            contacts[min(inner, index)] = facing
            if (facing[0] != facing[1]) == rules.unlike_poles_grip:
                spins[index] = spin = spin * rules.neighbour
            elif rules.at_still_gear == "stop":
                break
            elif rules.at_still_gear == "alternate":
                spin *= rules.neighbour
    return Motion(command, spins, contacts)


def carry_out(train: Train, motion: Motion) -> Train:
    gears = bytearray(train)
    for index, spin in motion.spins.items():
        gears[index] = turned(gears[index], spin)
    return bytes(gears)


def obey(train: Train, command: Command, rules: Rules) -> Train:
    """The train after one command."""
    if rules == JUDGES_RULES:
        return _obey_in_bulk(train, command)
    return carry_out(train, plan(train, command, rules))


JUDGES_RULES = Rules()


@cache
def _tables() -> tuple[bytes, bytes, dict[Spin, bytes]]:
    gears = range(1 << TEETH)
    return (
        bytes(pole(gear, JUDGES_RULES.right_tooth) for gear in gears),
        bytes(pole(gear, JUDGES_RULES.left_tooth) for gear in gears),
        {spin: bytes(turned(gear, spin) for gear in gears) for spin in (1, -1)},
    )


def _obey_in_bulk(train: Train, command: Command) -> Train:
    """`plan` and `carry_out` without a loop in Python, for trains of a thousand gears."""
    rights, lefts, turns = _tables()
    driven, spin = command
    unlike = int.from_bytes(train[:-1].translate(rights)) ^ int.from_bytes(
        train[1:].translate(lefts)
    )
    grips = unlike.to_bytes(len(train) - 1) + b"\0"
    first, last = grips.rfind(0, 0, driven) + 1, grips.find(0, driven)
    gears = bytearray(train)
    for start in (first, first + 1):
        every_other = slice(start, last + 1, 2)
        way = -spin if (start - driven) % 2 else spin
        gears[every_other] = gears[every_other].translate(turns[way])
    return bytes(gears)
