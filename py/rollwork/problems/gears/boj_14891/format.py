"""How the input of Baekjoon 14891 is read and written."""

from rollwork.problems.formats import Format, one_case
from rollwork.problems.gears import lines
from rollwork.problems.layout import numbers, once, table, words

MOST_COMMANDS = 100
FORMAT = Format(
    one_case(lambda reader: lines.read_turns(reader, 4, MOST_COMMANDS)),
    lines.write_turns,
    once(
        words("gears", 4, "[01]{8}"),
        numbers("k"),
        table("commands", ("k", MOST_COMMANDS), "[1-4] -?1"),
    ),
)
