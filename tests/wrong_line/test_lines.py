"""Finding the line of a slip, however a solution keeps its state."""

import pytest

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from rollwork.wrong_line.own_states import own_trace
from tests.support import programs
from tests.support.followed_programs import LATE_EXCHANGE, LATE_JUMP, SEARCH, STYLES, findings
from tests.support.runners import program_runner


def _is_right(problem_id, source, text):
    problem = PROBLEMS[problem_id]
    return program_runner(problem, source).solve(text) == read_as(problem, text).output


def _lines(found):
    return [blame.line for blame in found.lines]


def _said(found):
    return " ".join([*(blame.sentence for blame in found.lines), *found.remarks])


@pytest.mark.parametrize("name", STYLES)
def test_a_slip_is_among_the_lines_or_none_is_named(name):
    style = STYLES[name]
    assert _is_right(style.problem, style.source, style.failing)
    assert not _is_right(style.problem, style.slipped, style.failing)
    found = findings(style.problem, style.slipped, style.failing)
    assert style.line in _lines(found) or _said(found).startswith("No line stands out")


@pytest.mark.parametrize("name", STYLES)
def test_without_the_slip_no_step_is_called_wrong(name):
    style = STYLES[name]
    assert _said(findings(style.problem, style.source, style.failing)) == ""


def test_the_bug_is_shown_on_six_different_faces_at_the_moment_of_the_wrong_store():
    style = STYLES["six names, moved one at a time"]
    found = findings(style.problem, style.slipped, "0 0 0 0 0 1\nEE\n")
    showing, document = found.showing, read_as(PROBLEMS[style.problem], found.showing.input)
    assert len(set(document.cases[0].die)) == 6
    assert (showing.recording.lines[showing.moment].number, showing.variable) == (12, "d")
    _, step = showing.places[showing.moment]
    right = document.problem.model.trace(document.cases[0]).at(step).scene.die
    assert own_trace(document, 0, showing.states).at(step).scene.die != right
    assert found.lines[0].sentence.startswith("Line 12 stores a wrong value: on a move")


def test_a_wrong_store_is_followed_back_to_its_table():
    style = STYLES["an object with strings in a dict, rolled by a loop on one line"]
    found = findings(style.problem, style.slipped, style.failing)
    assert found.lines[0].sentence.startswith("Check `RINGS['E']` on line 1: on a move east")


def test_the_row_of_a_table_is_named_and_not_its_first_line():
    source = """WAYS = {
    "N": [1, 5, 2, 3, 0, 4],
    "S": [4, 0, 2, 3, 5, 1],
    "E": [3, 1, 0, 5, 2, 4],
    "W": [2, 1, 5, 0, 4, 3],
}
die = input().split()
for move in input():
    die = [die[at] for at in WAYS[move]]
print(die[0])
"""
    assert _lines(findings("aoj-itp1-11-a", source, "1 2 3 4 5 6\nES\n"))[0] == 4


@pytest.mark.parametrize(
    ("problem_id", "source", "text"),
    [
        ("nptel-snakes-2", LATE_JUMP, "3:40, 42:10, 11:70\n3, 2, 1\n"),
        ("boj-14499", LATE_EXCHANGE, "2 3 0 0 6\n0 7 2\n4 5 6\n1 1 4 2 2 3\n"),
    ],
    ids=["jump", "exchange"],
)
def test_a_valid_order_of_updates_is_not_called_wrong(problem_id, source, text):
    assert "should" not in _said(findings(problem_id, source, text))


def test_a_first_step_taken_before_the_loop_is_not_called_wrong():
    source = (
        programs.correct("boj-23288")
        .replace("6, 3, 5", "6, 3, 2")
        .replace(
            "r = c = heading = total = 0",
            "r, c, heading = 0, 1, 0\ntotal = grid[0][1] * size(0, 1)",
        )
        .replace("range(k)", "range(k - 1)")
    )
    assert "should" not in _said(findings("boj-23288", source, "2 2 3\n1 4\n1 5\n"))


def test_where_the_state_is_right_the_line_that_works_out_the_answer_is_named():
    source = programs.with_mistake("boj-14891", "weights")
    found = findings("boj-14891", source, "00000000\n00000000\n00000001\n00000000\n1\n3 1\n")
    assert source.splitlines()[found.lines[0].line - 1] not in programs.correct("boj-14891")
    assert "No step was seen to leave a wrong value in `gears`." in found.remarks


def test_a_loop_that_ends_early_is_named():
    source = programs.correct("aoj-itp1-11-a").replace(".strip()", "[:-1]")
    first = findings("aoj-itp1-11-a", source, "1 2 3 4 5 6\nNE\n").lines[0]
    assert first.line == 3
    assert "the loop ends with 1 step to go" in first.sentence


