"""Known mistakes in Dice IV."""

from dataclasses import replace
from itertools import combinations, pairwise, product

from rollwork.problems.dice.aoj_itp1_11_d.model import MODEL
from rollwork.problems.dice.kit.same_dice_mistakes import compared_by, in_comparing
from rollwork.problems.kit import Mistake
from rollwork.sentences import tr

_MANY = MODEL
MISTAKES = [
    *in_comparing(_MANY),
    Mistake(
        "neighbours-only",
        tr("Each die is compared only with the next one."),
        tr("How many pairs do three dice make?"),
        compared_by(_MANY, pairs=pairwise),
    ),
    Mistake(
        "first-die-only",
        tr("The dice are compared with the first one only, and not with each other."),
        tr("Two dice can both differ from a third. What does that say about the two?"),
        compared_by(_MANY, pairs=lambda dice: product([0], dice[1:])),
    ),
    Mistake(
        "die-skipped",
        tr("The first or the last die is never compared."),
        tr("Which pairs do your loops reach when there are two dice?"),
        compared_by(_MANY, pairs=lambda dice: combinations(dice[1:], 2)),
        compared_by(_MANY, pairs=lambda dice: combinations(dice[:-1], 2)),
    ),
    Mistake(
        "compared-with-itself",
        tr("The answer is always No, as it is when a die is compared with itself."),
        tr("Where does your inner loop start?"),
        replace(_MANY, match=lambda dice: (0, 0)),
    ),
    Mistake(
        "yes-for-a-match",
        tr("Yes and No are swapped."),
        tr("Dice III asks whether the dice are the same. What does this problem ask?"),
        replace(_MANY, if_matched="Yes", if_unmatched="No"),
    ),
]
