"""Known mistakes in UVa 11459."""

from collections.abc import Sequence
from dataclasses import replace

from rollwork.machines.board import FINISHES, GOAL, Finish, Jump, Match, as_jumps
from rollwork.problems.boards.uva_11459 import PROBLEM
from rollwork.problems.boards.uva_11459.model import MODEL, TakingTurns
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import Misread, carrying_over, each_case_as
from rollwork.sentences import tr


def _finishing(finish: Finish) -> TakingTurns:
    return replace(MODEL, move=lambda game, *turn: game._replace(finish=finish).move(*turn))


def _leaving_rolls_unread(cases: Sequence[Match]) -> list[Match]:
    """As a program that reads number by number, and gets 0 once there are none left."""
    numbers = list(map(int, PROBLEM.format.write(cases).split()))
    misread = []
    at = 1
    for _ in cases:
        players, jump_count, roll_count = (*numbers[at : at + 3], 0, 0, 0)[:3]
        first_roll = at + 3 + 2 * jump_count
        ends = numbers[at + 3 : first_roll]
        board = list(map(Jump, ends[::2], ends[1::2]))
        misread.append(Match(players, board, numbers[first_roll : first_roll + roll_count]))
        at = first_roll + MODEL.play(misread[-1]).turns
    return misread


def _with_old_jumps(old: Match, new: Match) -> Match:
    return new._replace(jumps=as_jumps(dict([*old.jumps, *new.jumps]).items()))


def _over_for_good(cases: Sequence[Match]) -> list[Match]:
    won = next(
        (n for n, case in enumerate(cases, 1) if MODEL.play(case).log[-1] == GOAL), len(cases)
    )
    return [*cases[:won], *(case._replace(rolls=()) for case in cases[won:])]


MISTAKES = [
    Mistake(
        "plays-on",
        tr("The other players go on moving after someone has won."),
        tr("What happens to the rolls that come after the first token reaches 100?"),
        replace(MODEL, ends_game=lambda move: False),
    ),
    Mistake(
        "ladder-win",
        tr("A ladder that ends on 100 does not end the game."),
        tr("When do you look for a winner: before the jump or after it?"),
        replace(MODEL, ends_game=lambda move: move.landed >= GOAL),
    ),
    Mistake(
        "rolls-unread",
        tr("The rolls after a win are left unread, so they are taken for the next case."),
        tr("The game is over, but where in the input does the next case begin?"),
        Misread(MODEL, _leaving_rolls_unread),
    ),
    Mistake(
        "past-100",
        tr("A roll past 100 does not stop on 100."),
        tr("A token is on 99 and rolls a 6. Where do this problem's rules leave it?"),
        *map(_finishing, FINISHES),
        replace(_finishing("overshoot"), ends_game=lambda move: move.end == GOAL),
    ),
    Mistake(
        "starts-on-0",
        tr("The players start on 0, instead of on square 1."),
        tr("Where is a player who has not rolled yet?"),
        replace(MODEL, start=0),
    ),
    Mistake(
        "snake-to-1",
        tr("A snake that ends on square 1 is ignored."),
        tr("Which value stands for a square without a jump? Could a real jump have it too?"),
        each_case_as(
            MODEL, lambda case: case._replace(jumps=[j for j in case.jumps if j.end != 1])
        ),
    ),
    Mistake(
        "jumps-left-over",
        tr("The snakes and ladders of one case are still there in the next."),
        tr("What has to be emptied before each case?"),
        carrying_over(MODEL, _with_old_jumps),
    ),
    Mistake(
        "win-left-over",
        tr("After one game is won, no later game is played."),
        tr("What has to be set back before each case?"),
        Misread(MODEL, _over_for_good),
    ),
]
