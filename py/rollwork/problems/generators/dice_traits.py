"""What happens in the right run of some dice inputs and not of others."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from rollwork.machines.die import MOVES, NAMES, OPPOSITES, Die, Move, standard_die
from rollwork.problems.dice import aoj, uva_10409, zoj_1208
from rollwork.problems.dice.aoj_itp1_11_b import Quiz
from rollwork.problems.dice.likeness import Pair, first_pair, numbers, opposite_pairs, signature
from rollwork.problems.dice.matching import Dice
from rollwork.problems.dice.top_face import Rolls
from rollwork.problems.dice.zoj_1208 import Walk
from rollwork.problems.generators.traits import SEVERAL_CASES, Tests, on, traits
from rollwork.sentences import tr


def _has_any(*routes: str) -> Callable[[str], bool]:
    return lambda moves: any(route in moves for route in routes)


def ways(moves: str) -> Tests[str]:
    return [(tr("the die rolls {way}", way=NAMES[move]), _has_any(move)) for move in moves]


IN_A_ROW: Tests[str] = [
    (tr("the die rolls more than once"), lambda moves: len(moves) > 1),
    (tr("the die rolls the same way twice in a row"), _has_any(*(2 * move for move in MOVES))),
    (tr("the die rolls straight back"), _has_any(*(move + OPPOSITES[move] for move in MOVES))),
    (
        tr("a roll is at a right angle to the one before it"),
        _has_any("NE", "NW", "SE", "SW", "EN", "ES", "WN", "WS"),
    ),
]
ROLLS = [*ways(MOVES), *IN_A_ROW]
_FACES: Tests[Sequence[Die]] = [
    (tr("a face shows 0"), lambda dice: any(0 in die for die in dice)),
    (tr("a face shows 10 or more"), lambda dice: max(map(max, dice)) >= 10),
]
_REPEATS: Tests[Sequence[Die]] = [
    (tr("a value appears on two faces of a die"), lambda dice: any(len(set(d)) < 6 for d in dice))
]
_LONGEST = tr("the die rolls as many times as the judge allows")


def _rolls_made(walk: Walk) -> str:
    return walk.moves if standard_die(walk.top, walk.front) else ""


def _ends_beyond(way: Move, walk: Walk) -> int:
    moves = _rolls_made(walk)
    return moves.count(way) - moves.count(OPPOSITES[way])


_WALKS: Tests[Walk] = [
    *on(_rolls_made, ROLLS),
    (_LONGEST, lambda walk: len(_rolls_made(walk)) == zoj_1208.MOST_MOVES),
    (tr("the top and the front are equal"), lambda walk: walk.top == walk.front),
    (tr("the top and the front are opposite faces"), lambda walk: walk.top + walk.front == 7),
    (tr("x ends below 0"), lambda walk: _ends_beyond("W", walk) > 0),
    (tr("y ends below 0"), lambda walk: _ends_beyond("S", walk) > 0),
    (tr("x or y ends with two digits"), lambda w: any(_ends_beyond(m, w) >= 10 for m in MOVES)),
]
_GAMES: Tests[Rolls] = [
    *on(lambda game: game.moves, ROLLS),
    (_LONGEST, lambda game: len(game.moves) == uva_10409.MOST_ROLLS),
]
_ONE_DIE: Tests[Rolls] = [
    *on(lambda case: case.moves, ROLLS),
    *on(lambda case: [case.die], [*_REPEATS, *_FACES]),
]

ZOJ_1208 = [*traits(_WALKS), SEVERAL_CASES]
_SEVERAL_GAMES = SEVERAL_CASES._replace(clause=tr("there is more than one game"))
UVA_10409 = [*traits(_GAMES), _SEVERAL_GAMES]
DICE_I = traits(_ONE_DIE)


def _asks_for(position: int, case: Quiz) -> bool:
    return any(top == aoj.listed(case.die)[position] for top, _ in case.questions)


_QUIZZES: Tests[Quiz] = [
    *on(lambda case: [case.die], _FACES),
    *(
        (tr("a question asks for {face} on top", face=face), partial(_asks_for, at))
        for at, face in enumerate(aoj.SIDES.values())
    ),
    (tr("there is more than one question"), lambda case: len(case.questions) > 1),
    (tr("a question is asked twice"), lambda case: len(set(case.questions)) < len(case.questions)),
]


def _twins(dice: Dice) -> list[Pair]:
    """Every pair of dice that are the same."""
    signatures = list(map(signature, dice))
    return [(a, b) for a, b in combinations(range(len(dice)), 2) if signatures[a] == signatures[b]]


def _all_twins(test: Callable[[Dice, int, int], bool]) -> Callable[[Dice], bool]:
    """One pair of twins that a program finds would give the right answer, so all must be hard."""
    return lambda dice: bool(pairs := _twins(dice)) and all(test(dice, *pair) for pair in pairs)


_PAIRS: Tests[Dice] = [
    *_REPEATS,
    *_FACES,
    (tr("two dice are the same"), lambda dice: bool(first_pair(dice))),
    (tr("no two dice are the same"), lambda dice: not first_pair(dice)),
    (tr("two dice are the same once turned"), _all_twins(lambda dice, a, b: dice[a] != dice[b])),
    (
        tr("two different dice are mirror images"),
        lambda dice: len(set(map(opposite_pairs, dice))) < len(set(map(signature, dice))),
    ),
    (
        tr("two different dice have the same six numbers"),
        lambda dice: len(set(map(numbers, dice))) < len(set(map(signature, dice))),
    ),
]
_SETS: Tests[Dice] = [
    *_PAIRS,
    (tr("there are more than two dice"), lambda dice: len(dice) > 2),
    (tr("two dice that are not neighbours are the same"), _all_twins(lambda _, a, b: b > a + 1)),
    (tr("the first die is the same as another"), _all_twins(lambda _, a, b: a == 0)),
    (tr("two dice after the first are the same"), _all_twins(lambda _, a, b: a > 0)),
    (tr("the last die is the same as another"), _all_twins(lambda dice, a, b: b == len(dice) - 1)),
]

DICE_II, DICE_III, DICE_IV = traits(_QUIZZES), traits(_PAIRS), traits(_SETS)
