"""How the input of UVa 10409 is read and written."""

import re
from collections.abc import Sequence

from rollwork.machines.die import Move
from rollwork.problems.dice.top_face import Rolls
from rollwork.problems.dice.uva_10409.model import START
from rollwork.problems.formats import Format
from rollwork.problems.layout import until_zero, words
from rollwork.reading.reader import Line, Number, Reader
from rollwork.sentences import tr, trn, verbatim

MOST_ROLLS = 1024

_ROLLS = Number(tr("the number of rolls"), limit=(1, MOST_ROLLS))
_WORDS = {"N": "north", "S": "south", "E": "east", "W": "west"}
_DIRECTION = tr("a direction: north, east, south or west")
_ZERO = re.compile(r"[-+]?0+")


def _read(reader: Reader) -> Sequence[Rolls]:
    """There is always a case to show: a closing 0 that comes first is one with no output."""
    cases = [reader.case(_read_game)]
    while cases[0].moves and not _read_end(reader):
        cases.append(reader.case(_read_game))
    return cases


def _read_game(reader: Reader) -> Rolls:
    number = reader.count(_ROLLS, lambda n: trn("{count:,} roll", "{count:,} rolls", n))
    return Rolls(START, "".join(reader.each(number, _DIRECTION, _read_direction)))


def _read_direction(line: Line) -> Move:
    line.expect_length(1)
    word = line.word(_DIRECTION)
    if word.lower() not in _WORDS.values():
        raise line.unexpected(word, _DIRECTION)
    line.end()
    return word[0].upper()


def _read_end(reader: Reader) -> bool:
    """Whether the games are over. Takes the closing 0."""
    if not reader.rows_left:
        message = tr("the input ends without the line 0 that the judge sends after the last game")
        reader.note("no closing 0", message, reader.row - 1)
        return True
    return bool(_ZERO.fullmatch(reader.source.rows[reader.row]) and reader.line(verbatim(0)))


FORMAT = Format(
    _read,
    lambda case: "\n".join([str(len(case.moves)), *map(_WORDS.__getitem__, case.moves), ""]),
    until_zero(words("rolls", ("n", MOST_ROLLS), "(?i:north|east|south|west)")),
)
