"""Ways to make up and to simplify a die's rolls."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from rollwork.machines.die import MOVES, Die, orientations
from rollwork.problems.cuts import halvings, with_one_changed, without_runs
from rollwork.problems.dice.rolling import rolled
from rollwork.problems.dice.top_face import Rolls
from rollwork.problems.kit import scaled
from rollwork.problems.traits import Avoided

_WAYS: dict[str, int] = {
    "NSEW": 6,
    **dict.fromkeys(("NS", "EW", "SEW", "NEW", "NSW", "NSE"), 3),
    **dict.fromkeys(("NE", "NW", "SE", "SW", *MOVES), 1),
}
"""With their weights. Each way, and each axis, is missing from enough walks to be told apart."""


def random_moves(rng: Random, size: float, most: int, avoided: Avoided[str]) -> str:
    """`avoided` is put to each two moves in a row."""
    number = scaled(rng, size, 1, most)
    if avoided is None:
        return "".join(rng.choices(MOVES, k=number))
    after = {last: [m for m in MOVES if not avoided(last + m)] for last in ("", *MOVES)}
    moves = ""
    while len(moves) < number and (allowed := after[moves[-1:]]):
        moves += rng.choice(allowed)
    return moves


def varied_ways(rng: Random) -> str:
    """The directions that a walk may take."""
    return rng.choices(list(_WAYS), list(_WAYS.values()))[0]


def varied_moves(rng: Random, ways: str, number: int) -> str:
    """Half of the time each way is kept to for a while, which takes a face all round the die."""
    lengths = rng.choice(((1,), (1, 1, 2, 3, 4, 5)))
    return "".join(way * rng.choice(lengths) for way in rng.choices(ways, k=number))[:number]


def simpler_moves(moves: str) -> Iterator[str]:
    """Fewer moves, but never none; then other moves."""
    yield from map("".join, filter(None, without_runs(moves)))
    yield from (move * len(moves) for move in MOVES)
    yield from map("".join, with_one_changed(moves, lambda _: MOVES))


def folds(die: Die, moves: str) -> Iterator[Rolls]:
    """The die with its first rolls made already."""
    return (Rolls(rolled(die, moves[:made]), moves[made:]) for made in halvings(len(moves)))


def every_roll_of(die: Die) -> list[Sequence[Rolls]]:
    return [[Rolls(die, way + move)] for way, move in product(orientations(die).values(), MOVES)]
