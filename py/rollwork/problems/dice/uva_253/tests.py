"""Tests for UVa 253, and the ways to simplify one.

There are only 57 ways to paint a cube. Just two of them are each other's mirror image, and chance
would hardly ever bring those two together.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from random import Random

from rollwork.machines.colours import Colour
from rollwork.machines.die import Die, orientations
from rollwork.problems.cuts import with_one_changed
from rollwork.problems.dice.kit.face_tests import randomly_turned, with_one_face
from rollwork.problems.dice.rolling import mirrored, rolled
from rollwork.problems.dice.same_dice import Dice
from rollwork.problems.dice.uva_253.model import cube_of, letters_of
from rollwork.problems.dice.uva_253.traits import PAIRS
from rollwork.problems.kit import Generator
from rollwork.problems.traits import Avoided, avoiding

_MOST_LINES = 100
_COLOURS = list(Colour)
_HANDED = cube_of("bbgrrg")
"""Each colour is opposite each other one."""
_ROUTES = list(orientations(Die(*range(6))).values())


def _with_green(faces: int) -> list[Die]:
    """Every blue cube with so many green faces."""
    places = reversed(list(combinations(range(6), faces)))
    return [cube_of("".join("bg"[at in green] for at in range(6))) for green in places]


def _edge_pairs() -> Iterator[Sequence[Dice]]:
    """The plainest cubes, then every turn of one that has no symmetry, and of its mirror image."""
    plainest, twos = [*_with_green(0), *_with_green(1)], _with_green(2)
    yield from ([pair] for pair in product(plainest, plainest))
    yield [(plainest[0], plainest[0])] * 2
    yield from ([pair] for pair in product([cube_of("bbbbgg"), cube_of("bbggbb")], twos))
    for cube in _HANDED, cube_of("bbbggr"):
        for other in dict.fromkeys((*orientations(cube), *orientations(mirrored(cube)))):
            yield [(cube, other)]
    yield from ([(_HANDED, other)] for other in with_one_face(_HANDED, _COLOURS))


def _any_pair(rng: Random) -> Dice:
    colours, kind = rng.sample(_COLOURS, rng.choice((2, 3, 3))), rng.random()
    cube = _HANDED if kind < 0.15 else Die(*rng.choices(colours, k=6))
    if kind < 0.1:
        other = mirrored(cube)
    elif kind < 0.5:
        other = cube
    elif kind < 0.8:
        other = Die(*rng.sample(cube, 6))
    else:
        other = rng.choice(list(with_one_face(cube, _COLOURS)))
    return randomly_turned(rng, cube), randomly_turned(rng, other)


def _random_pair(rng: Random, size: float, avoided: Avoided[Dice]) -> Dice:
    while True:
        pair = _any_pair(rng)
        if not (avoided and avoided(pair)):
            return pair


def _plainer(cube: Die) -> list[Die]:
    turned = sorted(orientations(cube), key=letters_of)
    return [cube_of("bbbbbb"), *turned, *with_one_face(cube, _COLOURS)]


def _simpler_pairs(case: Dice) -> Iterator[Dice]:
    """A cube turns the same whatever its colours are, so first they are merged and exchanged."""
    merged = ([low if c is high else c for c in Colour] for low, high in combinations(Colour, 2))
    for colours in *merged, *permutations(Colour):
        yield [Die(*(colours[face] for face in cube)) for cube in case]
    yield from ([rolled(cube, route) for cube in case] for route in _ROUTES)
    yield from with_one_changed(case, _plainer)
    yield case[::-1]
    yield from product(*(with_one_face(cube, _COLOURS[:1]) for cube in case))


GENERATOR = Generator(_edge_pairs, avoiding(PAIRS, _MOST_LINES, _random_pair), _simpler_pairs)
