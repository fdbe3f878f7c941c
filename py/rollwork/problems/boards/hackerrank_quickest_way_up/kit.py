"""What checking a solution to The Quickest Way Up needs."""

from rollwork.problems.boards.hackerrank_quickest_way_up import PROBLEM
from rollwork.problems.boards.hackerrank_quickest_way_up.mistakes import MISTAKES
from rollwork.problems.boards.hackerrank_quickest_way_up.tests import GENERATOR
from rollwork.problems.boards.kit.traits import (
    LISTS,
    OPEN_BOARD,
    SECOND_CASE,
    of_a_search,
    of_cases,
)
from rollwork.problems.boards.two_lists import Board
from rollwork.problems.kit import CheckKit, Trait, many_cases

TRAITS: list[Trait[Board]] = [
    *of_a_search(Board.game, OPEN_BOARD),
    *of_cases(LISTS),
    Trait(SECOND_CASE, lambda cases: len(cases) > 1),
]

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    growing=lambda n: PROBLEM.format.write(many_cases(GENERATOR, 0.5, 1) * (n // 100)),
)
