"""The lines that the gear problems' inputs are made of."""

from collections.abc import Sequence

from rollwork.machines.gears import TEETH, Command, Gear, Train, poles
from rollwork.problems.gears.model import Turns
from rollwork.reading.reader import Line, Number, Reader
from rollwork.sentences import Sentence, tr, trn

_GEAR = tr("a gear: 8 digits, each 0 or 1")
_DIRECTION = Number(tr("a direction, 1 or -1"), least=None)


def read_turns(reader: Reader, length: int, limit: int, most: int | None = None) -> Turns:
    """Baekjoon's way: the gears, the number of commands, and the commands."""
    train = bytes(reader.each(length, tr("a gear of 8 digits"), _read_gear))
    return Turns(train, read_commands(reader, read_count(reader, limit, most), train))


def _read_gear(line: Line) -> Gear:
    line.expect_length(1)
    word = line.word(_GEAR)
    if stray := word.lstrip("01"):
        raise line.unexpected(stray[0], _GEAR, within=len(word) - len(stray))
    if len(word) != TEETH:
        digits = trn("{count} digit", "{count} digits", len(word))
        raise line.error(tr("found {found}; expected {expected}", found=digits, expected=_GEAR))
    line.end()
    return int(word, 2)


def read_count(reader: Reader, limit: int, most: int | None = None) -> int:
    field = Number(tr("the number of commands"), most=most, limit=(1, limit))
    return reader.count(field, lambda n: trn("{count:,} command", "{count:,} commands", n))


def read_commands(reader: Reader, number: int, train: Train) -> list[Command]:
    def refusal(gear: int) -> Sentence:
        return tr(
            "there is no gear {gear}; gears are numbered 1 to {last}", gear=gear, last=len(train)
        )

    gear = Number(tr("a gear's number"), 1, len(train), refusal=refusal)

    def read_command(line: Line) -> Command:
        line.expect_length(2)
        index, spin = line.number(gear) - 1, line.number(_DIRECTION)
        if spin not in (1, -1):
            raise line.unexpected(str(spin), tr("a direction: 1 (clockwise) or -1 (anticlockwise)"))
        line.end()
        return Command(index, spin)

    return reader.each(number, tr("a command"), read_command)


def write_turns(case: Turns) -> str:
    gears = "".join(poles(gear) + "\n" for gear in case.train)
    return f"{gears}{len(case.commands)}\n{write_commands(case.commands)}"


def write_commands(commands: Sequence[Command]) -> str:
    return "".join(f"{gear + 1} {spin}\n" for gear, spin in commands)
