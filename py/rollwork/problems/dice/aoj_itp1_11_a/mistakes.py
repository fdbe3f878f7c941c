"""Known mistakes in Dice I."""

from rollwork.machines.die import Die
from rollwork.problems.dice import aoj
from rollwork.problems.dice.aoj_itp1_11_a import MODEL
from rollwork.problems.dice.kit.top_face_mistakes import in_the_top_face, starting_as
from rollwork.problems.kit import Mistake
from rollwork.sentences import tr

_DICE_I = MODEL
MISTAKES = [
    *in_the_top_face(_DICE_I),
    Mistake(
        "face-order",
        tr("The six numbers are put on the wrong faces."),
        tr("On an ordinary die listed as 1 to 6, which places in the list are opposite?"),
        starting_as(_DICE_I, lambda die: Die(*aoj.listed(die))),
        starting_as(_DICE_I, lambda die: die._replace(north=die.west, west=die.north)),
        starting_as(_DICE_I, lambda die: die._replace(north=die.bottom, bottom=die.north)),
    ),
    Mistake(
        "sum-of-seven",
        tr("Opposite faces are taken to add up to 7."),
        tr("These are not ordinary dice. Does your program use all six numbers?"),
        starting_as(
            _DICE_I,
            lambda die: die._replace(bottom=7 - die.top, north=7 - die.south, west=7 - die.east),
        ),
    ),
    Mistake(
        "position-printed",
        tr("The top face's position in the input, 1 to 6, is printed instead of its number."),
        tr("The two are the same only on a die listed as 1 2 3 4 5 6."),
        starting_as(_DICE_I, lambda _: aoj.die_of(1, 2, 3, 4, 5, 6)),
    ),
]
