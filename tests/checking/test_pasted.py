"""A program in any other language, judged by outputs that are pasted one at a time."""

import pytest

from rollwork import solve
from rollwork.checking.pasted import assess
from rollwork.problems.document import is_legal
from rollwork.problems.kits import KITS
from tests.support import programs
from tests.support.runners import program_runner, wait_for


def follow_the_advice(problem_id, run, most=25):
    """Every assessment, until no further input is wanted."""
    kit, runs, assessments = KITS[problem_id], [], []
    for _ in range(most):
        assessments.append(wait_for(assess(kit, runs)))
        if (wanted := assessments[-1].wanted) is None:
            break
        assert is_legal(kit.problem, wanted)
        runs.append((wanted, run(wanted)))
    return assessments


@pytest.mark.parametrize("problem_id", KITS)
def test_a_mistake_is_named_and_only_after_a_further_input_confirms_it(problem_id):
    for program in programs.mistaken(problem_id)[:4]:
        run = program_runner(KITS[problem_id].problem, program.source).solve
        reports = [each.report for each in follow_the_advice(problem_id, run) if each.report]
        assert [report.mistake_id for report in reports][-2:] == [None, program.name]


def test_a_match_earns_no_verdict_and_another_input_is_offered():
    assessments = follow_the_advice("uva-10409", lambda text: solve(text).rstrip(), most=4)
    assert [each.report for each in assessments] == [None] * 4
    assert len({each.wanted for each in assessments}) == 4
    assert assessments[-1].advice.startswith("It matches on 3 inputs. That shows little")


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
    report = follow_the_advice(problem_id, lambda text: answer)[-1].report
    assert (report.verdict, report.mistake) == ("wrong-answer", None)


def test_input_that_the_judge_would_not_send_accuses_nobody():
    assert wait_for(assess(KITS["nptel-snakes-1"], [("6:6\n", "0 1")])).report is None


def test_a_print_must_go_and_hides_no_mistake():
    source = programs.with_mistake("uva-10409", "east-west")
    run = program_runner(KITS["uva-10409"].problem, source).solve
    plain = follow_the_advice("uva-10409", run)
    noisy = follow_the_advice("uva-10409", lambda text: f"die: [1, 2]\n{run(text)}")
    assert [each.wanted for each in noisy] == [each.wanted for each in plain]
    assert noisy[-1].report.mistake_id == "east-west"
    assert "must go" in noisy[-1].report.notes[0]


def test_a_right_answer_among_prints_is_told_that_they_must_go():
    *_, last = follow_the_advice("uva-10409", lambda text: f"die: [1, 2]\n{solve(text)}", most=2)
    assert last.report is None
    assert "must go" in last.advice
