"""What is particular to the four founding problems."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork import solve
from rollwork.checking.suite import suite
from rollwork.machines.gears import pole
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.controls import Action, RefusedError
from rollwork.problems.detection import read

GEARS = "00100000\n01000000\n00000000\n00000000\n1\n1 1\n"


def early_cases(problem_id):
    return [case for test in islice(suite(PROBLEMS[problem_id], 0), 300) for case in test.cases]


def captions(text):
    document = read(text)
    trace = document.problem.model.trace(document.cases[0])
    return [trace.at(step).caption for step in range(trace.steps + 1)]


def played(text, step, *action):
    document = read(text)
    case, step = document.problem.play(document.cases[0], step, Action(action[0], action[1:]))
    return document.with_case(0, case), step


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
    document = read(f"3 1 {moves}", PROBLEMS["zoj-1208"])
    _, top, front, _, x, y = document.problem.model.trace(document.cases[0]).at(len(moves)).cells
    assert f"top = {top}  front = {front}  x ={x:4}  y ={y:4}\nEnd" in document.output
    assert " \n" not in document.output


def test_captions():
    assert captions("1 6 N") == [
        "Invalid orientation: 1 and 6 are opposite faces, so the die is not rolled."
    ]
    assert captions("1 2 W")[1] == "Roll west: 3 comes to the top. Now at (-1, 0)."
    assert captions("00000000\n00100000\n00100010\n00000000\n1\n3 -1")[1] == (
        "Gear 3 turns anticlockwise. Gear 4 follows (S ≠ N); gear 2 stays (S = S)."
    )


def test_a_move_by_hand_replaces_the_later_steps_and_leaves_the_rest_of_the_text():
    assert played("Example\n1 2 www\n\n3 3 n", 1, "roll", 0) == ("Example\n1 2 W N\n\n3 3 n", 2)


def test_a_tooth_is_flipped_where_it_started():
    text, step = played(GEARS, 1, "flip", 1, 3)
    assert (text[:8], step) == ("00000000", 0)


@pytest.mark.parametrize(
    ("text", "step", "action"),
    [("1 6 N", 0, ("roll", 0))],
)
def test_senseless_actions_are_refused(text, step, action):
    with pytest.raises(RefusedError):
        played(text, step, *action)


def test_early_tests_cover_every_orientation_with_every_move():
    singles = {c for c in early_cases("zoj-1208") if len(c.moves) == 1}
    assert len({c for c in singles if c.top != c.front and c.top + c.front != 7}) == 24 * 4


def test_early_tests_cover_every_pattern_of_contacts_with_every_command():
    seen = {
        (tuple(pole(train[n], 2) != pole(train[n + 1], 6) for n in range(3)), commands[0])
        for train, commands in early_cases("boj-14891")
    }
    assert len(seen) == 8 * 8


def test_the_table_of_a_long_train_tells_of_the_gears_that_moved():
    document = read("9\n" + "00000000\n" * 7 + "00100000\n10000000\n1\n9 1\n")
    trace = document.problem.model.trace(document.cases[0])
    assert dict(zip(trace.columns, trace.at(1).cells, strict=True)) == {
        "Command": "9 1",
        "First turned": 8,
        "Last turned": 9,
        "Driven gear": "01000000",
        "Score": 0,
    }
