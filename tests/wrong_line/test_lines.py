"""Walking through a Python solution's run, and finding the line at which its state goes wrong."""

import json
import re
from itertools import groupby
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.checking.runner import Outcome
from rollwork.checking.walkthrough import walk_through
from rollwork.cli.host import local_host
from rollwork.drawing.stage import Shot, draw_comparison
from rollwork.languages.base import Solution
from rollwork.languages.python import LANGUAGE
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from rollwork.problems.kits import KITS
from rollwork.wrong_line.finder import MOST_LINES, find_lines
from rollwork.wrong_line.own_states import own_trace
from rollwork.wrong_line.state_parts import COLUMN, parts_of
from tests.support import programs
from tests.support.followed_programs import LATE_EXCHANGE, LATE_JUMP, STYLES
from tests.support.runners import program_runner, wait_for


def walked(problem_id, source, text, verdict="wrong-answer"):
    kit = KITS[problem_id]
    with local_host(kit.problem.judge) as host:
        solution = Solution(kit.problem, source, "a.py")
        recorder = wait_for(LANGUAGE.recorder(solution, LANGUAGE.command(solution, host), host))
        found = wait_for(find_lines(kit, recorder, text, verdict, lambda _, output: output))
        crash = Outcome("") if verdict == "runtime-error" else None
        walk = wait_for(walk_through(recorder, text, found.showing, crash))
    line, finding = found.lines[0] if found.lines else (None, next(iter(found.remarks), None))
    states = found.showing.states if found.showing else ""
    return walk and SimpleNamespace(
        **walk._asdict(), line=line, finding=finding, states=states, moment=walk.first
    )


def slipped(style):
    assert style.source.count(style.slip[0]) == 1
    return style.source.replace(*style.slip)


def is_right(problem_id, source, text):
    problem = PROBLEMS[problem_id]
    return program_runner(problem, source).solve(text) == read_as(problem, text).output


@pytest.mark.parametrize("name", STYLES)
def test_a_slip_is_traced_to_its_line(name):
    style = STYLES[name]
    assert not is_right(style.problem, slipped(style), style.failing)
    walk = walked(style.problem, slipped(style), style.failing)
    assert (walk.line, walk.finding) == (style.line, style.finding)
    document, moment = read_as(PROBLEMS[style.problem], style.failing), walk.moments[walk.moment]
    right = document.problem.model.trace(document.cases[moment.case])
    own = own_trace(document, moment.case, walk.states)
    assert own.at(moment.step).scene != right.at(moment.step).scene


@pytest.mark.parametrize("name", STYLES)
def test_without_the_slip_no_line_is_blamed(name):
    style = STYLES[name]
    assert is_right(style.problem, style.source, style.failing)
    assert walked(style.problem, style.source, style.failing).line is None


@pytest.mark.parametrize(
    ("problem_id", "source", "text"),
    [
        ("nptel-snakes-2", LATE_JUMP, "3:40, 42:10, 11:70\n3, 2, 1\n"),
        ("boj-14499", LATE_EXCHANGE, "2 3 0 0 6\n0 7 2\n4 5 6\n1 1 4 2 2 3\n"),
    ],
    ids=["jump", "exchange"],
)
def test_a_valid_order_of_updates_is_not_blamed_for_another_fault(problem_id, source, text):
    assert walked(problem_id, source, text).line is None


def test_a_first_step_taken_before_the_loop_is_not_blamed():
    source = (
        programs.correct("boj-23288")
        .replace("6, 3, 5", "6, 3, 2")
        .replace(
            "r = c = heading = total = 0",
            "r, c, heading = 0, 1, 0\ntotal = grid[0][1] * size(0, 1)",
        )
        .replace("range(k)", "range(k - 1)")
    )
    assert walked("boj-23288", source, "2 2 3\n1 4\n1 5\n").line is None


