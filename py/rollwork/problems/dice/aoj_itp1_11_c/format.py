"""How the input of Dice III is read and written."""

from rollwork.problems.dice import aoj
from rollwork.problems.dice.same_dice import Dice
from rollwork.problems.formats import Format, one_case
from rollwork.problems.layout import once, row

FORMAT = Format[Dice](
    one_case(lambda reader: reader.each(2, aoj.EXPECTED, aoj.read_die)),
    lambda case: aoj.write_dice(*case),
    once(row("first", 6, aoj.DIE_OUTLINE), row("second", 6, aoj.DIE_OUTLINE)),
)
