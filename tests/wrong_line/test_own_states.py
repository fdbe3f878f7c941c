"""A solution's own states, on the stage and in links."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.drawing.stage import Shot, draw_comparison
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from rollwork.problems.scenes import BlankScene
from rollwork.wrong_line.own_states import own_trace
from rollwork.wrong_line.state_parts import COLUMN, parts_of
from tests.support.followed_programs import SEARCH, STYLES, findings


def _marks(right, own):
    svg = draw_comparison(Shot(right.scene, None), Shot(own.scene, None), ("right", "wrong"))
    return re.findall(r'data-differs="([^"]*)"', svg), svg


def _both(problem_id, showing):
    document = read_as(PROBLEMS[problem_id], showing.input)
    case, step = showing.places[showing.moment]
    right = document.problem.model.trace(document.cases[case])
    return right.at(step), own_trace(document, case, showing.states).at(step)


def test_faces_that_have_no_variable_are_drawn_as_unknown_and_not_marked():
    source = STYLES["three faces, and many cases"].source.replace("(west, 7 - top)", "(west, top)")
    right, own = _both("uva-10409", findings("uva-10409", source, "2\neast\neast\n0\n").showing)
    marks, svg = _marks(right, own)
    assert [side for side, face in own.scene.die._asdict().items() if str(face) == "?"] == [
        "bottom",
        "south",
        "east",
    ]
    assert set(marks) == {"face 5"}
    assert ">?<" in svg
    assert "2147" not in svg


def test_a_map_that_has_no_variable_is_drawn_as_unknown():
    document = read_as(PROBLEMS["boj-14499"], "1 3 0 0 1\n0 5 7\n1\n")
    right = document.problem.model.trace(document.cases[0]).at(1)
    marks, svg = _marks(right, own_trace(document, 0, '[0, [{}, {}], ["map"]]').at(1))
    assert (marks, svg.count(">7<")) == ([], 1)
    assert isinstance(own_trace(document, 0, '[0, [{}, {}], ["row"]]').at(1).scene, BlankScene)


def test_states_of_a_released_link_still_open():
    document = read_as(PROBLEMS["aoj-itp1-11-a"], "1 2 3 4 5 6\nN\n")
    assert own_trace(document, 0, '[0,[{},{"die.top":5}]]').at(1).scene.die == (5, 5, 1, 6, 3, 4)


def test_a_search_is_drawn_with_the_square_that_it_gets_wrong():
    source = SEARCH.replace("(1, 7)", "(1, 6)")
    marks, svg = _marks(
        *_both("boj-16928", findings("boj-16928", source, "1 1\n2 3\n5 4\n").showing)
    )
    assert "distance 7" in marks
    assert "queue" not in svg.lower()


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
    states = data.draw(st.tuples(st.just(0), steps, st.lists(ids | _ANYTHING)).map(json.dumps))
    for step in range(own.steps + 1) if (own := own_trace(document, 0, states)) else ():
        shots = (Shot(trace.at(min(step, trace.steps)).scene, None) for trace in (right, own))
        assert "<b>" not in draw_comparison(*shots, ("right", "wrong"))


@pytest.mark.parametrize(
    "states", ["", "7", "[0]", "[0, []]", "[0, [3]]", "[1, [{}]]", "[" * 10**5], ids=len
)
def test_damaged_states_give_no_trace(states):
    assert own_trace(read_as(PROBLEMS["aoj-itp1-11-a"], "1 2 3 4 5 6\nN\n"), 0, states) is None
