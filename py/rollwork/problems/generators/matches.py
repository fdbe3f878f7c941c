"""Tests for the board problems in which nothing is chosen: NPTEL's two, and UVa 11459."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from rollwork.machines.board import FACES, GOAL, Game, Jump, Match, Roll, Square, as_jumps
from rollwork.problems.boards.lines import START
from rollwork.problems.boards.nptel_snakes_1 import Pairs
from rollwork.problems.boards.uva_11459 import MILLION, MODEL
from rollwork.problems.generators.cuts import halvings, lower, with_one_changed, without_runs
from rollwork.problems.generators.jumps import random_jumps, with_lower_squares
from rollwork.problems.kit import Generator, scaled, up_to

_MOST_PAIRS = 30
_MOST_ROLLS = 100
_MOST_JUMPS = 49
_MOST_CASES = 100
_FEW = 20
_CROWD = 210_000
"""The players and rolls of a check's largest test. Arrays are sized at a round number and a few
more, such as 1,005, 100,010 or 200,005; a million lines of output would take the page seconds."""
_CROWD_STEPS = (2_100, 5_100, 10_100, 20_100, 50_100, 100_100, _CROWD)


def _match(players: int, jumps: Iterable[tuple[Square, Square]], *rolls: Roll) -> Match:
    return Match(players, as_jumps(jumps), rolls)


def _with_less(case: Match) -> Iterator[Match]:
    yield from (case._replace(jumps=fewer) for fewer in without_runs(case.jumps))
    yield from (case._replace(rolls=fewer) for fewer in without_runs(case.rolls))


def _with_a_smaller_roll(case: Match) -> Iterator[Match]:
    return (case._replace(rolls=r) for r in with_one_changed(case.rolls, lambda n: range(1, n)))


def _with_a_lower_end(jumps: Pairs) -> Iterator[Pairs]:
    return with_one_changed(jumps, lambda jump: (Jump(jump.start, e) for e in lower(jump.end, 1)))


def _edge_pairs() -> Iterator[Sequence[Pairs]]:
    for low, high in (1, 2), (2, 10), (9, 10), (10, 11), (1, 99), (19, 20):
        yield [(Jump(low, high),)]
        yield [(Jump(high, low),)]
    yield [(Jump(1, 100),)]
    yield [(Jump(99, 100),)]
    yield [(Jump(1, 2), Jump(3, 2))]
    yield [(Jump(3, 4), Jump(2, 1))]
    yield [tuple(Jump(start, start + 50) for start in range(1, _MOST_PAIRS + 1))]
    yield [tuple(Jump(end + 50, end) for end in range(1, _MOST_PAIRS + 1))]


def _random_pairs(rng: Random, size: float) -> Pairs:
    jumps = random_jumps(rng, scaled(rng, size, 1, _MOST_PAIRS), range(1, GOAL))
    if rng.random() < 0.15:
        jumps[-1] = Jump(jumps[-1].start, GOAL)
    return tuple(jumps)


def _simpler_pairs(case: Pairs) -> Iterator[Pairs]:
    yield from without_runs(case)
    yield from with_one_changed(case, lambda j: (Jump(s, j.end) for s in lower(j.start, 1)))
    yield from _with_a_lower_end(case)


def _edge_races() -> Iterator[Sequence[Match]]:
    for top in (99, 100):
        for start in (1, 2):
            for roll in (1, 2):
                yield [_match(1, [(start, top)], roll)]
    for top in (94, 95, 98, 99):
        for total in range(max(99, top + 1), min(101, top + 6) + 1):
            yield [_match(1, [(1, top)], 1, total - top)]
    yield [_match(1, [(99, 1)], 1, 1)]
    yield [_match(1, [(1, 98), (99, 2)], 1, 1, 1)]
    yield [_match(1, [(1, 98), (99, 2)], 1, 2)]
    yield [_match(1, [(1, 9), (10, 100)], 1, 1)]
    yield [_match(1, [(96, 1)], *[6] * 17)]
    for last in (3, 4, 5):
        yield [_match(1, [(2, 1)], *[6] * 16, last)]
    yield [_match(1, [(3, 1)], 1, 1, 1, 3, *[1] * (_MOST_ROLLS - 4))]


def _random_race(rng: Random, size: float) -> Match:
    """A game that ends on its winning roll or just short of it, where slips show most."""
    length = _MOST_ROLLS if size >= 1 else 8 + scaled(rng, size, 12, _MOST_ROLLS - 8)
    while True:
        board = _random_pairs(rng, size)
        game = Game(dict(board))
        rolls: list[Roll] = []
        square = game.start
        while square < GOAL and len(rolls) < length:
            faces = rng.choices(FACES, k=1)
            if size >= 1:
                faces = [f for f in FACES if game.move(square, f).end < GOAL] or faces
            rolls.append(rng.choice(faces))
            square = game.move(square, rolls[-1]).end
        if size < 1 or len(rolls) == length:
            rolls[-1] = rng.choice(FACES)
            return Match(1, board, rolls)


def _simpler_race(case: Match) -> Iterator[Match]:
    _, board, rolls = case
    moves = Game(dict(board)).play(rolls)
    # One ladder from square 1 stands in for the first rolls.
    for folded in (*halvings(len(rolls) + 1), *range(len(rolls) - 1, 1, -1)):
        needed = {move.landed for move in moves[folded:]}
        rest = [jump for jump in board if 1 not in jump]
        for kept in ([jump for jump in rest if jump.start in needed], rest):
            yield _match(1, [(1, moves[folded - 1].end), *kept], 1, *rolls[folded:])
    yield from _with_less(case)
    for at in range(len(rolls) - 1):
        yield _match(1, board, *rolls[:at], rolls[at] + rolls[at + 1], *rolls[at + 2 :])
    yield from _with_a_smaller_roll(case)
    yield from (Match(1, moved, rolls) for moved in _with_a_lower_end(board))


def _edge_matches() -> Iterator[Sequence[Match]]:
    plain = _match(1, [(2, 1)], 1)
    yield [plain]
    yield [_match(1, [(2, 3)], 1)]
    yield [_match(3, [(2, 3)], 2)]
    yield [_match(2, [(7, 1)], 6, 5, 4)]
    for top in (94, 95, 99):
        for total in range(max(99, top + 1), min(101, top + 6) + 1):
            yield [_match(1, [(2, top)], 1, total - top)]
    yield [_match(1, [(2, 99)], 1, 6)]
    yield [_match(1, [(2, 98), (99, 3)], 1, 1, 1)]
    # Wins by a ladder, by an exact roll and by a roll too far, with more rolls to come.
    for top, last in (100, ()), (99, (1, 1)), (99, (1, 2)):
        for left in (0, 1, 2, 7):
            won = _match(2, [(2, top)], 1, *last, *[1] * left)
            yield [won]
            yield [won, _match(2, [(3, 9)], 1, 2, 3)]
    yield [_match(1, [(2, 100)], 1, 1), plain]
    yield [_match(2, [(2, 100)], 2, 1, 3)]
    # Whatever is left over from one case changes the answer to the next.
    yield [_match(1, [(2, 9)], 1), _match(1, [(3, 4)], 1)]
    yield [_match(101, [(2, 9)], *FACES, *[1] * 100)]
    yield [_match(1_001, [(2, 9)], 1)]


def _crowd(players: int, rng: Random) -> Sequence[Match]:
    """A roll each: with many more, one of them would soon win."""
    board = random_jumps(rng, _MOST_JUMPS, range(START + 1, GOAL))
    return [Match(players, board, bytes(rng.choices(FACES, k=players)))]


def _random_matches(rng: Random, size: float) -> Sequence[Match]:
    """At full size, one case. Below it, many cases or long ones, but not both."""
    if size >= 1:
        return _crowd(_CROWD, rng)
    number = scaled(rng, size**2, 1, _MOST_CASES) if rng.random() < 0.5 else 1
    return [_random_match(rng, size / number**0.5) for _ in range(number)]


def _random_match(rng: Random, size: float) -> Match:
    board = random_jumps(rng, scaled(rng, size, 1, _MOST_JUMPS), range(START + 1, GOAL))
    if rng.random() < 0.4:
        # Small games seldom get as far as a win without a long ladder near the start.
        early = Jump(rng.randint(2, 7), rng.choice((GOAL, rng.randint(90, 99))))
        board = [early, *(jump for jump in board[1:] if set(early).isdisjoint(jump))]
    elif rng.random() < 0.2:
        board[0] = Jump(board[0].start, START)
    rng.shuffle(board)
    players = scaled(rng, size, 1, 200) + rng.randint(0, 2)
    if size > 0.9 and rng.random() < 0.3:
        players += 1_000
    rolls = scaled(rng, size, 1, 2_000) + rng.randint(0, 4 * min(players, 4))
    return Match(players, board, rng.choices(FACES, k=rolls))


def _smaller_crowd(case: Match) -> Iterator[Match]:
    """In steps that each just outgrow a usual array. To find its exact size would take minutes."""
    for size in _CROWD_STEPS:
        players, rolls = min(size, case.players), case.rolls[:size]
        ones = [1] * len(rolls)
        yield _match(players, [(2, 1)], 1)
        yield _match(1, [(2, 1)], *ones)
        yield _match(players, [(2, 1)], *ones)
        yield Match(players, case.jumps, rolls)


def _simpler_match(case: Match) -> Iterator[Match]:
    players, board, rolls = case
    if max(players, len(rolls)) > _CROWD_STEPS[0]:
        yield from _smaller_crowd(case)
        return
    yield Match(players, board[:1], rolls[:1])
    for kept in lower(len(rolls), 1):
        yield Match(min(players, kept), board, rolls[:kept])
    for fewer in lower(players, 1):
        yield Match(fewer, board, rolls)
    played = MODEL.play(case)
    if 1 < players <= len(rolls):
        # The player who moved last, alone or with one other.
        own = rolls[(played.turns - 1) % players :: players]
        yield Match(1, board, own)
        yield Match(2, board, [roll for roll in own for roll in (roll, 1)])
    # One ladder from square 2 stands in for the first turns.
    for folded in halvings(played.turns):
        ladder = Jump(START + 1, played.log[folded])
        for rest in ([], [jump for jump in board if set(ladder).isdisjoint(jump)]):
            yield _match(players, [ladder, *rest], *[1] * min(players, folded), *rolls[folded:])
    yield from _with_less(case)
    # Fine cuts are many, and a run with a crowd is slow however short its input.
    if max(players, len(rolls)) <= _FEW:
        yield from _with_a_smaller_roll(case)
        yield from (Match(players, lowered, rolls) for lowered in with_lower_squares(board))
    else:
        yield Match(players, board, [1] * len(rolls))


NPTEL_1 = Generator(_edge_pairs, up_to(1, _random_pairs), _simpler_pairs)
NPTEL_2 = Generator(_edge_races, up_to(1, _random_race), _simpler_race)
UVA_11459 = Generator(
    _edge_matches,
    _random_matches,
    _simpler_match,
    full_size_tests=1,
    at_the_limits=lambda rng, size: _crowd(MILLION, rng),
)
