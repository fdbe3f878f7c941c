"""A program in any other language, judged by outputs that are pasted one at a time."""

import pytest

from rollwork import solve
from rollwork.checking.pasted import assess
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import is_legal
from rollwork.tasks.built_in import built_in
from tests.support import programs
from tests.support.runners import program_runner, reported, wait_for


def follow_the_advice(problem_id, run, most=25):
    """The result after each output, until no further input is wanted."""
    problem, outputs, reports = PROBLEMS[problem_id], {}, []
    for _ in range(most):
        result, wanted = wait_for(assess(built_in(problem_id), outputs))
        reports.append(reported(result, problem))
        if wanted is None:
            break
        assert is_legal(problem, wanted)
        assert wanted not in outputs
        outputs[wanted] = run(wanted)
    return reports[1:]


@pytest.mark.parametrize("problem_id", PROBLEMS)
def test_a_mistake_is_named_and_only_after_a_further_input_confirms_it(problem_id):
    for program in programs.mistaken(problem_id)[:4]:
        run = program_runner(PROBLEMS[problem_id], program.source).solve
        failures = [each for each in follow_the_advice(problem_id, run) if each.input]
        assert [report.mistake_id for report in failures][-2:] == [None, program.name]


def test_after_a_match_another_input_is_offered():
    reports = follow_the_advice("uva-10409", lambda text: solve(text).rstrip(), most=4)
    assert [(each.verdict, each.tests) for each in reports] == [("passed", n) for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("problem_id", "answer"),
    [
        ("nptel-snakes-2", "Yes"),
        ("nptel-snakes-2", "No"),
        ("aoj-itp1-11-c", "No"),
        ("boj-14891", "0"),
    ],
)
def test_a_constant_answer_is_not_taken_for_a_known_mistake(problem_id, answer):
    report = follow_the_advice(problem_id, lambda text: answer)[-1]
    assert (report.verdict, report.mistakes, report.condition) == ("wrong-answer", [], None)


def test_input_that_the_judge_would_not_send_accuses_nobody():
    result = wait_for(assess(built_in("nptel-snakes-1"), {"6:6\n": "0 1"})).result
    assert (result.verdict, result.tests) == ("passed", 0)


def test_a_print_must_go_and_hides_no_mistake():
    source = programs.with_mistake("uva-10409", "east-west")
    run = program_runner(PROBLEMS["uva-10409"], source).solve
    plain = follow_the_advice("uva-10409", run)
    noisy = follow_the_advice("uva-10409", lambda text: f"die: [1, 2]\n{run(text)}")
    assert (len(noisy), noisy[-1].input) == (len(plain), plain[-1].input)
    assert noisy[-1].mistake_id == "east-west"
    assert "remove the prompts and debug prints" in noisy[-1].notes[0]


def test_a_right_answer_among_prints_fails_for_them_alone():
    (report,) = follow_the_advice("uva-10409", lambda text: f"die: [1, 2]\n{solve(text)}", most=2)
    assert report.verdict == "wrong-answer"
    assert report.notes[0].endswith("Apart from them, the answer was right in 1 test.")
