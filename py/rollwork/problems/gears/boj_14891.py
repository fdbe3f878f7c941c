"""Baekjoon 14891, Gears."""

from rollwork.problems.base import Example, Statement
from rollwork.problems.gears import turning
from rollwork.problems.gears.turning import GearProblem, Turns
from rollwork.reading.reader import Reader

_GEARS = 4


class FourGears(GearProblem):
    id = "boj-14891"
    judge = "Baekjoon 14891"
    title = "Gears"
    telltale = r"(?m)\A(?=.{5})[\s\S]*?^[01]{6}"
    most_commands = 100
    statement = Statement(
        rules="Four gears stand in a row, numbered from 1 at the left. " + turning.RULES,
        input="Four lines of 8 digits: each gear's poles, clockwise from 12 o'clock. Then K, from "
        f"1 to 100. Then K lines of {turning.COMMANDS}.",
        output="One number: the sum of 1, 2, 4 and 8 for those of gears 1 to 4 that end with S at "
        "12 o'clock.",
    )
    examples = (
        Example(
            "Chains long and short",
            "10110100\n01010001\n11100101\n00111001\n4\n2 1\n4 -1\n1 1\n3 -1\n",
        ),
        Example("Compare first, then turn", "00100000\n01000000\n00000000\n00000000\n1\n1 1\n"),
        Example(
            "A still gear stops the motion", "00100001\n01000000\n01100000\n00000001\n1\n1 1\n"
        ),
    )
    starter = (
        "gears = [input().strip() for _ in range(4)]\n"
        "k = int(input())\n"
        "commands = [tuple(map(int, input().split())) for _ in range(k)]\n"
    )

    def read_case(self, reader: Reader) -> Turns:
        train = bytes(reader.each(_GEARS, "a gear of 8 digits", turning.read_gear))
        return Turns(train, turning.read_commands(reader, self.read_count(reader), train))

    def write_case(self, case: Turns) -> str:
        commands = turning.write_commands(case.commands)
        return f"{turning.write_gears(case.train)}{len(case.commands)}\n{commands}"

    def rows_before_commands(self, case: Turns) -> int:
        return _GEARS + 1
