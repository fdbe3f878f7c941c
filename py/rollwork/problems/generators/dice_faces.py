"""Tests for the problems about the numbers on a die's faces: Dice II, III and IV."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from rollwork.machines.die import Die, Face, orientations
from rollwork.problems.dice import aoj, likeness
from rollwork.problems.dice.aoj_itp1_11_b import MOST_QUESTIONS, Quiz, asked_of, poses
from rollwork.problems.dice.aoj_itp1_11_d import MOST_DICE
from rollwork.problems.dice.matching import Dice
from rollwork.problems.dice.rolling import mirrored, rolled
from rollwork.problems.generators.cuts import with_one_changed, without_runs
from rollwork.problems.kit import Generator, scaled, up_to


def _marked(*positions: int) -> Die:
    """A die of zeros, with 1 at these positions in the input."""
    return aoj.die_of(*(int(position in positions) for position in range(6)))


PLAINEST = [_marked(), *map(_marked, range(6))]
COUNTING = aoj.die_of(0, 1, 2, 3, 4, 5)
_PLAINEST_HANDED = aoj.die_of(0, 0, 1, 2, 1, 2)
"""No die with fewer or lower values differs from its mirror image."""


def random_die(rng: Random) -> Die:
    """About half of these have repeated values."""
    values = aoj.VALUES[: rng.choice((2, 3, 6, 10, len(aoj.VALUES), len(aoj.VALUES)))]
    if len(values) >= 6 and rng.random() < 0.7:
        return Die(*rng.sample(values, 6))
    return Die(*rng.choices(values, k=6))


def _unrepeated_die(rng: Random) -> Die:
    return Die(*rng.sample(aoj.VALUES[1:], 6))


def with_one_face(die: Die, values: Sequence[Face]) -> Iterator[Die]:
    return map(Die._make, with_one_changed(die, lambda _: values))


def relabelled(dice: Dice) -> Iterator[Dice]:
    """The dice with plainer values. A die rolls the same whatever is written on it."""
    values = list(dict.fromkeys(face for die in dice for face in aoj.listed(die)))
    changes = [{value: order for order, value in enumerate(values)}, *({n: 0} for n in values)]
    for low, high in combinations(sorted(values)[:7], 2):
        changes += {high: low}, {high: low, low: high}
    for labels in changes:
        yield [Die(*(labels.get(face, face) for face in die)) for die in dice]


def _edge_quizzes() -> Iterator[Sequence[Quiz]]:
    for die in (COUNTING, aoj.die_of(6, 4, 5, 1, 3, 2)):
        yield from ([Quiz(die, [question])] for question in poses(die))
    yield from ([Quiz(COUNTING, [question, (0, 1)])] for question in poses(COUNTING))
    highest = aoj.die_of(100, 99, 98, 97, 96, 95)
    yield [Quiz(highest, list(poses(highest)))]


def _random_quiz(rng: Random, size: float) -> Quiz:
    die = Die(*rng.sample(rng.choice((range(1, 7), range(10), aoj.VALUES)), 6))
    return Quiz(die, rng.choices(list(poses(die)), k=scaled(rng, size, 1, MOST_QUESTIONS)))


def _simpler_quizzes(case: Quiz) -> Iterator[Quiz]:
    die, questions = case
    yield from (Quiz(die, fewer) for fewer in without_runs(questions))
    yield from (asked_of(other, case) for (other,) in relabelled([die]))
    possible = sorted(poses(die))
    yield from (Quiz(die, changed) for changed in with_one_changed(questions, lambda _: possible))


def _edge_pairs() -> Iterator[Sequence[Dice]]:
    """The plainest dice, then every turn of a die, of its mirror image and of one with repeats,
    then near misses."""
    yield from ([pair] for pair in product(PLAINEST, PLAINEST))
    twos = [_marked(*positions) for positions in combinations(range(6), 2)]
    yield from ([pair] for pair in product([_marked(4, 5), _marked(2, 3)], twos))
    for die in (_PLAINEST_HANDED, COUNTING):
        yield from ([(die, other)] for other in (*orientations(die), *orientations(mirrored(die))))
    yield from ([(COUNTING, other)] for other in with_one_face(COUNTING, aoj.VALUES[-1:]))
    # These two are equal as text once the spaces are gone.
    yield [(aoj.die_of(1, 23, 4, 5, 6, 7), aoj.die_of(12, 3, 4, 5, 6, 7))]


def _turned(rng: Random, die: Die) -> Die:
    return Die(*rng.choice(likeness.poses(die)))


def _lookalike(rng: Random, die: Die) -> Die:
    """A die that is easy to mistake for this one, and now and then is the same."""
    faces = list(die)
    kind = rng.random()
    if kind < 0.5:
        faces = list(mirrored(die))
    elif kind < 0.75:
        rng.shuffle(faces)
    else:
        faces[rng.randrange(6)] = rng.choice([*faces, rng.choice(aoj.VALUES)])
    return _turned(rng, Die(*faces))


def _random_pair(rng: Random, size: float) -> Dice:
    die = random_die(rng)
    return die, (_turned if rng.random() < 0.35 else _lookalike)(rng, die)


def _plainer(die: Die) -> list[Die]:
    return [_marked(), *sorted(orientations(die), key=aoj.listed), *with_one_face(die, (0, 1))]


def _plainer_dice(case: Dice) -> Iterator[Dice]:
    yield from relabelled(case)
    yield from ([rolled(die, route) for die in case] for route in orientations(COUNTING).values())
    yield from with_one_changed(case, _plainer)


def _edge_sets() -> Iterator[Sequence[Dice]]:
    yield from _edge_pairs()
    yield from ([dice] for dice in product([_marked(), _marked(5), _marked(4, 5)], repeat=3))
    different = [aoj.die_of(0, 0, 0, 0, 0, value) for value in range(MOST_DICE)]
    yield [different]
    yield from ([(*different[:-1], different[twin].roll("N"))] for twin in (0, -2))


def _random_set(rng: Random, size: float) -> Dice:
    """Dice that all differ, as a rule narrowly. Half of the time, one gets a twin."""
    number = scaled(rng, size, 2, MOST_DICE)
    fresh = _unrepeated_die if size < 1 and rng.random() < 0.2 else random_die
    narrowly = 0.6 if fresh is random_die else 0
    die = fresh(rng)
    different: dict[likeness.Faces, Die] = {}
    while len(different) < number:
        different.setdefault(likeness.signature(die), die)
        die = _lookalike(rng, die) if rng.random() < narrowly else fresh(rng)
    dice = list(different.values())
    rng.shuffle(dice)
    if rng.random() < 0.5:
        original, twin = rng.sample(range(number), 2)
        dice[twin] = _turned(rng, dice[original])
    return dice


def _fewer_or_plainer_dice(case: Dice) -> Iterator[Dice]:
    for key in (likeness.signature, likeness.opposite_pairs, likeness.numbers):
        if pair := likeness.first_pair(case, key):
            yield [case[index] for index in pair]
    yield from without_runs(case)
    yield from _plainer_dice(case)


DICE_II = Generator(_edge_quizzes, up_to(1, _random_quiz), _simpler_quizzes)
DICE_III = Generator(_edge_pairs, up_to(1, _random_pair), _plainer_dice)
DICE_IV = Generator(_edge_sets, up_to(1, _random_set), _fewer_or_plainer_dice, full_size_tests=4)
