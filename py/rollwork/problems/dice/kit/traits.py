"""What happens in the right run of some dice inputs and not of others."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

from rollwork.machines.die import MOVES, NAMES, OPPOSITES, Die
from rollwork.problems.dice.comparing import Pair, first_pair, numbers, opposite_pairs, signature
from rollwork.problems.dice.same_dice import Dice
from rollwork.problems.kit import Trait
from rollwork.problems.traits import Tests, circumstantial, on, traits
from rollwork.sentences import Sentence, tr


def _has_any(*routes: str) -> Callable[[str], bool]:
    return lambda moves: any(route in moves for route in routes)


def ways(moves: str) -> Tests[str]:
    return [(tr("the die rolls {way}", way=NAMES[move]), _has_any(move)) for move in moves]


AXES: Tests[str] = [
    (tr("the die rolls north or south"), _has_any("N", "S")),
    (tr("the die rolls east or west"), _has_any("E", "W")),
]
IN_A_ROW: Tests[str] = [
    (tr("the die rolls the same way twice in a row"), _has_any(*(2 * move for move in MOVES))),
    (tr("the die rolls straight back"), _has_any(*(move + OPPOSITES[move] for move in MOVES))),
    (
        tr("a roll is at a right angle to the one before it"),
        _has_any("NE", "NW", "SE", "SW", "EN", "ES", "WN", "WS"),
    ),
]
ROLLS = [*ways(MOVES), (Sentence(), lambda moves: len(moves) > 1), *IN_A_ROW]
"""What a random input may steer clear of. A second roll is no trait: nearly any bug needs one."""


def of_rolls(moves: Callable[[Any], str]) -> list[Trait[Any]]:
    """A wrong face needs further rolls to bring it into view, so their order is circumstantial."""
    return [*traits(on(moves, [*ways(MOVES), *AXES])), *circumstantial(traits(on(moves, IN_A_ROW)))]


FACES: Tests[Sequence[Die]] = [
    (tr("a face shows 0"), lambda dice: any(0 in die for die in dice)),
    (tr("a face shows 10 or more"), lambda dice: max(map(max, dice)) >= 10),
]
REPEATS: Tests[Sequence[Die]] = [
    (tr("a value appears on two faces of a die"), lambda dice: any(len(set(d)) < 6 for d in dice))
]
LONGEST = tr("the die rolls as many times as the judge allows")


def _twins(dice: Dice) -> list[Pair]:
    """Every pair of dice that are the same."""
    signatures = list(map(signature, dice))
    return [(a, b) for a, b in combinations(range(len(dice)), 2) if signatures[a] == signatures[b]]


def all_twins(test: Callable[[Dice, int, int], bool]) -> Callable[[Dice], bool]:
    """One pair of twins that a program finds would give the right answer, so all must be hard."""
    return lambda dice: bool(pairs := _twins(dice)) and all(test(dice, *pair) for pair in pairs)


PAIRS: Tests[Dice] = [
    *REPEATS,
    *FACES,
    (tr("two dice are the same"), lambda dice: bool(first_pair(dice))),
    (tr("no two dice are the same"), lambda dice: not first_pair(dice)),
    (tr("two dice are the same once turned"), all_twins(lambda dice, a, b: dice[a] != dice[b])),
    (
        tr("two different dice are mirror images"),
        lambda dice: len(set(map(opposite_pairs, dice))) < len(set(map(signature, dice))),
    ),
    (
        tr("two different dice have the same six numbers"),
        lambda dice: len(set(map(numbers, dice))) < len(set(map(signature, dice))),
    ),
]
