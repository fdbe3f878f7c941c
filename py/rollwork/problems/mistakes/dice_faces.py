"""Known mistakes in the problems about the numbers on a die's faces: Dice II, III and IV."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from itertools import combinations, compress, pairwise, permutations, product

from rollwork.machines.die import STANDARD, Die
from rollwork.problems.dice import aoj, aoj_itp1_11_b, aoj_itp1_11_c, aoj_itp1_11_d
from rollwork.problems.dice.aoj_itp1_11_b import Quiz
from rollwork.problems.dice.likeness import Pair, first_pair, numbers, opposite_pairs, poses
from rollwork.problems.dice.matching import Dice, MatchModel
from rollwork.problems.dice.rolling import mirrored, rolled
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes.general import each_case_as, one_end_skipped
from rollwork.sentences import tr

Comparison = Callable[[Die, Die], bool]
"""Whether two dice are taken to be the same."""

_POSITIONS = aoj.die_of(0, 1, 2, 3, 4, 5)
_QUARTER_TURNS = ("N", "E", "NES")
"""One about each axis. The last spins the die where it stands."""


def _first_listed_on_top(given: Die, turned: Die) -> int:
    position = aoj.listed(given).index
    return turned.east if position(turned.top) < position(turned.south) else turned.west


_QUIZ = aoj_itp1_11_b.MODEL
DICE_II = [
    Mistake(
        "left-face",
        tr("The left face is printed: the die is mirrored, or top and front are swapped."),
        tr("Ask about the first two numbers of the die's line. Which one must come out?"),
        each_case_as(_QUIZ, lambda case: Quiz(mirrored(case.die), case.questions)),
    ),
    Mistake(
        "position-printed",
        tr("The right face's position in the input, 1 to 6, is printed instead of its number."),
        tr("The two are the same only on a die listed as 1 2 3 4 5 6."),
        replace(_QUIZ, reply=lambda given, turned: aoj.listed(given).index(turned.east) + 1),
    ),
    Mistake(
        "order-ignored",
        tr("A question and its reverse get the same answer."),
        tr("Hold a real die, then bring its front to the top and its top to the front."),
        replace(_QUIZ, reply=_first_listed_on_top),
    ),
    Mistake(
        "first-question-only",
        tr("Only the first question is answered."),
        tr("What is the number on the second line for?"),
        each_case_as(_QUIZ, lambda case: Quiz(case.die, case.questions[:1])),
    ),
    Mistake(
        "question-skipped",
        tr("The first or the last question is skipped."),
        tr("How many times does your loop run when there is one question?"),
        *one_end_skipped(_QUIZ, lambda case, kept: Quiz(case.die, case.questions[kept])),
    ),
]


def _same(first: Die, second: Die) -> bool:
    return sum(first) == sum(second) and first in poses(second)


def _comparing(
    model: MatchModel,
    same: Comparison = _same,
    pairs: Callable[[range], Iterable[Pair]] = lambda dice: combinations(dice, 2),
) -> MatchModel:
    def match(dice: Dice) -> Pair | None:
        return next(((a, b) for a, b in pairs(range(len(dice))) if same(dice[a], dice[b])), None)

    return replace(model, match=match)


def _either_way(same: Comparison) -> list[Comparison]:
    return [same, lambda first, second: same(second, first)]


def _by_first_found(faces: int, first: Die, second: Die) -> bool:
    """Finds the top (1 face), or the top and the front (2), as `list.index` would."""
    return _same(first, second) and any(
        aoj.listed(Die(*positions))[:faces]
        == tuple(map(aoj.listed(second).index, aoj.listed(first)[:faces]))
        for positions in compress(poses(_POSITIONS), map(first.__eq__, poses(second)))
    )


def _by_positions(first: Die, second: Die) -> bool:
    """Finds every face by its value, so that any repeat gives an impossible die."""
    return _same(first, second) and len(set(first)) == len(first)


def _about_two_axes(outer: str, inner: str) -> Comparison:
    reached = {rolled(STANDARD, outer * i + inner * j) for i, j in product(range(4), repeat=2)}
    tried = [pose in reached for pose in poses(STANDARD)]
    return lambda first, second: _same(first, second) and first in compress(poses(second), tried)


def _by_visible_faces(first: Die, second: Die) -> bool:
    shown = aoj.listed(first)[:3]
    looks = (aoj.listed(die)[:3] for die in map(Die._make, poses(second)))
    return set(shown) <= set(second) and shown in looks


def _in_comparing(model: MatchModel) -> list[Mistake[Dice]]:
    def by(key: Callable[[Die], Hashable]) -> MatchModel:
        return replace(model, match=partial(first_pair, key=key))

    by_value = [same for faces in (1, 2) for same in _either_way(partial(_by_first_found, faces))]
    return [
        Mistake(
            "found-by-value",
            tr("A face is found by its value, which goes wrong when values repeat."),
            tr(
                "If two faces show the number that you look for, which of them does your search "
                "take?"
            ),
            *(_comparing(model, same) for same in (*by_value, _by_positions)),
        ),
        Mistake(
            "mirror-image",
            tr("A die and its mirror image are taken to be the same."),
            tr("Swap the left and right faces of a real die. Can any turn undo that?"),
            by(opposite_pairs),
        ),
        Mistake(
            "numbers-only",
            tr("Dice with the same numbers are taken to be the same, wherever those numbers are."),
            tr("Can turning a die make two opposite faces into neighbours?"),
            by(numbers),
            by(frozenset),
        ),
        Mistake(
            "never-turned",
            tr("The dice are compared only as they lie, and never turned."),
            tr("The same die gives another six numbers once it has been rolled."),
            by(tuple),
        ),
        Mistake(
            "sixteen-ways",
            tr("Only 16 of a die's 24 orientations are tried."),
            tr(
                "Count the different orientations that your loops reach. Does each face get on top?"
            ),
            *(_comparing(model, _about_two_axes(*two)) for two in permutations(_QUARTER_TURNS, 2)),
        ),
        Mistake(
            "three-faces",
            tr("Only the top, front and right faces are compared."),
            tr("On these dice, the faces in view say nothing about the hidden ones."),
            *(_comparing(model, same) for same in _either_way(_by_visible_faces)),
        ),
    ]


DICE_III = _in_comparing(aoj_itp1_11_c.MODEL)

_MANY = aoj_itp1_11_d.MODEL
DICE_IV = [
    *_in_comparing(_MANY),
    Mistake(
        "neighbours-only",
        tr("Each die is compared only with the next one."),
        tr("How many pairs do three dice make?"),
        _comparing(_MANY, pairs=pairwise),
    ),
    Mistake(
        "first-die-only",
        tr("The dice are compared with the first one only, and not with each other."),
        tr("Two dice can both differ from a third. What does that say about the two?"),
        _comparing(_MANY, pairs=lambda dice: product([0], dice[1:])),
    ),
    Mistake(
        "die-skipped",
        tr("The first or the last die is never compared."),
        tr("Which pairs do your loops reach when there are two dice?"),
        _comparing(_MANY, pairs=lambda dice: combinations(dice[1:], 2)),
        _comparing(_MANY, pairs=lambda dice: combinations(dice[:-1], 2)),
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
