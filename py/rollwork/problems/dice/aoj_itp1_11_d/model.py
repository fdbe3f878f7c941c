"""The rules of Dice IV."""

from rollwork.problems.dice.comparing import Pair
from rollwork.problems.dice.same_dice import Dice, MatchModel
from rollwork.problems.scenes import DicePairScene
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, tr

_QUESTION = tr("Do all the dice differ?")


def _introduce(dice: Dice, pair: Pair, matched: bool) -> tuple[DicePairScene, Sentence]:
    n, a, b = len(dice), pair[0] + 1, pair[1] + 1
    names = tr("Die {number}", number=a), tr("Die {number}", number=b)
    scene = DicePairScene(dice[a - 1], dice[b - 1], names, question=_QUESTION)
    if n == 1:
        return scene, tr("There is only one die, shown twice.")
    if n == 2:
        return scene, tr("Die 1 stays still, and die 2 may be turned.")
    if matched:
        return scene, tr(
            "Of the {n:,} dice, the first match found is between dice {a} and {b}.", n=n, a=a, b=b
        )
    return scene, tr(
        "No match is found among the {n:,} dice; dice {a} and {b} serve to show why.", n=n, a=a, b=b
    )


MODEL = MatchModel(
    if_matched="No",
    if_unmatched="Yes",
    place_of=lambda index: Place(1 + index),
    introduce=_introduce,
)
