"""Input as people bring it, and the errors and notes that it earns."""

import pickle

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import rollwork
from rollwork import InputError, detect, solve
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.detection import read
from rollwork.reading.decoding import decode
from tests.support.robustness import exercise

GEARS = "00100000\n01000000\n00000000\n00000000\n"


def error_of(text, problem=None):
    with pytest.raises(InputError) as caught:
        solve(text, problem)
    return caught.value


@pytest.mark.parametrize(
    ("untidy", "clean"),
    [
        ("1 2 wwwn", "1 2 W W W N"),
        ("1  2\tW w  WN", "1 2 W W W N"),
        ("{ 6 : 14 ,22:7, }", "6:14, 22:7"),
        ("６：１４，２２：７、\n\n６，３", "6:14, 22:7\n6, 3"),
        ("6:14,\n22:7,\n6,\n3", "6:14, 22:7\n6, 3"),
        ("{\n6:14,\n22:7\n}", "6:14, 22:7"),
        ("6:14, 22:7\n[6, 3]", "6:14, 22:7\n6, 3"),
        ("Input: board = [[-1,-1],\n [-1,3]]", "[[-1,-1],[-1,3]]"),
        ("**Sample Input 1:**\nCopy\n~~~\n1 2 N\n~~~\n\x1a", "1 2 N"),
        (GEARS + "1\n1 \u20131", GEARS + "1\n1 -1"),
    ],
)
def test_untidy_input_reads_as_the_clean_one(untidy, clean):
    assert read(untidy).problem.format.write(read(untidy).cases) == clean + "\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"]
)
def test_files_in_any_usual_encoding(encoding):
    text = f"예제 입력 1 복사\r\n{GEARS}1\r\n1 1\r\n"
    assert decode(text.encode(encoding)) == text


def test_a_no_break_space_saved_by_windows():
    assert decode(b"1\xa02 N") == "1\u00a02 N"


def test_bytes_that_are_no_text_are_placed():
    with pytest.raises(InputError, match="line 2, column 3: this is not text"):
        decode(b"1 2 N\n1 \x00\xff\n1 2 N N\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GEARS + "1\n5 1", "line 6, column 1: there is no gear 5; gears are numbered 1 to 4"),
        (GEARS + "1\n1 0", 'line 6, column 3: found "0"; expected a direction'),
        (GEARS + "999999999999\n1 1", "line 5, column 1: this announces 999,999,999,999 commands"),
        ("0010000\n" + GEARS[9:] + "1\n1 1", "line 1, column 1: found 7 digits; expected a gear"),
        ("O0100000\n" + GEARS[9:] + "1\n1 1", 'line 1, column 1: found "O"; expected a gear'),
        ("1 2 W X N", 'line 1, column 7: found "X"; expected a move: N, S, E or W'),
        ("l 2 W W N\n1 2 N", 'line 1, column 1: found "l"; expected the top face'),
        ("W W N\n1 2 N", 'line 1, column 1: found "W"; expected the top face'),
        ("1 7 N", "line 1, column 3: there is no face 7"),
        ("\r\n\r\n \u200b１ 2 N?", 'line 3, column 8: found "?"'),
        ("6:14 22:7", 'line 1, column 6: found "22"; expected a comma'),
        ("6;14, 22:7", 'line 1, column 1: found "6;14"; expected two squares with a colon'),
        ("1\nnoth\n0", 'line 2, column 1: found "noth"; expected a direction'),
        ("Sample Input 1", "line 1, column 1: found a heading and no data"),
        ("{6:14", "line 1, column 6: the line ends here; expected a closing }"),
        ("6:14\nx, 3", 'line 2, column 1: found "x"; expected a roll'),
        ("6:14\n3,,3", 'line 2, column 3: found ","; expected a roll'),
        (GEARS + "1\n1 \u00ad1", 'line 6, column 3: found "<U+00AD>1"'),
        ("6:14\n6\n3\n4", "line 2, column 2: the line ends here; expected a comma, as the list"),
        ("6:14\n22:7", "line 1, column 5: the line ends here; expected a comma, as the list"),
        ("1 2 3 4 5 6\nNE\nSW", "line 3, column 1: the rolls go on here"),
        ("hello", 'line 1, column 1: found "hello"; expected the first line of a judge'),
        ("1 2 N\x1b", 'line 1, column 6: found "<U+001B>"'),
        (" \n", "line 1, column 1: the input is empty"),
    ],
)
def test_errors_name_the_place_and_the_cause(text, message):
    assert str(error_of(text)).startswith(message)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("1 2" + " N" * 40, "the number of moves is 40; the judge's limit is 1 to 35"),
        (GEARS + "500\n" + "1 1\n" * 500, "the number of commands is 500; the judge's limit is"),
        ("6:14\n7", "a roll is 7; the judge's limit is 1 to 6"),
        (GEARS + "1\n1 1\n2 1\n3 1", "ignored 2 lines"),
        ("Sample Input 1\n1 2 N", 'skipped the heading "Sample Input 1"'),
        ("6:14, 6:20", "two jumps start on 6"),
        ("6:6", "6:6 leads nowhere"),
        ("6:14, 14:20", "a jump ends on 14"),
        ("1:100\n1, 1", "the game is won before this roll"),
        ("6:140", "a square is 140"),
    ],
)
def test_input_that_the_judge_would_not_send_is_solved_with_a_note(text, note):
    (only,) = read(text).notes
    assert only.message.startswith(note)


def test_what_the_nptel_statement_leaves_open_follows_the_published_solution():
    assert solve("6:6, 7:9") == "1 1"
    assert solve("5:9, 5:2") == "1 0"
    assert solve("1:5, 1:99\n1, 1") == "Yes"
    assert solve("1:5, 5:100\n1") == "No"
    assert solve("1:100, 101:3\n1, 1") == "No"


def test_stand_in_counts_earn_no_note():
    assert read("1 2 N\n" * 200).notes == []
    assert read(", ".join(f"{n}:{n + 50}" for n in range(1, 41))).notes == []


def test_left_over_lines_never_help_detection():
    assert error_of("6:14\nrolls").line == 2
    assert solve("6:14\nrolls", "nptel-snakes-1") == "0 1"


def test_input_that_fits_several_problems_names_them():
    with pytest.raises(InputError, match="zoj-1208, boj-16928"):
        detect("1 1\n1 5\n6 3\n")


def test_input_over_ten_megabytes_is_refused():
    assert "10 MB" in error_of("1 2 N\n" * 2_000_000).message
    assert "10 MB" in error_of("\u3000" * 4_000_000).message


@pytest.mark.parametrize("text", ["1 2 N " + "x" * 9999, "9" * 9999, "6:" + "7" * 9999])
def test_messages_quote_little(text):
    assert len(error_of(text).message) < 120


def test_the_public_names():
    assert rollwork.__all__ == ["InputError", "detect", "solve"]
    error = pickle.loads(pickle.dumps(error_of("1 2 N\n1 2 ?")))
    assert isinstance(error, ValueError)
    assert (error.line, error.column) == (2, 5)
    with pytest.raises(ValueError, match="there is no problem 'zoj'"):
        solve("1 2 N", "zoj")


@given(
    st.text() | st.text("0123456 \n\r,:-NSEW[]{}\u200b１"),
    st.sampled_from([None, *PROBLEMS.values()]),
)
@example("\ud800", None)
def test_any_text_gives_an_answer_or_an_input_error(text, problem):
    exercise(text, problem)
