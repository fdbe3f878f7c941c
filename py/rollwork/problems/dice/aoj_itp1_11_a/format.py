"""How the input of Dice I is read and written."""

from rollwork.machines.die import MOVES
from rollwork.problems.dice import aoj
from rollwork.problems.dice.rolling import read_moves
from rollwork.problems.dice.top_face import Rolls
from rollwork.problems.formats import Format, one_case
from rollwork.problems.layout import letters, once, row
from rollwork.reading.reader import Reader
from rollwork.sentences import tr

MOST_ROLLS = 100

_ROLLS = tr("the rolls")


def _read(reader: Reader) -> Rolls:
    die = aoj.read_die(reader.line(aoj.EXPECTED))
    if not reader.rows_left:
        return Rolls(die, "")
    line = reader.line(_ROLLS)
    moves = read_moves(line)
    line.check_limit(tr("the number of rolls"), len(moves), (0, MOST_ROLLS))
    if reader.rows_left and not reader.source.rows[reader.row].upper().strip(MOVES + " \t"):
        raise reader.line(_ROLLS).error(tr("the rolls go on here; expected them all on one line"))
    return Rolls(die, moves)


FORMAT = Format(
    one_case(_read),
    lambda case: aoj.write_dice(case.die) + (case.moves and case.moves + "\n"),
    once(
        row("faces", 6, aoj.DIE_OUTLINE),
        letters("rolls", MOST_ROLLS, "(?i:[NSEW]+) ... (?i:[NSEW]+)"),
    ),
)
