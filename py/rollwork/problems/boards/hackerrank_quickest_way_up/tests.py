"""Tests for The Quickest Way Up, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from random import Random

from rollwork.machines.board import GOAL, Jump
from rollwork.problems.boards.hackerrank_quickest_way_up.format import MOST_CASES
from rollwork.problems.boards.kit.two_list_tests import (
    edge_boards,
    random_board,
    simpler_boards,
    wall,
)
from rollwork.problems.boards.lines import START
from rollwork.problems.boards.two_lists import Board, board_of
from rollwork.problems.kit import Generator, up_to


def _hackerrank_edge_cases() -> Iterator[Sequence[Board]]:
    yield from edge_boards()
    to_the_goal, closed = board_of([(2, GOAL), (4, 3)]), board_of([(2, 3), *wall(94, 6)])
    yield [to_the_goal]
    yield [board_of([(99, GOAL), (3, 2)])]
    yield [closed]
    yield [board_of([(2, 3), (4, START)])]
    yield [board_of([(13, 16), (7, START)])]
    yield [board_of([(20, GOAL), *wall(11, 6)])]
    # Whatever is left over from one case changes the answer to the next.
    yield [to_the_goal, board_of([(5, 6), (8, 7)])]
    yield [closed, board_of([(5, 6), (8, 7)])]


def _hackerrank_board(rng: Random, size: float) -> Board:
    ladders, snakes = map(list, random_board(rng, size))
    for jumps, end in (ladders, GOAL), (snakes, START):
        if rng.random() < 0.2:
            jumps[-1] = Jump(jumps[-1].start, end)
    return Board(ladders, snakes)


GENERATOR = Generator(
    _hackerrank_edge_cases, up_to(MOST_CASES, _hackerrank_board), simpler_boards, full_size_tests=5
)
