"""Known mistakes in the board problems in which nothing is chosen: NPTEL's two, and UVa 11459."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from rollwork.machines.board import FINISHES, GOAL, Finish, Game, Jump, Match, Square, as_jumps
from rollwork.problems.boards.nptel_snakes_1 import MODEL as COUNTING
from rollwork.problems.boards.nptel_snakes_2 import MODEL as RACE
from rollwork.problems.boards.uva_11459 import MODEL as TURNS
from rollwork.problems.boards.uva_11459 import PROBLEM, TakingTurns
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes.general import Misread, carrying_over, each_case_as
from rollwork.problems.models import Model
from rollwork.sentences import tr

_WHERE_IT_STARTS = tr("At which index does your loop start?")

NPTEL_1 = [
    Mistake(
        "swapped",
        tr("The two counts are swapped."),
        tr("Which kind of jump leads down, and which count is printed first?"),
        replace(COUNTING, is_ladder=lambda jump: not jump.is_ladder),
    ),
    Mistake(
        "compared-as-text",
        tr('Squares are compared as text, so that "6" comes after "14".'),
        tr("What type are the two halves of a pair when you compare them?"),
        replace(COUNTING, is_ladder=lambda jump: str(jump.end) > str(jump.start)),
    ),
    Mistake(
        "first-skipped",
        tr("The first pair is left out."),
        _WHERE_IT_STARTS,
        each_case_as(COUNTING, lambda case: case[1:]),
    ),
    Mistake(
        "last-skipped",
        tr("The last pair is left out."),
        tr("At which index does your loop stop?"),
        each_case_as(COUNTING, lambda case: case[:-1]),
    ),
]


def _taking(taken: Callable[[Sequence[Jump]], Iterable[tuple[Square, Square]]]) -> Model[Match]:
    return replace(RACE, game=lambda case: Game(dict(taken(case.jumps))))


NPTEL_2 = [
    Mistake(
        "starts-on-1",
        tr("The token starts on square 1, instead of off the board."),
        tr("Where does a first roll of 1 put the token?"),
        replace(RACE, game=lambda case: Game(dict(case.jumps), start=1)),
    ),
    Mistake(
        "exactly-100",
        tr("The token has to land on exactly 100 to win."),
        tr("In this version of the game, a roll that goes too far is not wasted."),
        replace(RACE, wins=lambda square: square == GOAL),
        replace(RACE, game=lambda case: Game(dict(case.jumps), finish="exact")),
    ),
    Mistake(
        "more-than-100",
        tr("The token has to get beyond 100 to win; 100 itself does not count."),
        tr("Look at the comparison that decides between Yes and No."),
        replace(RACE, wins=lambda square: square > GOAL),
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
        _WHERE_IT_STARTS,
        each_case_as(RACE, lambda case: case._replace(rolls=case.rolls[1:])),
    ),
]


def _finishing(finish: Finish) -> TakingTurns:
    return replace(TURNS, move=lambda game, *turn: game._replace(finish=finish).move(*turn))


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
        at = first_roll + TURNS.play(misread[-1]).turns
    return misread


def _with_old_jumps(old: Match, new: Match) -> Match:
    return new._replace(jumps=as_jumps(dict([*old.jumps, *new.jumps]).items()))


def _over_for_good(cases: Sequence[Match]) -> list[Match]:
    won = next(
        (n for n, case in enumerate(cases, 1) if TURNS.play(case).log[-1] == GOAL), len(cases)
    )
    return [*cases[:won], *(case._replace(rolls=()) for case in cases[won:])]


UVA_11459 = [
    Mistake(
        "plays-on",
        tr("The other players go on moving after someone has won."),
        tr("What happens to the rolls that come after the first token reaches 100?"),
        replace(TURNS, ends_game=lambda move: False),
    ),
    Mistake(
        "ladder-win",
        tr("A ladder that ends on 100 does not end the game."),
        tr("When do you look for a winner: before the jump or after it?"),
        replace(TURNS, ends_game=lambda move: move.landed >= GOAL),
    ),
    Mistake(
        "rolls-unread",
        tr("The rolls after a win are left unread, so they are taken for the next case."),
        tr("The game is over, but where in the input does the next case begin?"),
        Misread(TURNS, _leaving_rolls_unread),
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
        replace(TURNS, start=0),
    ),
    Mistake(
        "snake-to-1",
        tr("A snake that ends on square 1 is ignored."),
        tr("Which value stands for a square without a jump? Could a real jump have it too?"),
        each_case_as(
            TURNS, lambda case: case._replace(jumps=[j for j in case.jumps if j.end != 1])
        ),
    ),
    Mistake(
        "jumps-left-over",
        tr("The snakes and ladders of one case are still there in the next."),
        tr("What has to be emptied before each case?"),
        carrying_over(TURNS, _with_old_jumps),
    ),
    Mistake(
        "win-left-over",
        tr("After one game is won, no later game is played."),
        tr("What has to be set back before each case?"),
        Misread(TURNS, _over_for_good),
    ),
]