_SEARCH = """jumps = dict(map(int, input().split()) for _ in range(sum(map(int, input().split()))))
dist, waiting = [-1, 0] + [-1] * 99, [1]
while waiting:
    at = waiting.pop(0)
    for roll in range(1, 7):
        end = jumps.get(at + roll, at + roll)
        if end <= 100 and dist[end] < 0:
            dist[end] = dist[at] + 1
            waiting.append(end)
print(dist[100])
"""


def _marks(right, own):
    svg = draw_comparison(Shot(right.scene, None), Shot(own.scene, None), ("right", "wrong"))
    return re.findall(r'data-differs="([^"]*)"', svg), svg


@pytest.mark.parametrize(
    ("slip", "text", "square", "rolls"),
    [
        (("pop(0)", "pop()"), "1 1\n2 10\n4 3\n", 14, 2),
        (("(1, 7)", "(1, 6)"), "1 1\n2 3\n5 4\n", 7, 1),
    ],
)
def test_a_search_is_blamed_and_shown_at_its_earliest_wrong_entry(slip, text, square, rolls):
    walk = walked("boj-16928", _SEARCH.replace(*slip), text)
    assert f"`dist` has square {square} at {rolls + 1} rolls; it takes {rolls}." in walk.finding
    assert walk.moments[walk.moment].step == rolls
    document = read_as(PROBLEMS["boj-16928"], text)
    right, own = (
        document.problem.model.trace(document.cases[0]),
        own_trace(document, 0, walk.states),
    )
    marks, svg = _marks(right.at(rolls), own.at(rolls))
    assert marks == [f"distance {square}"]
    assert f'data-at="{square}" data-distance="{rolls + 1}"' in svg
    assert "queue" not in svg.lower()
    assert not _marks(right.at(rolls - 1), own.at(rolls - 1))[0]


def test_a_right_entry_that_is_overwritten_is_blamed_and_drawn_as_the_table_holds_it():
    source = _SEARCH.replace("end <= 100 and dist[end]", "at + roll <= 100 and dist[at + roll]")
    source = source.replace("dist[end] =", f"dist[at + roll] = dist[at] + 1\n{' ' * 12}dist[end] =")
    walk = walked("boj-16928", source, "1 4\n26 27\n43 2\n89 3\n91 90\n95 94\n")
    assert walk.line == 9
    assert "`dist` has square 94 at 17 rolls; it takes 16." in walk.finding
    table = json.loads(walk.states)[1][0]
    assert (table["90"], table["2"]) == (16, 7)


def test_a_total_that_is_set_and_not_added_to_is_blamed():
    source = programs.correct("boj-23288").replace("total +=", "total =")
    walk = walked("boj-23288", source, "2 2 2\n1 2\n3 4\n")
    assert "total =" in source.splitlines()[walk.line - 1]
    assert "`total` is 4; it should be 6." in walk.finding


def test_a_die_off_its_map_is_not_drawn_on_it():
    document = read_as(PROBLEMS["boj-14499"], "1 1 0 0 1\n0\n1\n")
    right = document.problem.model.trace(document.cases[0]).at(1)
    own = own_trace(document, 0, json.dumps([0, [{}, {COLUMN.id: 1}]])).at(1)
    _, svg = _marks(right, own)
    assert svg.count(">col 0<") == 1
    assert ">?<" in svg


def test_a_reading_that_the_solution_has_no_variable_for_is_not_marked():
    document = read_as(PROBLEMS["boj-14499"], "1 2 0 0 1\n0 5\n1\n")
    right = document.problem.model.trace(document.cases[0]).at(1)
    face = next(part for part in parts_of(right) if part.which == "north")
    marks, _ = _marks(right, own_trace(document, 0, json.dumps([0, [{}, {face.id: 9}]])).at(1))
    assert marks
    assert "fact" not in marks


def test_a_state_that_is_right_to_the_end_leaves_the_answer_to_blame():
    source = programs.with_mistake("boj-14891", "weights")
    walk = walked("boj-14891", source, "00000000\n00000000\n00000001\n00000000\n1\n3 1\n")
    assert walk.line is None
    assert walk.finding.startswith("The state in `gears` is right to the end")


