"""How the input of Baekjoon 15662 is read and written."""

from rollwork.problems.formats import Format, one_case
from rollwork.problems.gears import lines
from rollwork.problems.gears.model import Turns
from rollwork.problems.layout import numbers, once, table, words
from rollwork.reading.outline import COUNT
from rollwork.reading.reader import Number, Reader
from rollwork.sentences import tr, trn

MOST_GEARS = MOST_COMMANDS = 1000

_GEARS = Number(tr("the number of gears"), least=1, limit=(1, MOST_GEARS))
_MOST_WORK = 100_000_000
"""Gears times commands: every state of the train is kept for stepping."""


def _read(reader: Reader) -> Turns:
    length = reader.count(_GEARS, lambda n: trn("{count:,} gear", "{count:,} gears", n))
    return lines.read_turns(reader, length, MOST_COMMANDS, most=_MOST_WORK // length)


FORMAT = Format(
    one_case(_read),
    lambda case: f"{len(case.train)}\n{lines.write_turns(case)}",
    once(
        numbers("t"),
        words("gears", ("t", MOST_GEARS), "[01]{8}"),
        numbers("k"),
        table("commands", ("k", MOST_COMMANDS), f"{COUNT} -?1"),
    ),
)
