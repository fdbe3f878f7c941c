"""What can happen on a board, for saying which inputs a solution fails on."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from rollwork.machines.board import FACES, GOAL, Game, Jump, Match, Move, Roll
from rollwork.problems.boards.matrix import Matrix
from rollwork.problems.boards.nptel_snakes_1 import Pairs
from rollwork.problems.boards.two_lists import Board
from rollwork.problems.boards.uva_11459 import MODEL as TURNS
from rollwork.problems.generators.board_routes import by_sixes_and_jumps, fewest
from rollwork.problems.generators.jumps import has_circle
from rollwork.problems.kit import Trait
from rollwork.problems.models import Case
from rollwork.sentences import Sentence, tr

T = TypeVar("T")
_Tests = Mapping[Sentence, Callable[[T], object]]

_SECOND_CASE = tr("there is a second case")


def _of_parts(parts: Callable[[Case], Iterable[T]], tests: _Tests[T]) -> list[Trait[Case]]:
    """Each trait holds if some part of some case passes its test."""

    def trait(clause: Sentence, test: Callable[[T], object]) -> Trait[Case]:
        return Trait(clause, lambda cases: any(test(p) for case in cases for p in parts(case)))

    return [trait(*each) for each in tests.items()]


def _of_cases(tests: _Tests[Case]) -> list[Trait[Case]]:
    return _of_parts(lambda case: [case], tests)


def _of_games(game: Callable[[Case], Game], tests: _Tests[Game]) -> list[Trait[Case]]:
    return _of_parts(lambda case: [game(case)], tests)


def _needs_jump(is_such: Callable[[Game, Jump], bool]) -> Callable[[Game], bool]:
    def holds(game: Game) -> bool:
        # A jump back to the start is as good as barred.
        barred = {s: game.start for s, end in game.jumps.items() if is_such(game, Jump(s, end))}
        return fewest(game._replace(jumps={**game.jumps, **barred})) != fewest(game)

    return holds


def _needs_roll(roll: Roll) -> Callable[[Game], bool]:
    others = [face for face in FACES if face != roll]
    return lambda game: fewest(game, others) != fewest(game)


def _snakes_matter(game: Game) -> bool:
    """One that helps and one that hinders can leave the answer as it would be without both."""
    ladders = {start: end for start, end in game.jumps.items() if end > start}
    differs = fewest(game._replace(jumps=ladders)) != fewest(game)
    return differs or any(move.end < move.landed for move in game.best_route() or ())


_needs_ladder = _needs_jump(lambda _, jump: jump.is_ladder)
_needs_snake = _needs_jump(lambda _, jump: jump.end < jump.start)

_ANY_BOARD: _Tests[Game] = {
    tr("every best route goes down a snake"): _needs_snake,
    tr("every best route goes up a ladder"): _needs_ladder,
    tr("a best route needs no ladder"): lambda game: fewest(game) and not _needs_ladder(game),
    tr("the snakes change the best route"): _snakes_matter,
    tr("refusing a jump would save a roll"): lambda g: fewest(g, may_refuse=True) != fewest(g),
    tr("every best route needs a roll below 6 onto a plain square before the goal"): lambda game: (
        len(by_sixes_and_jumps(game) or ()) != fewest(game)
    ),
    tr("every best route needs a roll of 1"): _needs_roll(1),
    tr("every best route needs a roll of 6"): _needs_roll(6),
    tr("the best route takes more than 17 rolls"): lambda game: fewest(game) > 17,
}
_OPEN_BOARD: _Tests[Game] = {
    **_ANY_BOARD,
    tr("the goal is out of reach"): lambda game: not fewest(game),
    tr("every best route ends with a ladder to the goal"): _needs_jump(
        lambda game, jump: jump.start < jump.end == game.goal
    ),
    tr("a snake ends on square 1"): lambda game: 1 in game.jumps.values(),
}
_LISTS: _Tests[Board] = {
    tr("a board has more than one ladder"): lambda case: case.ladders[1:],
    tr("a board has more than one snake"): lambda case: case.snakes[1:],
    tr("the numbers of ladders and snakes differ"): lambda c: len(c.ladders) != len(c.snakes),
}
_MATRIX: _Tests[Matrix] = {
    tr("a jump starts in a row that runs from right to left"): lambda case: any(
        (start - 1) // case.side % 2 for start in case.jumps
    ),
    tr("n is odd"): lambda case: case.side % 2,
    tr("n is even"): lambda case: case.side % 2 == 0,
    tr("n is 2"): lambda case: case.side == 2,
    tr("n is above 10"): lambda case: case.side > 10,
    tr("a jump ends where another starts"): lambda c: c.jumps.keys() & c.jumps.values(),
    tr("two jumps end on the same square"): lambda c: len({*c.jumps.values()}) < len(c.jumps),
    tr("jumps lead round in a circle"): lambda case: has_circle(case.jumps),
}

BOJ_16928 = [*_of_games(Board.game, _ANY_BOARD), *_of_cases(_LISTS)]
HACKERRANK: list[Trait[Board]] = [
    *_of_games(Board.game, _OPEN_BOARD),
    *_of_cases(_LISTS),
    Trait(_SECOND_CASE, lambda cases: len(cases) > 1),
]
LEETCODE_909 = [*_of_games(Matrix.game, _OPEN_BOARD), *_of_cases(_MATRIX)]

_PAIRS: _Tests[Pairs] = {
    tr("there is a snake"): lambda case: not all(jump.is_ladder for jump in case),
    tr("there is a ladder"): lambda case: any(jump.is_ladder for jump in case),
    tr("there is more than one pair"): lambda case: case[1:],
    tr("there is only one pair"): lambda case: len(case) == 1,
    tr("a ladder ends on 100"): lambda case: any(jump.end == GOAL for jump in case),
    tr("the two squares of a pair have different numbers of digits"): lambda case: any(
        len(str(start)) != len(str(end)) for start, end in case
    ),
}
NPTEL_1 = _of_cases(_PAIRS)

_MOVES: _Tests[Move] = {
    tr("a token goes down a snake"): lambda move: move.end < move.landed,
    tr("a token goes up a ladder"): lambda move: move.end > move.landed,
    tr("a token goes down a snake to square 1"): lambda move: move.landed > move.end == 1,
    tr("a roll goes past 100"): lambda move: move.start + move.roll > GOAL,
    tr("a roll lands exactly on 100"): lambda move: move.start + move.roll == GOAL,
    tr("a ladder wins the game"): lambda move: move.landed < move.end == GOAL,
    tr("the game is won"): lambda move: move.end >= GOAL,
}


def _moves_of_one(case: Match) -> list[Move]:
    return Game(dict(case.jumps)).play(case.rolls)


def _moves_of_all(case: Match) -> Iterator[Move]:
    """Each different move, once."""
    played, game = TURNS.play(case), Game(dict(case.jumps))
    turns = set(zip(played.log[: played.turns], case.rolls, strict=False))
    return (TURNS.move(game, *turn) for turn in turns)


_RACE: _Tests[Match] = {
    tr("the rolls run out before a win"): lambda case: _moves_of_one(case)[-1].end < GOAL,
}
NPTEL_2 = [*_of_parts(_moves_of_one, _MOVES), *_of_cases(_RACE)]

_TURNS: _Tests[Match] = {
    tr("rolls are left after a win"): lambda case: TURNS.play(case).turns < len(case.rolls),
    tr("there is more than one player"): lambda case: case.players > 1,
    tr("a player never gets to roll"): lambda case: TURNS.play(case).turns < case.players,
    tr("a player rolls a second time"): lambda case: TURNS.play(case).turns > case.players,
    tr("there are more than 100 players"): lambda case: case.players > 100,
    tr("there are more than 1,000 players"): lambda case: case.players > 1_000,
}
UVA_11459: list[Trait[Match]] = [
    *_of_parts(_moves_of_all, _MOVES),
    *_of_cases(_TURNS),
    Trait(_SECOND_CASE, lambda cases: len(cases) > 1),
]
