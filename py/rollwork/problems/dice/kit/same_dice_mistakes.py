"""Known mistakes in telling whether two dice are the same."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from itertools import combinations, compress, permutations, product
from random import Random

from rollwork.machines.die import STANDARD, Die
from rollwork.problems.dice import aoj
from rollwork.problems.dice.comparing import Pair, first_pair, numbers, opposite_pairs, poses
from rollwork.problems.dice.rolling import rolled
from rollwork.problems.dice.same_dice import Dice, MatchModel
from rollwork.problems.kit import Mistake
from rollwork.sentences import tr

Comparison = Callable[[Die, Die], bool]
"""Whether two dice are taken to be the same."""

_POSITIONS = aoj.die_of(0, 1, 2, 3, 4, 5)
_QUARTER_TURNS = ("N", "E", "NES")
"""One about each axis. The last spins the die where it stands."""


def _same(first: Die, second: Die) -> bool:
    return sum(first) == sum(second) and first in poses(second)


def compared_by(
    model: MatchModel,
    same: Comparison = _same,
    pairs: Callable[[range], Iterable[Pair]] = lambda dice: combinations(dice, 2),
) -> MatchModel:
    def match(dice: Dice) -> Pair | None:
        return next(((a, b) for a, b in pairs(range(len(dice))) if same(dice[a], dice[b])), None)

    return replace(model, match=match)


def either_way(same: Comparison) -> list[Comparison]:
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


def _with_and_without_repeats(rng: Random) -> tuple[list[Dice], list[Dice]]:
    """A die and a turn of it; then the same, with some faces given the values of others. Whatever
    only turns and compares dice cannot miss the second match once it has found the first."""
    die = Die(*rng.sample(range(1, 10), 6))
    pair = die, Die(*rng.choice(poses(die)))
    while True:
        labels = dict(zip(die, rng.choices(die, k=6), strict=True))
        repeating = [Die(*map(labels.__getitem__, each)) for each in pair]
        # A die that looks the same in two ways would also trip up one that counts its matches.
        if len(set(labels.values())) < len(die) and len(set(poses(repeating[0]))) == len(
            poses(die)
        ):
            return [pair], [repeating]


def _about_two_axes(outer: str, inner: str) -> Comparison:
    reached = {rolled(STANDARD, outer * i + inner * j) for i, j in product(range(4), repeat=2)}
    tried = [pose in reached for pose in poses(STANDARD)]
    return lambda first, second: _same(first, second) and first in compress(poses(second), tried)


def _by_visible_faces(first: Die, second: Die) -> bool:
    shown = aoj.listed(first)[:3]
    looks = (aoj.listed(die)[:3] for die in map(Die._make, poses(second)))
    return set(shown) <= set(second) and shown in looks


def keyed_by(model: MatchModel, key: Callable[[Die], Hashable]) -> MatchModel:
    return replace(model, match=partial(first_pair, key=key))


def in_sixteen_ways(model: MatchModel) -> list[MatchModel]:
    return [compared_by(model, _about_two_axes(*two)) for two in permutations(_QUARTER_TURNS, 2)]


BY_FIRST_FOUND = [same for faces in (1, 2) for same in either_way(partial(_by_first_found, faces))]


def in_comparing(model: MatchModel) -> list[Mistake[Dice]]:
    by = partial(keyed_by, model)
    return [
        Mistake(
            "found-by-value",
            tr("A face is found by its value, which goes wrong when values repeat."),
            tr(
                "If two faces show the number that you look for, which of them does your search "
                "take?"
            ),
            *(compared_by(model, same) for same in (*BY_FIRST_FOUND, _by_positions)),
            contrast=_with_and_without_repeats,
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
            *in_sixteen_ways(model),
        ),
        Mistake(
            "three-faces",
            tr("Only the top, front and right faces are compared."),
            tr("On these dice, the faces in view say nothing about the hidden ones."),
            *(compared_by(model, same) for same in either_way(_by_visible_faces)),
        ),
    ]
