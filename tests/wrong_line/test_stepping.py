"""Walking through a solution's run."""

from itertools import groupby

from rollwork.checking.runner import Outcome
from rollwork.checking.walkthrough import walk_through
from rollwork.wrong_line.finder import MOST_LINES
from tests.support.followed_programs import SEARCH, STYLES, watched
from tests.support.runners import wait_for


def walked(problem_id, source, text, verdict="wrong-answer"):
    recorder, found = watched(problem_id, source, text, verdict)
    crash = Outcome("") if verdict == "runtime-error" else None
    return wait_for(walk_through(recorder, text, found.showing, crash))


def test_each_moment_has_its_line_variables_and_prints():
    source = "a = input()\nif not a:\n    a = 0\nprint(len(a))\n"
    walk = walked("aoj-itp1-11-a", source, "1 2 3 4 5 6\nN\n")
    assert walk.never_run == {3}
    assert [(m.line, walk.prints[: m.printed]) for m in walk.moments] == [
        (1, ""),
        (2, ""),
        (4, "11\n"),
    ]
    assert dict(walk.moments[0].variables) == {"a": "'1 2 3 4 5 6'"}


def test_each_moment_has_the_right_machines_case_and_step():
    source = STYLES["three faces, and many cases"].slipped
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
    one, other = (walked("boj-16928", SEARCH, "1 1\n2 3\n5 4\n") for _ in range(2))
    monkeypatch.delattr("rollwork.checking.recording.written")
    assert one != other


def test_a_crash_is_shown_first():
    walk = walked("aoj-itp1-11-a", "a = 1\na.b\nprint(a)\n", "1 2 3 4 5 6\n", "runtime-error")
    assert walk.moments[walk.first].line == 2
