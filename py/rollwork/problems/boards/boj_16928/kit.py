"""What checking a solution to Baekjoon 16928 needs."""

from random import Random

from rollwork.problems.boards.boj_16928 import MODEL, PROBLEM
from rollwork.problems.boards.kit.jumps import many_ladders
from rollwork.problems.boards.kit.routes import fewest
from rollwork.problems.boards.kit.search_mistakes import in_two_lists
from rollwork.problems.boards.kit.traits import ANY_BOARD, LISTS, of_a_search, of_cases
from rollwork.problems.boards.kit.two_list_tests import edge_boards, random_board, simpler_boards
from rollwork.problems.boards.lines import write_jumps
from rollwork.problems.boards.two_lists import Board
from rollwork.problems.kit import CheckKit, Generator, up_to


def _board_with_a_route(rng: Random, size: float) -> Board:
    while True:
        if fewest((board := random_board(rng, size)).game()):
            return board


GENERATOR = Generator(edge_boards, up_to(1, _board_with_a_route), simpler_boards)

TRAITS = [*of_a_search(Board.game, ANY_BOARD), *of_cases(LISTS)]

MISTAKES = in_two_lists(MODEL)

KIT = CheckKit(
    PROBLEM,
    GENERATOR,
    MISTAKES,
    TRAITS,
    growing=lambda n: f"{n} 1\n{write_jumps(many_ladders(n))}99 2\n",
)
