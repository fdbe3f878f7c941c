"""SW Expert Academy 4013, Unusual Magnets."""

from collections.abc import Iterator, Sequence

from rollwork.machines.gears import TEETH, Command, Gear, poles
from rollwork.problems.base import Example, Statement
from rollwork.problems.gears import turning
from rollwork.problems.gears.turning import GearProblem, Turns
from rollwork.reading.reader import Line, Number, Reader

_GEARS = 4
_POLE = Number("a pole", 0, 1, refusal="there is no pole {}; expected 0 (N) or 1 (S)")


class Magnets(GearProblem):
    id = "swea-4013"
    judge = "SWEA 4013"
    title = "Unusual Magnets"
    telltale = r"(?m)^(?:[01]\s+){7}[01]\n(?:[01]\s+){7}[01]$"
    most_cases = 50
    most_commands = 20
    statement = Statement(
        rules="Four magnetic gears stand in a row, numbered from 1 at the left. " + turning.RULES,
        input="The number of cases, up to 50. Each case has **K first**, from 1 to 20; then four "
        "lines of 8 digits with spaces between: each gear's poles, clockwise from 12 o'clock; "
        f"then K lines of {turning.COMMANDS}.",
        output="For case t, counted from 1, a line `#t score`. The score is the sum of 1, 2, 4 "
        "and 8 for those of gears 1 to 4 that end with S at 12 o'clock.",
    )
    examples = (
        Example(
            "Two cases",
            "2\n2\n1 0 1 1 0 1 0 0\n0 1 0 1 0 0 0 1\n1 1 1 0 0 1 0 1\n0 0 1 1 1 0 0 1\n2 1\n4 -1\n"
            "1\n0 0 1 0 0 0 0 1\n0 1 1 0 0 0 0 0\n0 0 1 0 0 0 0 1\n0 1 0 0 0 0 0 0\n1 1\n",
        ),
        Example(
            "Compare first, then turn",
            "1\n1\n0 0 1 0 0 0 0 0\n0 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n1 1\n",
        ),
    )
    starter = (
        "for case in range(1, int(input()) + 1):\n"
        "    k = int(input())\n"
        "    gears = [input().split() for _ in range(4)]\n"
        "    commands = [tuple(map(int, input().split())) for _ in range(k)]\n"
    )

    def read(self, reader: Reader) -> Sequence[Turns]:
        return reader.counted_cases(self.read_case, self.most_cases)

    def read_case(self, reader: Reader) -> Turns:
        number = self.read_count(reader)
        train = bytes(reader.each(_GEARS, "a gear of 8 poles", _read_gear))
        return Turns(train, turning.read_commands(reader, number, train))

    def write(self, cases: Sequence[Turns]) -> str:
        return f"{len(cases)}\n{super().write(cases)}"

    def write_case(self, case: Turns) -> str:
        gears = "".join(" ".join(poles(gear)) + "\n" for gear in case.train)
        return f"{len(case.commands)}\n{gears}{turning.write_commands(case.commands)}"

    def rows_before_commands(self, case: Turns) -> int:
        return _GEARS + 1

    def output(self, cases: Sequence[Turns]) -> str:
        return "".join(f"#{number} {self.answer(case)}" for number, case in enumerate(cases, 1))

    def edge_cases(self) -> Iterator[Sequence[Turns]]:
        yield from super().edge_cases()
        yield [Turns(bytes([0b00000001, 0, 0, 0]), [Command(0, 1)])] * 2


def _read_gear(line: Line) -> Gear:
    return int("".join(map(str, line.numbers(*[_POLE] * TEETH))), 2)
