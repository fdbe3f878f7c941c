"""What is particular to Roll the Die!"""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork import solve
from rollwork.problems.controls import RefusedError
from rollwork.problems.dice.zoj_1208.model import CLOSING, MODEL, OPENING, Walk
from tests.support.problems import early_cases, played, read, steps

ZOJ = "zoj-1208"
faces = st.integers(1, 6)


def test_the_die_report_to_the_byte():
    assert solve("1 2 W W W N\n1 6 S\n") == (
        "Problem 2 by team x\n\n"
        "Initial orientation:             top = 1  front = 2\n"
        "Moves: W W W N\n"
        "Final orientation and position:  top = 2  front = 3  x =  -3  y =   1\n\n"
        "Invalid initial orientation:     top = 1  front = 6\n"
        "End of problem 2 by team x\n"
    )


@given(st.text("NSEW", max_size=50))
def test_the_table_driven_answer_is_the_last_step(moves):
    output = read(ZOJ, f"3 1 {moves}").output
    die, x, y = steps(ZOJ, f"3 1 {moves}")[-1].state.values()
    assert f"top = {die.top}  front = {die.south}  x ={x:4}  y ={y:4}\nEnd" in output
    assert " \n" not in output


@given(faces, faces, st.text("NSEW"), st.tuples(st.integers(), st.integers()))
def test_the_fast_answer_is_that_of_the_rules(top, front, moves, origin):
    walk = Walk(top, front, moves, origin)
    assert MODEL.output([walk]) == OPENING + MODEL.answer(walk) + CLOSING


def test_captions_tell_of_the_roll_or_of_why_there_is_none():
    assert [step.caption for step in steps(ZOJ, "1 6 N")] == [
        "1 and 6 are opposite faces. The orientation is invalid, so the die is not rolled."
    ]
    assert steps(ZOJ, "1 2 W")[1].caption == "Roll west: 3 comes to the top. Now at (-1, 0)."


def test_a_move_by_hand_replaces_the_later_steps_and_leaves_the_rest_of_the_text():
    assert played(ZOJ, "Example\n1 2 www\n\n3 3 n", 1, "roll", 0) == "Example\n1 2 W N\n\n3 3 n"


def test_an_impossible_die_cannot_be_rolled_by_hand():
    with pytest.raises(RefusedError, match="opposite faces"):
        played(ZOJ, "1 6 N", 0, "roll", 0)


def test_early_tests_cover_every_orientation_with_every_move():
    singles = {c for c in early_cases("zoj-1208") if len(c.moves) == 1}
    assert len({c for c in singles if c.top != c.front and c.top + c.front != 7}) == 24 * 4
