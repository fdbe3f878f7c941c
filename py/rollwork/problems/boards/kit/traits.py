"""What can happen on a board, for saying which inputs a solution fails on."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from rollwork.machines.board import FACES, GOAL, Game, Jump, Move, Roll
from rollwork.problems.boards.kit.routes import by_sixes_and_jumps, fewest
from rollwork.problems.boards.two_lists import Board
from rollwork.problems.kit import Trait
from rollwork.problems.models import Case
from rollwork.problems.traits import circumstantial, of_the_run, traits
from rollwork.sentences import Sentence, tr

T = TypeVar("T")
BoardTests = Mapping[Sentence, Callable[[T], object]]

SECOND_CASE = tr("there is a second case")


def of_parts(parts: Callable[[Case], Iterable[T]], tests: BoardTests[T]) -> list[Trait[Case]]:
    """Each trait holds if some part of some case passes its test."""
    of_any = [(clause, partial(_passes_any, test)) for clause, test in tests.items()]
    return traits(of_the_run(lambda case: list(parts(case)), of_any))


def _passes_any(test: Callable[[T], object], parts: Iterable[T]) -> bool:
    return any(map(test, parts))


def of_cases(tests: BoardTests[Case]) -> list[Trait[Case]]:
    return [Trait(clause, partial(_passes_any, test)) for clause, test in tests.items()]


def _of_games(game: Callable[[Case], Game], tests: BoardTests[Game]) -> list[Trait[Case]]:
    """Each test takes searches of its own, so none is made until it is asked for."""

    def passes(test: Callable[[Game], object], case: Case) -> object:
        return test(game(case))

    return of_cases({clause: partial(passes, test) for clause, test in tests.items()})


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

ANY_BOARD: BoardTests[Game] = {
    tr("every best route goes down a snake"): _needs_snake,
    tr("every best route goes up a ladder"): _needs_ladder,
    tr("the snakes change the best route"): _snakes_matter,
    tr("refusing a jump would save a roll"): lambda g: fewest(g, may_refuse=True) != fewest(g),
}
_TIGHT_ROUTES: BoardTests[Game] = {
    tr("a best route needs no ladder"): lambda game: fewest(game) and not _needs_ladder(game),
    tr("every best route needs a roll below 6 onto a plain square before the goal"): lambda game: (
        len(by_sixes_and_jumps(game) or ()) != fewest(game)
    ),
    tr("every best route needs a roll of 1"): _needs_roll(1),
    tr("every best route needs a roll of 6"): _needs_roll(6),
    tr("the best route takes more than 17 rolls"): lambda game: fewest(game) > 17,
}


def of_a_search(game: Callable[[Case], Game], tests: BoardTests[Game]) -> list[Trait[Case]]:
    """Where a best route has squares to spare, a search that is a little wrong still finds one as
    short. So what makes a route tight is circumstantial."""
    return [*_of_games(game, tests), *circumstantial(_of_games(game, _TIGHT_ROUTES))]


OPEN_BOARD: BoardTests[Game] = {
    **ANY_BOARD,
    tr("the goal is out of reach"): lambda game: not fewest(game),
    tr("every best route ends with a ladder to the goal"): _needs_jump(
        lambda game, jump: jump.start < jump.end == game.goal
    ),
    tr("a snake ends on square 1"): lambda game: 1 in game.jumps.values(),
}
LISTS: BoardTests[Board] = {
    tr("a board has more than one ladder"): lambda case: case.ladders[1:],
    tr("a board has more than one snake"): lambda case: case.snakes[1:],
    tr("the numbers of ladders and snakes differ"): lambda c: len(c.ladders) != len(c.snakes),
}

MOVES: BoardTests[Move] = {
    tr("a token goes down a snake"): lambda move: move.end < move.landed,
    tr("a token goes up a ladder"): lambda move: move.end > move.landed,
    tr("a token goes down a snake to square 1"): lambda move: move.landed > move.end == 1,
    tr("a roll goes past 100"): lambda move: move.start + move.roll > GOAL,
    tr("a roll lands exactly on 100"): lambda move: move.start + move.roll == GOAL,
    tr("a ladder wins the game"): lambda move: move.landed < move.end == GOAL,
    tr("the game is won"): lambda move: move.end >= GOAL,
}