@pytest.mark.parametrize(
    ("slip", "line", "words"),
    [
        (("(1, 7)", "(1, 6)"), 5, "a 6 from square 1 leads to 7, but the search does not go there"),
        (("end <= 100", "end < 100"), 7, "leads to 100, but the search does not go there"),
    ],
)
def test_a_search_is_judged_roll_by_roll(slip, line, words):
    found = findings("boj-16928", SEARCH.replace(*slip), "1 1\n2 3\n5 4\n")
    assert line in _lines(found)
    assert words in _said(found)


def test_a_turn_that_gives_no_rotation_of_the_die_is_named():
    source = """die, other = input().split(), input().split()
def spin(d):
    d[1], d[2], d[4], d[3] = d[2], d[4], d[3], d[1]
def tip(d):
    d[0], d[1], d[5], d[4] = d[1], d[5], d[0], d[4]
seen = False
for turn in "sssstsssstsssstssss" + "stsssstt" + "ssss":
    spin(die) if turn == "s" else tip(die)
    seen = seen or die == other
print("Yes" if seen else "No")
"""
    first = findings("aoj-itp1-11-c", source, "1 2 3 4 5 6\n6 2 4 3 5 1\n").lines[0]
    assert first.line == 5
    assert "which no turn of the die gives" in first.sentence


def test_a_line_that_writes_in_a_rarer_way_is_not_denied():
    source = "import sys\nsys.stdout.writelines(input().split(',')[99:])\n"
    assert "no line of it writes" not in _said(findings("nptel-snakes-1", source, "2:1\n"))


def test_a_program_with_no_output_line_is_told_so():
    found = findings("nptel-snakes-1", "pairs = input().split(',')\n", "2:1\n")
    assert _said(found) == "It prints nothing: no line of it writes any output."


def test_a_loop_that_repeats_itself_is_named_and_one_that_is_only_slow_is_not():
    source = "die = input().split()\nn = 0\nwhile n < 10**9:\n    n += {}\nprint(die[0])\n"
    stuck, slow = (
        findings("aoj-itp1-11-a", source.format(n), "1 2 3 4 5 6\nN\n", "time-limit")
        for n in (0, 1)
    )
    assert {3, 4} & set(_lines(stuck))
    assert _said(slow) == ""


@pytest.mark.parametrize(
    ("name", "near"), [("x-as-column", [1]), ("cell-not-cleared", range(12, 16))]
)
def test_a_right_table_is_not_blamed_for_looking_unusual(name, near):
    program = next(each for each in programs.mistaken("boj-14499") if each.name == name)
    assert _lines(findings("boj-14499", program.source, program.smallest))[0] in near


def test_the_line_that_works_a_value_out_comes_before_the_one_that_prints_it():
    source = """pairs = [pair.split(":") for pair in input().split(", ")]
snakes = sum(end < start for start, end in pairs)
print(snakes, len(pairs) - snakes)
"""
    assert _lines(findings("nptel-snakes-1", source, "10:2\n"))[0] == 2


def test_a_recursive_search_that_is_cut_short_is_not_said_to_miss_a_roll():
    source = """\
jumps, best, on_route = [0] * 101, [30] * 101, [False] * 101
for _ in range(sum(map(int, input().split()))):
    start, end = map(int, input().split())
    jumps[start] = end
def go(square, rolls):
    if rolls > 17 or rolls > best[square]:
        return
    if square > 93:
        best[100] = min(best[100], rolls + 1)
        return
    for roll in range(1, 7):
        to = square + roll
        if not on_route[to]:
            end = jumps[to] or to
            best[to], best[end] = min(best[to], rolls + 1), min(best[end], rolls + 1)
            on_route[to] = on_route[end] = True
            go(end, rolls + 1)
            on_route[to] = on_route[end] = False
go(1, 0)
print(best[100])
"""
    found = findings("boj-16928", source, "1 1\n2 3\n5 4\n")
    assert found.showing
    assert "does not go there" not in _said(found)


def test_an_edit_that_mends_a_single_run_gives_no_more_than_a_hint():
    source = """\
a, b = input().split(), input().split()
same = False
orders = {"N": (1, 5, 2, 3, 0, 4), "E": (3, 1, 0, 5, 4, 2)}
for turn in "NNNNE" * 4 + "NE" + "NNNNEE" * 2:
    a = [a[i] for i in orders[turn]]
    same = same or a == b
same = same and a.count("0") < 6
print("Yes" if same else "No")
"""
    found = findings("aoj-itp1-11-c", source, "0 0 0 0 0 0\n0 0 0 0 0 0\n")
    assert found.lines
    assert "only as a hint" in _said(found)
