"""The harness, in the command line's JVM. One program does whatever its input names."""

import pytest

from rollwork.checking.runner import Job
from rollwork.cli.host import local_host
from rollwork.languages.base import Solution
from rollwork.languages.java.command import JvmRunner
from rollwork.languages.java.outcomes import cautions_for, refusal_of
from rollwork.languages.java.page import _with_advice
from rollwork.languages.java.versions import newer_java
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.starters import starter
from rollwork.tasks.files import FileProblem
from tests.support.java_programs import COUNTS_CALLS, FAILURES, NEWER, OUTPUTS, PROGRAM, line_of
from tests.support.runners import wait_for

pytestmark = pytest.mark.compilers


def outcomes(source, *inputs, problem="leetcode-909"):
    with local_host(PROBLEMS[problem].judge) as host:
        runner = JvmRunner(Solution(PROBLEMS[problem], source, "mine.java"), host)
        return wait_for(runner.run([Job(text, 20, 1000) for text in inputs]))


@pytest.fixture(scope="module")
def run():
    problem = PROBLEMS["hackerrank-quickest-way-up"]
    with local_host(problem.judge) as host:
        runner = JvmRunner(Solution(problem, PROGRAM, "mine.java"), host)
        yield lambda word, seconds=20: wait_for(runner.run([Job(word, seconds, 1000)]))[0]


@pytest.mark.parametrize(("word", "output"), [*OUTPUTS.items(), ("deep", "300000")])
def test_every_run_is_as_in_a_jvm_of_its_own(run, word, output):
    assert [(each.stdout, each.failure) for each in (run(word), run(word))] == [(output, None)] * 2


def test_prints_beside_the_output_file_are_shown_and_not_judged(run):
    assert run("filed").stderr == "debug"


@pytest.mark.parametrize(("word", "failure", "error"), FAILURES)
def test_a_failure_has_its_line_and_costs_one_test(run, word, failure, error):
    outcome, line = run(word, 0.3 if word == "loop" else 20), line_of(f'"{word}"')
    assert (outcome.failure, outcome.error, outcome.line) == (failure, error, line)
    assert f"(mine.java:{line})" in outcome.stderr
    assert "rollwork" not in outcome.stderr.lower()
    assert run("static").stdout == "1"


def test_endless_recursion_shows_its_line_once(run):
    outcome = run("bottomless")
    assert (outcome.error, outcome.line) == ("java.lang.StackOverflowError", line_of("int down"))
    assert outcome.stderr.count("mine.java") == 1


def test_a_crash_in_reading_is_told_from_others(run):
    assert (run("misread").failed_reading, run("index").failed_reading) == (True, False)


def test_opening_input_txt_is_explained(run):
    outcome = run("file")
    assert outcome.line == line_of("input.txt")
    assert "no file “input.txt”" in outcome.notes[0]


@pytest.mark.parametrize(
    ("problem", "source", "wanted"),
    [
        ("swea-4013", "class Main {} // class Solution", ["Solution"]),
        ("boj-14891", "public class Main14891 {}", ["Main"]),
        ("boj-14891", "public class\nMain{}", []),
        ("leetcode-909", "class Solution {}", []),
        ("nptel-snakes-1", "class Any {}", []),
    ],
)
def test_a_class_that_the_judge_would_not_find_is_remarked_on(problem, source, wanted):
    cautions = cautions_for(Solution(PROBLEMS[problem], source, "a.java"))
    assert [caution.split("`")[1] for caution in cautions] == wanted


def test_a_run_carries_the_remark_on_its_class(run):
    assert "`Solution`" in run("static").cautions[0]


def test_a_leetcode_class_keeps_static_fields_but_not_those_of_its_object():
    first, second = outcomes(COUNTS_CALLS, "[[-1,-1],[3,-1]]\n", "[[-1,-1],[4,-1]]\n")
    assert (first.stdout, first.stderr, first.notes) == ("113\n", "2", ())
    assert second.stdout == "214\n"
    assert "static fields keep their values" in second.notes[0]


def test_a_leetcode_method_of_the_wrong_type_is_refused():
    source = starter("leetcode-909", "java").replace("public int", "public double")
    (outcome,) = outcomes(source, "[[-1,-1],[-1,-1]]\n")
    assert outcome.failure == "compile-error"
    assert "public int snakesAndLadders(int[][] board)" in outcome.stderr


@pytest.mark.parametrize("word", NEWER)
def test_code_for_a_newer_jdk_is_told_so(word):
    outcome = refusal_of("error: refused\n", Solution(PROBLEMS["boj-14891"], NEWER[word], "a.java"))
    assert outcome.line == 2
    assert f"`{word}` at line 2 needs JDK 25" in outcome.notes[0]


def test_a_class_of_ones_own_called_io_needs_no_newer_jdk():
    source = "class IO {} class Main { static public void main(String... a) { IO.println(); } }"
    assert newer_java(source) is None


def test_the_page_advises_check_java_only_where_it_offers_one():
    built_in, from_files = (
        _with_advice("Why.", Solution(problem, "", "Main.java"))
        for problem in (PROBLEMS["zoj-1208"], FileProblem("boj-7"))
    )
    assert "`Check.java`" in built_in and "Check.java" not in from_files
