"""Known mistakes in NPTEL II."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from rollwork.machines.board import GOAL, Game, Jump, Match, Square
from rollwork.problems.boards.kit.nptel_mistakes import WHERE_IT_STARTS
from rollwork.problems.boards.nptel_snakes_2.model import MODEL
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import each_case_as
from rollwork.problems.models import Model
from rollwork.sentences import tr


def _taking(taken: Callable[[Sequence[Jump]], Iterable[tuple[Square, Square]]]) -> Model[Match]:
    return replace(MODEL, game=lambda case: Game(dict(taken(case.jumps))))


MISTAKES = [
    Mistake(
        "starts-on-1",
        tr("The token starts on square 1, instead of off the board."),
        tr("Where does a first roll of 1 put the token?"),
        replace(MODEL, game=lambda case: Game(dict(case.jumps), start=1)),
    ),
    Mistake(
        "exactly-100",
        tr("The token has to land on exactly 100 to win."),
        tr("In this version of the game, a roll that goes too far is not wasted."),
        replace(MODEL, wins=lambda square: square == GOAL),
        replace(MODEL, game=lambda case: Game(dict(case.jumps), finish="exact")),
    ),
    Mistake(
        "more-than-100",
        tr("The token has to get beyond 100 to win; 100 itself does not count."),
        tr("Look at the comparison that decides between Yes and No."),
        replace(MODEL, wins=lambda square: square > GOAL),
    ),
    Mistake(
        "no-snakes",
        tr("Snakes are ignored."),
        tr("A jump is forced, whichever way it leads."),
        _taking(lambda jumps: (jump for jump in jumps if jump.is_ladder)),
    ),
    Mistake(
        "no-ladders",
        tr("Ladders are ignored."),
        tr("A jump is forced, whichever way it leads."),
        _taking(lambda jumps: (jump for jump in jumps if not jump.is_ladder)),
    ),
    Mistake(
        "no-jumps",
        tr("Snakes and ladders are both ignored."),
        tr("Is the square that you look up of the same type as the squares that you stored?"),
        _taking(lambda jumps: ()),
    ),
    Mistake(
        "both-ways",
        tr("Jumps work both ways."),
        tr("Only one end of a snake or ladder moves the token."),
        _taking(lambda jumps: [*((end, start) for start, end in jumps), *jumps]),
    ),
    Mistake(
        "first-skipped",
        tr("The first roll is left out."),
        WHERE_IT_STARTS,
        each_case_as(MODEL, lambda case: case._replace(rolls=case.rolls[1:])),
    ),
]
