"""Known mistakes in the problems that ask for the fewest rolls."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from rollwork.machines.board import FACES, Game, Move, Roll, Square
from rollwork.machines.search import shortest_path
from rollwork.problems.boards.fewest_rolls import FewestRolls
from rollwork.problems.boards.kit import routes
from rollwork.problems.boards.kit.routes import Route, route_by
from rollwork.problems.boards.two_lists import Board
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import each_case_as
from rollwork.problems.models import Case, Model
from rollwork.sentences import tr


def in_searching(model: FewestRolls[Case]) -> list[Mistake[Case]]:
    return [
        Mistake(
            "no-snakes",
            tr("Snakes are ignored: the token rests on a snake's head as on any other square."),
            tr("You choose the roll, but not what happens on the square where it lands."),
            replace(model, search=routes.ignoring_snakes),
        ),
        Mistake(
            "optional-jumps",
            tr("Jumps are optional: the token may stay where a snake or ladder starts."),
            tr("Can a move ever end on the square where a jump starts?"),
            replace(model, search=routes.with_optional_jumps),
        ),
        Mistake(
            "never-down",
            tr("Snakes are always avoided, even where the best route goes down one."),
            tr("A step back can be worth it. What might lie just beyond a snake's tail?"),
            replace(model, search=routes.avoiding_snakes),
        ),
        Mistake(
            "six-or-jump",
            tr("Only a 6 is tried, or a roll that lands on a jump or on the goal."),
            tr("A 6 would land on a snake, and no jump is nearer. Which roll is best then?"),
            replace(model, search=routes.by_sixes_and_jumps),
        ),
        Mistake(
            "no-six",
            tr("Only the rolls from 1 to 5 are tried."),
            tr("Which is the last value that your loop over the rolls takes?"),
            replace(model, search=partial(route_by, faces=range(5, 0, -1))),
        ),
    ]


def _short_of_the_goal(faces: Iterable[Roll], game: Game) -> Route:
    return route_by(game, lambda move: [] if move.landed == game.goal else [move], faces)


def at_the_goal(model: FewestRolls[Case]) -> list[Mistake[Case]]:
    """Only where a ladder can win. Elsewhere the last two look like any fruitless search."""
    return [
        Mistake(
            "ladder-win",
            tr("A ladder that ends on the goal does not end the search."),
            tr("When do you look for the goal: before the jump or after it?"),
            replace(model, search=routes.not_jumping_to_the_goal),
        ),
        Mistake(
            "goal-excluded",
            tr("No roll may land on the goal, so only a ladder gets there."),
            tr("Is the goal itself inside the bound that you test?"),
            replace(model, search=partial(_short_of_the_goal, FACES[::-1])),
        ),
        Mistake(
            "range-one-short",
            tr(
                "The loop over the rolls stops one short: it tries no 6, and no roll onto the goal."
            ),
            tr("Which is the last value that your loop over the rolls takes?"),
            replace(model, search=partial(_short_of_the_goal, range(5, 0, -1))),
        ),
    ]


def _paying_for_jumps(game: Game) -> Route:
    def onward(square: Square) -> Iterator[tuple[Move, Square]]:
        if square in game.jumps:
            return iter([(game.move(square, 0), game.jumps[square])])
        return walk(square)

    walk = game._replace(jumps={}).onward()
    return shortest_path(game.start, onward, lambda square: square == game.goal)


def in_two_lists(model: FewestRolls[Board]) -> list[Mistake[Board]]:
    def keeping(ladders: slice, snakes: slice) -> Model[Board]:
        return each_case_as(model, lambda case: Board(case.ladders[ladders], case.snakes[snakes]))

    return [
        *in_searching(model),
        Mistake(
            "jump-costs-a-roll",
            tr("Taking a snake or ladder is counted as one more roll."),
            tr("How many rolls does it take to get from the foot of a ladder to its top?"),
            replace(model, search=_paying_for_jumps),
        ),
        Mistake(
            "starts-on-0",
            tr("The search starts on square 0, and not on square 1."),
            tr("Which square goes into your queue first, and which gets the distance 0?"),
            replace(model, game=lambda case: model.game(case)._replace(start=0)),
        ),
        Mistake(
            "first-skipped",
            tr("The first jump of a list is left out."),
            tr("At which index does your loop over the ladders or the snakes start?"),
            keeping(slice(1, None), slice(None)),
            keeping(slice(1, None), slice(1, None)),
        ),
        Mistake(
            "last-skipped",
            tr("The last jump of a list is left out."),
            tr("At which index does your loop over the ladders or the snakes stop?"),
            keeping(slice(None), slice(-1)),
            keeping(slice(-1), slice(-1)),
        ),
    ]
