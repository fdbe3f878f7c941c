"""Inputs that are run before the task's tests."""

from rollwork.checking.pipeline import check, last
from rollwork.checking.progress import Budget
from rollwork.problems.catalogue import PROBLEMS
from rollwork.tasks.built_in import built_in
from tests.support import programs
from tests.support.runners import catching_crashes, program_runner, wait_for

ID = "aoj-itp1-11-a"
RARE = "7 8 9 10 11 12\nNNEESSWW\n"


def result_of(source, *first):
    runner = catching_crashes(program_runner(PROBLEMS[ID], source))
    budget = Budget(tests=20, seconds_for_condition=0)
    return wait_for(last(check(built_in(ID), runner, budget, first=first)))


def test_all_are_run_though_one_fails_and_the_failure_is_still_shrunk():
    wrong, right = "1 2 3 4 5 6\nNNE\n", "1 2 3 4 5 6\nNS\n"
    result = result_of("print(input().split()[0])", wrong, right, RARE, wrong)
    assert result.reruns == ((wrong, "failed"), (right, "passed"), (RARE, "passed"))
    assert result.counterexample.input == result_of("print(input().split()[0])").run.input
    assert result.tests == 0


def test_a_failure_that_no_test_would_find_is_the_counterexample():
    source = (
        "import io, sys\ntext = sys.stdin.read()\nsys.stdin = io.StringIO(text)\n"
        f"assert text != {RARE!r}\n{programs.correct(ID)}"
    )
    assert result_of(source).verdict == "passed"
    result = result_of(source, RARE)
    assert (result.verdict, result.counterexample.input) == ("runtime-error", RARE)


def test_an_input_that_the_judge_would_not_send_accuses_nobody():
    unreadable, too_long = "1 2 3\n", "1 2 3 4 5 6\n" + "N" * 101 + "\n"
    source = programs.correct(ID)
    result = result_of(source, unreadable, too_long)
    assert result.reruns == ((unreadable, "illegal"), (too_long, "illegal"))
    assert (result.verdict, result.tests) == ("passed", 20)
