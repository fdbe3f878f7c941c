"""Tests for the problems that roll a die on an open floor: ZOJ 1208, UVa 10409 and Dice I."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from rollwork.machines.die import MOVES, STANDARD, Die, orientations, standard_die
from rollwork.problems.dice import aoj, aoj_itp1_11_a, uva_10409, zoj_1208
from rollwork.problems.dice.rolling import rolled
from rollwork.problems.dice.top_face import Rolls
from rollwork.problems.dice.uva_10409 import START
from rollwork.problems.dice.zoj_1208 import FACES, Walk
from rollwork.problems.generators import dice_faces
from rollwork.problems.generators.cuts import halvings, with_one_changed, without_runs
from rollwork.problems.generators.dice_traits import ROLLS
from rollwork.problems.generators.traits import Avoided, avoiding
from rollwork.problems.kit import Generator, scaled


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


def simpler_moves(moves: str) -> Iterator[str]:
    """Fewer moves, but never none; then other moves."""
    yield from map("".join, filter(None, without_runs(moves)))
    yield from (move * len(moves) for move in MOVES)
    yield from map("".join, with_one_changed(moves, lambda _: MOVES))


def _folds(die: Die, moves: str) -> Iterator[Rolls]:
    """The die with its first rolls made already."""
    return (Rolls(rolled(die, moves[:made]), moves[made:]) for made in halvings(len(moves)))


def _every_roll_of(die: Die) -> list[Sequence[Rolls]]:
    return [[Rolls(die, way + move)] for way, move in product(orientations(die).values(), MOVES)]


def _edge_walks() -> Iterator[Sequence[Walk]]:
    for top, front in product(FACES, FACES):
        yield from ([Walk(top, front, m)] for m in (MOVES if standard_die(top, front) else "E"))
    yield from ([Walk(1, 2, first + second)] for first, second in product(MOVES, MOVES))
    yield from ([Walk(1, front, "E") for front in fronts] for fronts in product((1, 2), repeat=2))
    yield from ([Walk(1, 2, move * zoj_1208.MOST_MOVES)] for move in MOVES)


def _random_walk(rng: Random, size: float, avoided: Avoided[str]) -> Walk:
    moves = random_moves(rng, size, zoj_1208.MOST_MOVES, avoided)
    die = rolled(STANDARD, rng.choices(MOVES, k=rng.randint(6, 7)))
    front = rng.choice((die.top, die.bottom)) if rng.random() < 0.15 else die.south
    return Walk(die.top, front, moves)


def _simpler_walks(case: Walk) -> Iterator[Walk]:
    if start := standard_die(case.top, case.front):
        yield from (Walk(die.top, die.south, rest) for die, rest in _folds(start, case.moves))
    yield from (case._replace(moves=moves) for moves in simpler_moves(case.moves))
    yield from (Walk(top, front, case.moves) for top, front in product(FACES, FACES))


def _edge_games() -> Iterator[Sequence[Rolls]]:
    yield from _every_roll_of(START)
    yield from ([Rolls(START, move) for move in moves] for moves in product(MOVES, MOVES))
    yield [Rolls(START, "E" * uva_10409.MOST_ROLLS)]


def _random_game(rng: Random, size: float, avoided: Avoided[str]) -> Rolls:
    return Rolls(START, random_moves(rng, size, uva_10409.MOST_ROLLS, avoided))


def _simpler_games(case: Rolls) -> Iterator[Rolls]:
    # The starting die is fixed, so early rolls fold into the shortest way to where they led.
    routes = orientations(START)
    yield from (Rolls(START, routes[die] + rest) for die, rest in _folds(*case))
    yield from (Rolls(START, moves) for moves in simpler_moves(case.moves))


def _edge_rolls() -> Iterator[Sequence[Rolls]]:
    """The judge allows no rolls at all, but that takes a blank line, which no test has."""
    yield from ([Rolls(die, move)] for die, move in product(dice_faces.PLAINEST, MOVES))
    yield from _every_roll_of(dice_faces.COUNTING)
    yield [Rolls(aoj.die_of(100, 99, 98, 97, 96, 95), "E" * aoj_itp1_11_a.MOST_ROLLS)]


def _random_rolls(rng: Random, size: float, avoided: Avoided[str]) -> Rolls:
    moves = random_moves(rng, size, aoj_itp1_11_a.MOST_ROLLS, avoided)
    return Rolls(dice_faces.random_die(rng), moves)


def _simpler_rolls(case: Rolls) -> Iterator[Rolls]:
    die, moves = case
    yield from _folds(die, moves)
    yield from (Rolls(die, other) for other in simpler_moves(moves))
    yield from (Rolls(other, moves) for (other,) in dice_faces.relabelled([die]))
    yield from (Rolls(other, moves) for other in dice_faces.with_one_face(die, (0, 1)))


ZOJ_1208 = Generator(_edge_walks, avoiding(ROLLS, 100, _random_walk), _simpler_walks)
UVA_10409 = Generator(
    _edge_games, avoiding(ROLLS, 20, _random_game), _simpler_games, full_size_tests=3
)
DICE_I = Generator(_edge_rolls, avoiding(ROLLS, 1, _random_rolls), _simpler_rolls)
