"""Fitting the weights of the line finder's clues."""

from rollwork.wrong_line.evidence.weights import WEIGHTS
from tests.support.followed_programs import STYLES
from tests.support.runners import wait_for
from tools.published.weighing import Lesson, fit, lesson_from


def test_a_clue_that_marks_the_true_line_gains_weight_and_one_that_misleads_loses_it():
    clues = {1: {"telling": 1, "idle": 1}, 2: {"misleading": 1, "idle": 1}}
    weights = fit([Lesson({"value": 1}, clues, 1)] * 10)["any"]
    assert weights["telling"] > 1 > -1 > weights["misleading"]
    assert "idle" not in weights


def test_a_slip_gives_the_clues_that_the_weights_are_for():
    style = STYLES["six names, moved one at a time"]
    lesson = wait_for(lesson_from(style.problem, style.slipped, "a.py", style.line))
    assert lesson.faults.keys() <= WEIGHTS.keys()
    assert lesson.clues[style.line]["origin"] > 0.9
