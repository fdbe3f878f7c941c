"""C and C++ in the page, held to what GCC does in `tests/languages/test_native.py`."""

import pytest

from tests.browser.conftest import watched
from tests.support import native_programs as programs
from tests.support.judged_programs import INPUT, LEETCODE, PLAIN, assert_is_told
from tests.support.runtimes import Runtimes


@pytest.fixture(scope="module")
def runtimes(browser, origin, address, site_with_compiler):
    with watched(browser, origin) as app:
        yield Runtimes(app.page, address)


@pytest.mark.parametrize("name", programs.PRINTING)
def test_what_gcc_takes_prints_the_same_and_raises_no_doubt(runtimes, name):
    source, printed = programs.PRINTING[name]
    outcome = runtimes.run(name, PLAIN, source, INPUT)
    assert (outcome.stdout, outcome.failure) == (printed, None), outcome.stderr
    assert not outcome.may_be_runtime_fault


@pytest.mark.parametrize("name", programs.FAULTS)
def test_a_fault_is_told_with_its_line(runtimes, name):
    fault = programs.FAULTS[name]
    assert_is_told(runtimes.run(name, PLAIN, fault.source, INPUT), fault)


@pytest.mark.parametrize("name", programs.LEETCODE_FAULTS)
def test_leetcode_stops_at_memory_that_was_not_allocated(runtimes, name):
    fault = programs.LEETCODE_FAULTS[name]
    assert_is_told(runtimes.run(name, LEETCODE, fault.source, programs.BOARD), fault)


@pytest.mark.parametrize("name", programs.CHECKS)
def test_a_whole_check_gives_the_verdict_and_the_line(runtimes, name):
    wanted = programs.CHECKS[name]
    result = runtimes.check(name, wanted.problem, programs.fault_file(name).read_text())
    wanted.assert_is_given(result.verdict, result.line, " ".join(result.notes))


def test_a_long_in_the_source_does_not_hide_the_mistake(runtimes):
    source = programs.fault_file("unused-long.cpp").read_text()
    assert runtimes.check("a.cpp", "boj-14499", source).mistake_id == "cell-not-cleared"


def test_standard_input_is_a_pipe(runtimes):
    assert runtimes.run("a.c", PLAIN, programs.READING_TWICE, INPUT).stdout == "3 4 -1"


def test_the_library_writing_through_a_null_pointer_is_a_crash(runtimes):
    source = "#include <string.h>\nchar *p; int n = 9; int main() { memset(p, 0, n); }"
    assert runtimes.run("a.c", PLAIN, source, "").error == "null"


@pytest.mark.parametrize(
    ("name", "problem", "source", "said"),
    [
        ("a.c", PLAIN, "int main() { int inner() { return 0; } }", "probably not your mistake"),
        ("a.c", PLAIN, "int main() { return 0 }", "the page’s compiler is at fault"),
        ("a.c", LEETCODE, "struct Seen { UT_hash_handle hh; };", "uthash, but it is missing"),
        (
            "a.cpp",
            PLAIN,
            "struct A { bool operator<(const A &); }; int main() { std::set<A> s; s.insert(A()); }",
            "the page’s compiler",
        ),
    ],
)
def test_no_compile_error_is_bare(runtimes, name, problem, source, said):
    outcome = runtimes.run(name, problem, source, "")
    assert outcome.failure == "compile-error"
    assert said in " ".join(outcome.notes)
