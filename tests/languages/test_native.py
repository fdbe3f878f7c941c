"""C and C++ on the command line, and the reading and rewriting of their source."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.checking.runner import Job
from rollwork.cli.host import local_host
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.catalogue import by_suffix
from rollwork.languages.native.subscripts import (
    subscripts_in,
    with_counting_checked,
    with_input_checked,
)
from rollwork.languages.native.wide_long import with_wide_long
from rollwork.problems.kits import KITS
from tests.support import native_programs as programs
from tests.support.judged_programs import INPUT, LEETCODE, PLAIN, assert_is_told
from tests.support.runners import check, wait_for


def run(name, source, problem_id=PLAIN, given=INPUT):
    problem = KITS[problem_id].problem
    with local_host(problem.judge) as host:
        try:
            runner = by_suffix(name).command(Solution(problem, source, name), host)
        except CompileError as error:
            return error.outcome
        return wait_for(runner.run([Job(given, 20, 100_000)]))[0]


@pytest.mark.compilers
@pytest.mark.parametrize("name", programs.PRINTING)
def test_gcc_prints_what_the_page_is_held_to(name):
    source, printed = programs.PRINTING[name]
    outcome = run(name, source)
    assert (outcome.stdout, outcome.failure) == (printed, None), outcome.stderr


@pytest.mark.compilers
def test_standard_input_is_a_pipe():
    assert run("a.c", programs.READING_TWICE).stdout == "3 4 -1"


@pytest.mark.compilers
@pytest.mark.parametrize("name", programs.FAULTS)
def test_a_fault_is_told_with_its_line(name):
    fault = programs.FAULTS[name]
    assert_is_told(run(name, fault.source), fault)


@pytest.mark.compilers
@pytest.mark.parametrize("name", programs.LEETCODE_FAULTS)
def test_leetcode_stops_at_memory_that_was_not_allocated(name):
    fault = programs.LEETCODE_FAULTS[name]
    assert_is_told(run(name, fault.source, LEETCODE, programs.BOARD), fault)


@pytest.mark.compilers
@pytest.mark.parametrize("name", programs.CHECKS)
def test_a_whole_check_gives_the_verdict_and_the_line(name):
    wanted = programs.CHECKS[name]
    command = [sys.executable, "-m", "rollwork", "check", "--json", "--problem", wanted.problem]
    command += ["--tests", "30"] if wanted.verdict == "passed" else []
    said = subprocess.run([*command, programs.fault_file(name)], capture_output=True, text=True)
    result = json.loads(said.stdout)
    wanted.assert_is_given(result["verdict"], result["line"], said.stdout)
    if "writes outside" in said.stdout:
        assert (result["lines"], result["condition"]) == ([wanted.line], None)


@pytest.mark.compilers
@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({"map[10][10]": "map[20][3]"}, 8),
        ({"map[10][10]": "map[20][20]", "dice[7]": "dice[7], spare[2][1]",
          "while (k--) {": "while (k--) { spare[0][1 + n / 99] = 0;", "map[x][y] = 0;": ""}, None),
    ],
    ids=["harmless in some tests", "harmless in all, beside another bug"],
)  # fmt: skip
def test_a_write_outside_is_blamed_only_if_the_tests_without_it_pass(changes, line):
    source = programs.fault_file("map-too-small.cpp").read_text()
    for old, new in changes.items():
        source = source.replace(old, new)
    problem = KITS["boj-14499"].problem
    with local_host(problem.judge) as host:
        runner = by_suffix("a.cpp").command(Solution(problem, source, "a.cpp"), host)
        outcome = check(problem, runner).result.outcome
    assert "writes outside an array" in outcome.notes[0]
    assert outcome.line == line


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("a[b[i]] = c[i] == d[i];", ["a[b[i]]"]),
        ("a[i] <= b[i] || c[i] != d[i] >> e[i]", []),
        ("++a[i], b[i][j]--, c[i] <<= d[i];", ["a[i]", "b[i][j]", "c[i]"]),
        ("s.a[i].x += t[i].size(); u[i].push_back(v[i]);", ["s.a[i].x", "u[i].push_back"]),
        ('scanf("%d %s", &a[i], b[c[i]]); f(d[i]);', ["a[i]", "b[c[i]]"]),
        ("rollwork_input( ::map[ ::y1]); x = n ? 0 :a[i]++;", ["map[y1]", "a[i]"]),
        ("cin >> a[i]; swap(b[i], c[i]); // d[i] = 1", ["a[i]", "b[i]", "c[i]"]),
    ],
)
def test_a_write_is_told_from_a_read(line, written):
    assert [each.text for each in subscripts_in(line) if each.is_written] == written


@pytest.mark.parametrize(
    "statement",
    ['scanf("%d", &a[n++]);', "cin >> a[next()];", "while (cin >> a[n]) n++;", "cin >> a[n] + 1;"],
)
def test_input_is_not_checked_where_that_would_repeat_an_effect_or_be_false(statement):
    assert with_input_checked("{" + statement) == "{" + statement


def test_counting_is_rewritten_only_where_its_value_is_unused():
    source = "{ if (f(x)) a[i]++; else a[i]--; x = (int)a[i]++; *p[i]++; return a[i]++; }"
    wanted = source.replace("++; else a[i]--", " += 1; else a[i] -= 1")
    assert with_counting_checked(source) == wanted


@pytest.mark.parametrize(
    "source",
    [
        "long long a = 1LL, b = 2ull; long unsigned long c; long /* wide */ long d;",
        "long double a = 1.5L, b = 1e-5L, c = 2.L; int longer, x1l;",
        'puts("long 1L 100%%ld %lf %lld"); a = b %ld; // long',
        "#define long long long\nlong a;",
    ],
)
def test_what_is_no_plain_long_is_not_widened(source):
    assert with_wide_long(source) == source


_PARTS = [*"\"'\n()[]{};,& ", "long", "1L", "%ld", "cin >> ", "scanf(", "a[i]", "//", "é"]


@given(st.lists(st.sampled_from(_PARTS)).map("".join), st.integers(1, 99))
def test_rewriting_any_text_moves_no_line(source, column):
    rewritten = with_wide_long(with_counting_checked(with_input_checked(source)))
    assert rewritten.count("\n") == source.count("\n")
    assert all(each.text in source for each in subscripts_in(source, column))