def test_a_loop_that_ends_early_is_blamed():
    source = programs.correct("aoj-itp1-11-a").replace(".strip()", "[:-1]")
    walk = walked("aoj-itp1-11-a", source, "1 2 3 4 5 6\nNE\n")
    assert walk.finding == (
        "The loop at line 3 ends with 1 step to go. `faces` has 2 on top; it should have 4."
    )


def test_where_nothing_follows_the_state_there_is_only_stepping():
    source = "a = input()\nif not a:\n    a = 0\nprint(len(a))\n"
    walk = walked("aoj-itp1-11-a", source, "1 2 3 4 5 6\nN\n")
    assert (walk.finding, walk.line, walk.states, walk.never_run) == (None, None, "", {3})
    assert [(m.line, walk.prints[: m.printed]) for m in walk.moments] == [
        (1, ""),
        (2, ""),
        (4, "11\n"),
    ]
    assert dict(walk.moments[0].variables) == {"a": "'1 2 3 4 5 6'"}


def test_each_moment_has_the_right_machines_case_and_step():
    source = STYLES["three faces, and many cases"].source
    walk = walked("uva-10409", source, "2\nnorth\neast\n1\nwest\n0\n")
    places = [(moment.case, moment.step) for moment in walk.moments]
    assert [place for place, _ in groupby(places)] == [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1)]
    assert [(m.case, m.step) for m in walk.moments if m.line == 9] == [(0, 2), (1, 1)]


def test_an_endless_run_is_cut_and_no_line_is_said_never_to_run():
    walk = walked(
        "aoj-itp1-11-a", "n = 0\nwhile 1:\n    n += 1\nn\n", "1 2 3 4 5 6\n", "time-limit"
    )
    assert (walk.is_cut, len(walk.moments), walk.never_run) == (True, MOST_LINES, set())


def test_comparing_two_walks_writes_out_no_variable(monkeypatch):
    one, other = (walked("boj-16928", _SEARCH, "1 1\n2 3\n5 4\n") for _ in range(2))
    monkeypatch.delattr("rollwork.checking.recording.written")
    assert one != other


def test_a_crash_is_shown_first():
    walk = walked("aoj-itp1-11-a", "a = 1\na.b\nprint(a)\n", "1 2 3 4 5 6\n", "runtime-error")
    assert walk.moments[walk.moment].line == 2


_NUMBERS = st.integers(-3, 120) | st.integers()
_ANYTHING = st.recursive(
    _NUMBERS | st.sampled_from([None, True, 1.5, "N", "", "01100101", "<b>"]), st.lists
)


@given(st.sampled_from(list(PROBLEMS.values())), st.data())
def test_any_states_from_a_link_are_drawn_or_refused(problem, data):
    document = read_as(problem, problem.examples[0].text)
    right = problem.model.trace(document.cases[0])
    ids = st.sampled_from(
        [*(part.id for part in parts_of(right.at(0))), "1", "7", "wrong", "since"]
    )
    steps = st.lists(st.dictionaries(ids, _NUMBERS | _ANYTHING), min_size=1, max_size=3)
    states = data.draw(st.tuples(st.just(0), steps).map(json.dumps))
    for step in range(own.steps + 1) if (own := own_trace(document, 0, states)) else ():
        shots = (Shot(trace.at(min(step, trace.steps)).scene, None) for trace in (right, own))
        assert "<b>" not in draw_comparison(*shots, ("right", "wrong"))


@pytest.mark.parametrize(
    "states", ["", "7", "[0]", "[0, []]", "[0, [3]]", "[1, [{}]]", "[" * 10**5], ids=len
)
def test_damaged_states_give_no_trace(states):
    assert own_trace(read_as(PROBLEMS["aoj-itp1-11-a"], "1 2 3 4 5 6\nN\n"), 0, states) is None
