"""`plan` and `carry_out` without a loop in Python, for trains of a thousand gears."""

from functools import cache

from rollwork.machines.gears import LEFT, RIGHT, TEETH, Command, Spin, Train, pole, turned


@cache
def _tables() -> tuple[bytes, bytes, dict[Spin, bytes]]:
    gears = range(1 << TEETH)
    return (
        bytes(pole(gear, RIGHT) for gear in gears),
        bytes(pole(gear, LEFT) for gear in gears),
        {spin: bytes(turned(gear, spin) for gear in gears) for spin in (1, -1)},
    )


def obey(train: Train, command: Command) -> Train:
    """The train after one command."""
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
