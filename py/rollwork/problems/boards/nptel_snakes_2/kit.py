"""What checking a solution to NPTEL II needs."""

from rollwork.machines.board import GOAL, Game, Match, Move
from rollwork.problems.boards.kit.jumps import many_ladders
from rollwork.problems.boards.kit.traits import MOVES, BoardTests, of_cases, of_parts
from rollwork.problems.boards.nptel import write_board
from rollwork.problems.boards.nptel_snakes_2 import PROBLEM
from rollwork.problems.boards.nptel_snakes_2.mistakes import MISTAKES
from rollwork.problems.boards.nptel_snakes_2.starters import STARTERS
from rollwork.problems.boards.nptel_snakes_2.tests import GENERATOR
from rollwork.problems.kit import CheckKit, random_numbers
from rollwork.sentences import tr


def _moves_of_one(case: Match) -> list[Move]:
    return Game(dict(case.jumps)).play(case.rolls)


_RACE: BoardTests[Match] = {
    tr("the rolls run out before a win"): lambda case: _moves_of_one(case)[-1].end < GOAL,
}
TRAITS = [*of_parts(_moves_of_one, MOVES), *of_cases(_RACE)]

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    STARTERS,
    growing=lambda n: write_board(many_ladders(20)) + random_numbers(n, 1, 6, ", "),
)
