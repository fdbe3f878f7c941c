"""The rules of Dice III."""

from rollwork.problems.dice.same_dice import MatchModel
from rollwork.problems.scenes import DicePairScene
from rollwork.reading.source import Place
from rollwork.sentences import tr

_INTRODUCTION = tr("The first die stays still, and the second may be turned.")


MODEL = MatchModel(
    if_matched="Yes",
    if_unmatched="No",
    place_of=Place,
    introduce=lambda dice, pair, matched: (DicePairScene(dice[0], dice[1]), _INTRODUCTION),
)
