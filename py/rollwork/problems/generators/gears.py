"""Tests for the gear problems."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from rollwork.machines.gears import TEETH, Command, Gear, Motion, carry_out, flipped, plan
from rollwork.problems.gears import boj_14891, boj_15662, swea_4013
from rollwork.problems.gears.rules import GearModel, Turns
from rollwork.problems.generators.cuts import halvings, with_one_changed, without_runs
from rollwork.problems.generators.gear_traits import MOTIONS
from rollwork.problems.generators.traits import Avoided, avoiding
from rollwork.problems.kit import Generator, RandomInput, scaled

_FIRST = Command(0, 1)


def _edge_cases(lengths: Sequence[int], most_commands: int) -> Iterator[Sequence[Turns]]:
    """Every pattern of contacts with every command, twice: a lone S on either side of 12 o'clock
    makes the score show which way each gear went."""
    yield [Turns(bytes(lengths[0]), [_FIRST])]
    for length, marker in product(lengths, (0b00000001, 0b01000000)):
        for unlike in product((0, 1), repeat=length - 1):
            train = bytes([*(marker | differs << 5 for differs in unlike), marker])
            for gear, spin in product(range(length), (1, -1)):
                yield [Turns(train, [Command(gear, spin)])]
    # The score changes with every command here, so that dropping the last one shows.
    yield [Turns(bytes([0b01010101, 0, 0, 0]), [_FIRST] * most_commands)]


def _random_input(most_cases: int, most_commands: int, most_gears: int = 0) -> RandomInput[Turns]:
    def random_case(rng: Random, size: float, avoided: Avoided[Motion]) -> Turns:
        start = train = rng.randbytes(scaled(rng, size, 1, most_gears) if most_gears else 4)
        commands: list[Command] = []
        for _ in range(scaled(rng, size, 1, most_commands)):
            command = Command(rng.randrange(len(train)), rng.choice((1, -1)))
            if avoided:
                if avoided(motion := plan(train, command)):
                    continue
                train = carry_out(train, motion)
            commands.append(command)
        return Turns(start, commands) if commands else random_case(rng, size, avoided)

    return avoiding(MOTIONS, most_cases, random_case)


def _simpler(case: Turns) -> Iterator[Turns]:
    train, commands = case
    for folded in halvings(len(commands)):
        yield Turns(GearModel().last_train(Turns(train, commands[:folded])), commands[folded:])
    for fewer in without_runs(commands):
        yield Turns(train, fewer)
    yield Turns(train, [_FIRST] * len(commands))
    for plainer in with_one_changed(train, _with_fewer_south_poles):
        yield Turns(bytes(plainer), commands)
    for changed in with_one_changed(commands, lambda c: (_FIRST, Command(c.gear, 1))):
        yield Turns(train, changed)


def _with_fewer_south_poles(gear: Gear) -> list[Gear]:
    return [0, *(min(gear, flipped(gear, tooth)) for tooth in range(TEETH))]


def _shorter_or_simpler(case: Turns) -> Iterator[Turns]:
    for kept in without_runs(range(len(case.train))):
        renumbered = {old: new for new, old in enumerate(kept)}
        commands = [Command(renumbered[g], spin) for g, spin in case.commands if g in renumbered]
        yield Turns(bytes(case.train[index] for index in kept), commands)
    yield from _simpler(case)


def _edge_cases_of_any_length() -> Iterator[Sequence[Turns]]:
    yield from _edge_cases((1, 2, 3, 4), boj_15662.MOST_COMMANDS)
    # A contact that holds for the first command alone, and for the second alone.
    for first in 0b00100000, 0b01000000:
        yield [Turns(bytes([first, 0b01000000]), [_FIRST] * 2)]
    for length in (5, boj_15662.MOST_GEARS):
        for driven in (0, length - 1):
            yield [Turns(bytes([0b00100001]) * length, [Command(driven, 1)])]


def _edge_cases_with_two() -> Iterator[Sequence[Turns]]:
    yield from _edge_cases([4], swea_4013.MOST_COMMANDS)
    yield [Turns(bytes([0b00000001, 0, 0, 0]), [_FIRST])] * 2


BOJ_14891 = Generator(
    lambda: _edge_cases([4], boj_14891.MOST_COMMANDS),
    _random_input(1, boj_14891.MOST_COMMANDS),
    _simpler,
)
BOJ_15662 = Generator(
    _edge_cases_of_any_length,
    _random_input(1, boj_15662.MOST_COMMANDS, boj_15662.MOST_GEARS),
    _shorter_or_simpler,
    full_size_tests=3,
)
SWEA_4013 = Generator(
    _edge_cases_with_two,
    _random_input(swea_4013.MOST_CASES, swea_4013.MOST_COMMANDS),
    _simpler,
)
