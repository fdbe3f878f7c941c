"""Tests for the gear problems."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random

from rollwork.machines.gears import TEETH, Command, Gear, Motion, Train, carry_out, flipped, plan
from rollwork.problems.cuts import halvings, with_one_changed, without_runs
from rollwork.problems.gears.kit.traits import MOTIONS
from rollwork.problems.gears.model import GearModel, Turns
from rollwork.problems.kit import RandomInput, scaled
from rollwork.problems.traits import Avoided, avoiding

FIRST_COMMAND = Command(0, 1)


def edge_cases(lengths: Sequence[int], most_commands: int) -> Iterator[Sequence[Turns]]:
    """Every pattern of contacts with every command, twice: a lone S on either side of 12 o'clock
    makes the score show which way each gear went."""
    yield [Turns(bytes(lengths[0]), [FIRST_COMMAND])]
    for length, marker in product(lengths, (0b00000001, 0b01000000)):
        for unlike in product((0, 1), repeat=length - 1):
            train = bytes([*(marker | differs << 5 for differs in unlike), marker])
            for gear, spin in product(range(length), (1, -1)):
                yield [Turns(train, [Command(gear, spin)])]
    # The score changes with every command here, so that dropping the last one shows.
    yield [Turns(bytes([0b01010101, 0, 0, 0]), [FIRST_COMMAND] * most_commands)]


def random_input(most_cases: int, most_commands: int, most_gears: int = 0) -> RandomInput[Turns]:
    def random_case(rng: Random, size: float, avoided: Avoided[Motion]) -> Turns:
        while True:
            train = rng.randbytes(scaled(rng, size, 1, most_gears) if most_gears else 4)
            case = _driven(rng, train, scaled(rng, size, 1, most_commands), avoided)
            if case.commands:
                return case

    return avoiding(MOTIONS, most_cases, random_case)


def varied_input(lengths: Sequence[int]) -> Callable[[Random], Sequence[Turns]]:
    """Only the top teeth are scored, so a wrong one must be turned for long enough to get there."""

    def draw(rng: Random) -> Sequence[Turns]:
        avoided = rng.choice(MOTIONS)[1] if rng.random() < 0.85 else None
        while True:
            case = _driven(rng, rng.randbytes(rng.choice(lengths)), rng.randint(10, 20), avoided)
            if case.commands:
                return [case]

    return draw


def _driven(rng: Random, start: Train, tries: int, avoided: Avoided[Motion]) -> Turns:
    train = start
    commands: list[Command] = []
    for _ in range(tries):
        command = Command(rng.randrange(len(train)), rng.choice((1, -1)))
        if avoided:
            if avoided(motion := plan(train, command)):
                continue
            train = carry_out(train, motion)
        commands.append(command)
    return Turns(start, commands)


def simpler(case: Turns) -> Iterator[Turns]:
    train, commands = case
    for folded in halvings(len(commands)):
        yield Turns(GearModel().last_train(Turns(train, commands[:folded])), commands[folded:])
    for fewer in without_runs(commands):
        yield Turns(train, fewer)
    yield Turns(train, [FIRST_COMMAND] * len(commands))
    for plainer in with_one_changed(train, _with_fewer_south_poles):
        yield Turns(bytes(plainer), commands)
    for changed in with_one_changed(commands, lambda c: (FIRST_COMMAND, Command(c.gear, 1))):
        yield Turns(train, changed)


def _with_fewer_south_poles(gear: Gear) -> list[Gear]:
    return [0, *(min(gear, flipped(gear, tooth)) for tooth in range(TEETH))]
