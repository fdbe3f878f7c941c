"""A row of gears with eight magnetic teeth each.

A *gear* is a byte whose bits, from the highest, are its poles clockwise from 12 o'clock: 0 is N
and 1 is S. A *train* is the row, left to right, indexed from 0. A *spin* is 1 for one tooth
clockwise and -1 for one tooth anticlockwise. *Contact* i lies between gears i and i + 1.
"""

from typing import NamedTuple

Gear = int
Pole = int
Spin = int
Train = bytes

TEETH = 8
RIGHT, LEFT = 2, 6
"""The teeth at 3 and at 9 o'clock, which face the neighbours."""
POLE_NAMES = "NS"


class Command(NamedTuple):
    gear: int
    spin: Spin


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


def plan(train: Train, command: Command) -> Motion:
    """Compare facing poles outward from the driven gear, to find all that will turn."""
    spins = {command.gear: command.spin}
    contacts = {}
    for side in (1, -1):
        for outer in range(command.gear + side, len(train) if side > 0 else -1, side):
            contact = min(outer, outer - side)
            left, right = pole(train[contact], RIGHT), pole(train[contact + 1], LEFT)
            contacts[contact] = left, right
            if left == right:
                break
            spins[outer] = -spins[outer - side]
    return Motion(command, spins, contacts)


def carry_out(train: Train, motion: Motion) -> Train:
    gears = bytearray(train)
    for index, spin in motion.spins.items():
        gears[index] = turned(gears[index], spin)
    return bytes(gears)
