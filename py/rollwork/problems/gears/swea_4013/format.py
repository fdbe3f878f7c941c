"""How the input of SWEA 4013 is read and written."""

from rollwork.machines.gears import TEETH, Gear, poles
from rollwork.problems.formats import Format
from rollwork.problems.gears import lines
from rollwork.problems.gears.model import Turns
from rollwork.problems.layout import counted, numbers, table
from rollwork.reading.reader import CASE_COUNT, Line, Number, Reader
from rollwork.sentences import tr

MOST_CASES = 50
MOST_COMMANDS = 20

_POLE = Number(
    tr("a pole"), 0, 1, refusal=lambda n: tr("there is no pole {n}; expected 0 (N) or 1 (S)", n=n)
)


def _read(reader: Reader) -> Turns:
    number = lines.read_count(reader, MOST_COMMANDS)
    train = bytes(reader.each(4, tr("a gear of 8 poles"), _read_gear))
    return Turns(train, lines.read_commands(reader, number, train))


def _read_gear(line: Line) -> Gear:
    return int("".join(map(str, line.numbers(*[_POLE] * TEETH))), 2)


def _write(case: Turns) -> str:
    gears = "".join(" ".join(poles(gear)) + "\n" for gear in case.train)
    return f"{len(case.commands)}\n{gears}{lines.write_commands(case.commands)}"


FORMAT = Format(
    lambda reader: reader.counted_cases(_read, CASE_COUNT._replace(limit=(1, MOST_CASES))),
    _write,
    counted(
        numbers("k"),
        table("gears", 4, "[01] " * TEETH),
        table("commands", ("k", MOST_COMMANDS), "[1-4] -?1"),
    ),
)
