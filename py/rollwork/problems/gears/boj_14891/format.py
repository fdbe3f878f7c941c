"""How the input of Baekjoon 14891 is read and written."""

from rollwork.problems.formats import Format, one_case
from rollwork.problems.gears import lines
from rollwork.reading.outline import COUNT, Outline

MOST_COMMANDS = 100
FORMAT = Format(
    one_case(lambda reader: lines.read_turns(reader, 4, MOST_COMMANDS)),
    lines.write_turns,
    outline=Outline([*["[01]{8}"] * 4, COUNT, "[1-4] -?1 +"]),
)
