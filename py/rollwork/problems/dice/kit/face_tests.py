"""Ways to make up and to simplify the numbers on a die's faces."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from rollwork.machines.die import Die, Face, orientations
from rollwork.problems.cuts import with_one_changed
from rollwork.problems.dice import aoj, comparing
from rollwork.problems.dice.rolling import mirrored, rolled
from rollwork.problems.dice.same_dice import Dice


def marked(*positions: int) -> Die:
    """A die of zeros, with 1 at these positions in the input."""
    return aoj.die_of(*(int(position in positions) for position in range(6)))


PLAINEST = [marked(), *map(marked, range(6))]
COUNTING = aoj.die_of(0, 1, 2, 3, 4, 5)
_PLAINEST_HANDED = aoj.die_of(0, 0, 1, 2, 1, 2)
"""No die with fewer or lower values differs from its mirror image."""


def random_die(rng: Random) -> Die:
    """About half of these have repeated values."""
    values = aoj.VALUES[: rng.choice((2, 3, 6, 10, len(aoj.VALUES), len(aoj.VALUES)))]
    if len(values) >= 6 and rng.random() < 0.7:
        return Die(*rng.sample(values, 6))
    return Die(*rng.choices(values, k=6))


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


def edge_pairs() -> Iterator[Sequence[Dice]]:
    """The plainest dice, then every turn of a die, of its mirror image and of one with repeats,
    then near misses."""
    yield from ([pair] for pair in product(PLAINEST, PLAINEST))
    twos = [marked(*positions) for positions in combinations(range(6), 2)]
    yield from ([pair] for pair in product([marked(4, 5), marked(2, 3)], twos))
    for die in (_PLAINEST_HANDED, COUNTING):
        yield from ([(die, other)] for other in (*orientations(die), *orientations(mirrored(die))))
    yield from ([(COUNTING, other)] for other in with_one_face(COUNTING, aoj.VALUES[-1:]))
    # These two are equal as text once the spaces are gone.
    yield [(aoj.die_of(1, 23, 4, 5, 6, 7), aoj.die_of(12, 3, 4, 5, 6, 7))]


def randomly_turned(rng: Random, die: Die) -> Die:
    return Die(*rng.choice(comparing.poses(die)))


def lookalike(rng: Random, die: Die) -> Die:
    """A die that is easy to mistake for this one, and now and then is the same."""
    faces = list(die)
    kind = rng.random()
    if kind < 0.5:
        faces = list(mirrored(die))
    elif kind < 0.75:
        rng.shuffle(faces)
    else:
        faces[rng.randrange(6)] = rng.choice([*faces, rng.choice(aoj.VALUES)])
    return randomly_turned(rng, Die(*faces))


def _plainer(die: Die) -> list[Die]:
    return [marked(), *sorted(orientations(die), key=aoj.listed), *with_one_face(die, (0, 1))]


def plainer_dice(case: Dice) -> Iterator[Dice]:
    yield from relabelled(case)
    yield from ([rolled(die, route) for die in case] for route in orientations(COUNTING).values())
    yield from with_one_changed(case, _plainer)
