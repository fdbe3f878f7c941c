"""Programs that were once given a false cause, or none, and an audit on planted slips."""

from pathlib import Path

import pytest

from rollwork.checking import wording
from rollwork.cli.host import local_host
from rollwork.languages.base import Solution
from rollwork.problems.catalogue import PROBLEMS
from tests.support import programs
from tests.support.audit import audit, solution
from tests.support.runners import FunctionRunner, check, verdict_of, wait_for

FAULTS = Path(__file__).parents[1] / "faults"
TRIP, SAME_DICE = "boj-14499", "aoj-itp1-11-c"


def explained(problem_id, source):
    return check(PROBLEMS[problem_id], FunctionRunner(solution(problem_id, source)), explained=True)


def fault(name):
    return (FAULTS / name).read_text(encoding="utf-8")


def named(report):
    return [mistake.id for mistake in report.result.mistakes.shown]


def with_mistakes(problem_id, *names):
    source = programs.correct(problem_id)
    for name in names:
        for old, new in programs.edits(problem_id, name):
            assert old in source
            source = source.replace(old, new)
    return source


@pytest.mark.parametrize(
    ("right", "wrong", "way"), [("152304", "152340", "south"), ("215043", "215340", "west")]
)
def test_a_roll_that_leaves_one_face_behind_is_not_blamed_on_its_opposite(right, wrong, way):
    """Only a long walk on a large map shows it without a roll back."""
    report = explained(TRIP, programs.correct(TRIP).replace(right, wrong))
    assert report.condition.startswith(f"It fails only when the die rolls {way}: ")


def test_a_bound_that_is_off_by_one_gets_its_edge_of_the_map():
    problem = PROBLEMS[TRIP]

    async def run():
        with local_host(problem.judge) as host:
            runner = await host.load("cpp", Solution(problem, fault("edge.cpp"), "edge.cpp"))
            return await verdict_of(problem, runner, explained=True, seconds_for_condition=600)

    assert "only when the die rolls onto the map's north edge: " in wait_for(run()).condition


def test_a_search_that_starts_on_square_0_is_told_just_that():
    report = explained("boj-16928", fault("starts-on-0.py"))
    assert (report.mistake_id, report.condition) == ("starts-on-0", None)


def test_a_known_mistake_is_named_beside_an_unknown_one():
    report = explained(TRIP, fault("two-bugs.py"))
    assert (named(report), report.mistake) == (["cell-not-cleared"], None)
    assert "something else is wrong" in wording.more_is_wrong(report.result)


@pytest.mark.parametrize(
    ("problem_id", "names"),
    [
        (TRIP, {"cell-not-cleared", "skipped-prints"}),
        (TRIP, {"x-as-column", "roll-east"}),
        ("boj-14891", {"one-side", "equal-poles"}),
        ("boj-23288", {"turns-reversed", "size-only"}),
    ],
)
def test_two_known_mistakes_are_both_named(problem_id, names):
    report = explained(problem_id, with_mistakes(problem_id, *sorted(names)))
    assert (set(named(report)), report.mistake) == (names, None)
    assert "other rolls are right" not in " ".join(report.mistakes)
    assert "may be wrong" in wording.more_is_wrong(report.result)


def test_an_unlisted_form_of_a_mistake_is_not_said_to_be_a_second_bug():
    slip = "top, north = north, 7 - top", "west, north = north, 7 - top"
    report = explained("uva-10409", programs.correct("uva-10409").replace(*slip))
    assert named(report) == ["roll-south"]
    assert "may be wrong" in wording.more_is_wrong(report.result)


def test_finding_a_face_by_its_value_is_named_beside_a_crash():
    report = explained(SAME_DICE, fault("by-value.py"))
    assert (report.verdict, named(report)) == ("runtime-error", ["found-by-value"])


@pytest.mark.parametrize(
    ("problem_id", "old", "new"),
    [
        pytest.param(SAME_DICE, "if die == a:", "if die == _:", id="it always says No"),
        pytest.param("boj-14891", "rotate(way)", "rotate(side)", id="alike on one side only"),
    ],
)
def test_a_bug_that_only_resembles_a_mistake_is_not_named(problem_id, old, new):
    report = explained(problem_id, programs.correct(problem_id).replace(old, new))
    assert (report.verdict, named(report)) == ("wrong-answer", [])


def test_a_printed_map_does_not_put_the_blame_on_a_right_answer():
    report = explained(TRIP, fault("prints-the-map.py"))
    quiet = solution(TRIP, fault("prints-the-map.py").replace("print(*row)", "pass"))
    assert report.result.run.answer == quiet(report.input) != report.expected
    assert report.condition.startswith("It fails only when the die rolls north: ")
    assert "debug prints" in report.notes[0]


def test_prints_that_hold_the_expected_number_are_not_taken_for_an_answer():
    report = explained(TRIP, fault("edge-with-prints.py"))
    assert any("printed no answer" in note for note in report.notes)
    assert report.condition.startswith("It fails only when the die rolls onto the map's west edge")


@pytest.mark.parametrize("problem_id", [TRIP, "boj-14891", "nptel-snakes-2", "aoj-itp1-11-a"])
def test_what_is_said_of_planted_slips_withstands_other_inputs(problem_id):
    """`python -m tools.audit` does this for every problem, on thousands of inputs."""
    found = list(audit(problem_id, mistakes=1, slips=3, beside_mistakes=1, tries=250))
    assert sum(each.tried for each in found) >= 250
    assert [each for each in found if each.failing or each.false_mistakes] == []
