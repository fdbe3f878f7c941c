"""Reading a statement's text, in any language."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.checking.recording import Statement
from rollwork.wrong_line.source.oddities import oddities
from rollwork.wrong_line.source.statement_text import row_of_entry
from rollwork.wrong_line.source.statements import Parsed

_VALUES = {"x": 2, "n": 3, "d": 1, "dx": ["list", [0, -1, 1]], "p": ["P", {".row": 7}], "s": "01"}


def _scope(name):
    return _VALUES.get(name, [])


def _parsed(text):
    return Parsed(Statement(frozenset(_VALUES), frozenset(), 0, text), False, lambda name: ["n"])


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("if (x + dx[d] < 0 || x >= n)", False),
        ("elif 0 <= x < n and not d == 2", True),
        ("return p->row === 7 && !(x > n)", True),
        ("while (dx.get(d + 1) == s.length() - 1)", True),
        ("if (s.charAt(d) != '1')", False),
        ("if (unknown[x] > 0)", None),
    ],
)
def test_a_condition_is_worked_out_from_recorded_values(text, outcome):
    assert _parsed(text).tests[0][0](_scope) is outcome


def test_an_edit_of_a_bound_changes_the_outcome_only_at_that_bound():
    written, *edits = _parsed("if (x < n)").tests[0]
    at_the_bound = {"x": 3, "n": 3}.get
    assert any(
        e(_scope) == written(_scope) and e(at_the_bound) != written(at_the_bound) for e in edits
    )


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("int nx = x + dx[d], ny = n", [("nx",), ("ny",)]),
        ("dx[d], dx[x] = dx[x], dx[d]", [("dx", 1), ("dx", 2)]),
        ("if (d == 1); dx[d + 1] += x", [("dx", 2)]),
    ],
)
def test_the_places_stored_to_are_told_from_those_read(text, stored):
    assert [(a.name, *(key(_scope) for key in a.keys)) for a in _parsed(text).stores] == stored


def test_an_entry_is_found_on_its_own_row_of_a_table():
    text = "static int[][] next = new int[][] {\n{1, 2},\n{3,\n4}}"
    assert [row_of_entry(text, "next", keys) for keys in ([0], [1, 0], [1, 1])] == [1, 2, 3]
    assert row_of_entry("next = read(file)", "next", [0]) is None


def test_a_line_that_breaks_a_pattern_is_odd():
    texts = {1: "a += g[0][0]", 2: "a += g[1][0]", 3: "a += g[2][1]", 4: "a += g[3][0]"}
    texts |= {
        5: "int dx[] = {0, 0, -1, -1}",
        6: "nx = x + dx[d]",
        7: "ny = x + dy[d]",
        8: "ny = y - dy[d]",
    }
    odd = oddities(texts)
    assert (odd["odd number"], odd["odd table"]) == ({3}, {5})
    assert 8 in odd["uneven twin"]


@given(
    st.lists(st.sampled_from([*_VALUES, *"()[]{},.=<+-*/%!?:;'\"\n", "9" * 30, "**", "<<", "in"]))
)
def test_any_text_is_taken_apart_and_worked_out_without_an_error(words):
    parsed = _parsed(" ".join(words))
    for expression in parsed.tests + parsed.values + parsed.targets:
        results = [each(_scope) for each in expression]
        assert all(
            result is None or isinstance(result, int | str | list | float) for result in results
        )
