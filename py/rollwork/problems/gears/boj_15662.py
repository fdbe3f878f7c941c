"""Baekjoon 15662, Gears 2."""

from collections.abc import Iterator, Sequence
from random import Random

from rollwork.machines.gears import Command, Train
from rollwork.problems.base import Example, Statement, scaled
from rollwork.problems.cuts import without_runs
from rollwork.problems.gears import turning
from rollwork.problems.gears.turning import GearProblem, Turns
from rollwork.reading.reader import Number, Reader

_MOST_GEARS = 1000
_GEARS = Number("the number of gears", least=1, limit=(1, _MOST_GEARS))
_MOST_WORK = 100_000_000
"""Gears times commands: every state of the train is kept for stepping."""


class ManyGears(GearProblem):
    id = "boj-15662"
    judge = "Baekjoon 15662"
    title = "Gears 2"
    telltale = r"(?m)\A.{1,4}\n[\s\S]*?^[01]{6}"
    most_commands = 1000
    edge_lengths = (1, 2, 3, 4)
    full_size_tests = 3
    statement = Statement(
        rules="T gears stand in a row, numbered from 1 at the left. " + turning.RULES,
        input="T, from 1 to 1,000. Then T lines of 8 digits: each gear's poles, clockwise from "
        f"12 o'clock. Then K, from 1 to 1,000. Then K lines of {turning.COMMANDS}.",
        output="One number: how many gears end with S at 12 o'clock.",
    )
    examples = (
        Example(
            "Six gears",
            "6\n10110100\n01010001\n11100101\n00111001\n10000100\n01100011\n3\n2 1\n6 -1\n4 1\n",
        ),
        Example("A gear on its own", "1\n00000011\n2\n1 1\n1 1\n"),
        Example("Forty gears that all grip", "40\n" + "00100001\n" * 40 + "2\n20 1\n33 -1\n"),
    )
    starter = (
        "gears = [input().strip() for _ in range(int(input()))]\n"
        "commands = [tuple(map(int, input().split())) for _ in range(int(input()))]\n"
    )

    def worths(self, train: Train) -> Sequence[int]:
        return (1,) * len(train)

    def read_case(self, reader: Reader) -> Turns:
        number = reader.count(_GEARS, "gear")
        train = bytes(reader.each(number, "a gear of 8 digits", turning.read_gear))
        commands = self.read_count(reader, most=_MOST_WORK // number)
        return Turns(train, turning.read_commands(reader, commands, train))

    def write_case(self, case: Turns) -> str:
        gears, commands = turning.write_gears(case.train), turning.write_commands(case.commands)
        return f"{len(case.train)}\n{gears}{len(case.commands)}\n{commands}"

    def rows_before_commands(self, case: Turns) -> int:
        return len(case.train) + 2

    def edge_cases(self) -> Iterator[Sequence[Turns]]:
        yield from super().edge_cases()
        for length in (5, _MOST_GEARS):
            for driven in (0, length - 1):
                yield [Turns(bytes([0b00100001]) * length, [Command(driven, 1)])]

    def random_train(self, rng: Random, size: float) -> Train:
        return rng.randbytes(scaled(rng, size, 1, _MOST_GEARS))

    def simpler(self, case: Turns) -> Iterator[Turns]:
        for kept in without_runs(range(len(case.train))):
            renumbered = {old: new for new, old in enumerate(kept)}
            commands = [
                Command(renumbered[g], spin) for g, spin in case.commands if g in renumbered
            ]
            yield Turns(bytes(case.train[index] for index in kept), commands)
        yield from super().simpler(case)
