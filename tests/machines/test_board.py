import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.machines.board import FACES, FINISHES, Game, row_and_column


@pytest.mark.parametrize(("finish", "end"), [("overshoot", 103), ("exact", 98), ("bounce", 40)])
def test_a_roll_past_the_goal(finish, end):
    assert Game({97: 40, 98: 5}, finish=finish).move(98, 5).end == end


def test_one_jump_per_move():
    assert Game({3: 10, 10: 50}).move(0, 3).end == 10


def test_rows_zigzag():
    assert [row_and_column(n, 10) for n in (1, 10, 11, 100)] == [(0, 0), (0, 9), (1, 9), (9, 0)]


@given(st.dictionaries(st.integers(1, 29), st.integers(1, 30)), st.sampled_from(FINISHES))
def test_the_best_route_is_a_real_game_and_none_is_shorter(jumps, finish):
    game = Game(jumps, 0, 30, finish)
    reached, rolls = {0}, 0
    while max(reached) < 30 and rolls <= 30:
        reached = {game.move(square, roll).end for square in reached for roll in FACES}
        rolls += 1
    route = game.best_route()
    if max(reached) < 30:
        assert route is None
    else:
        assert len(route) == rolls
        assert game.play(move.roll for move in route) == route
