"""How the input of Dice IV is read and written."""

from rollwork.problems.dice import aoj
from rollwork.problems.dice.same_dice import Dice
from rollwork.problems.formats import Format, one_case
from rollwork.problems.layout import numbers, once, table
from rollwork.reading.reader import Number, Reader
from rollwork.sentences import tr

MOST_DICE = 100

_DICE = Number(tr("the number of dice"), least=1, limit=(2, MOST_DICE))


def _read(reader: Reader) -> Dice:
    number = reader.count(_DICE, lambda n: tr("{n:,} dice", n=n))
    return reader.each(number, aoj.EXPECTED, aoj.read_die)


FORMAT = Format(
    one_case(_read),
    lambda case: f"{len(case)}\n{aoj.write_dice(*case)}",
    once(numbers("n"), table("dice", ("n", MOST_DICE), aoj.DIE_OUTLINE, least=2)),
)
