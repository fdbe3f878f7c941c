from itertools import count

import pytest

from rollwork import solve
from rollwork.checking import pipeline, wording
from rollwork.checking.difference import first_difference
from rollwork.checking.progress import Budget
from rollwork.checking.runner import Outcome
from rollwork.checking.verdicts import judge
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import is_legal, read_as
from rollwork.problems.kits import KITS
from rollwork.problems.table import row
from rollwork.session.check.divergence import divergence
from rollwork.tasks.built_in import built_in
from tests.support import programs
from tests.support.runners import FunctionRunner, check, program_runner, wait_for

DIE, GEARS, PAIRS, RACE = list(PROBLEMS.values())[:4]


def checked(problem, solution, **options):
    return check(problem, FunctionRunner(solution), **options)


@pytest.mark.parametrize(
    ("got", "verdict"),
    [
        ("1 2\n3", "passed"),
        ("1 2  \r\n3\r\n\n", "passed"),
        ("1  2\n3\n", "presentation"),
        ("\n1 2\n3\n", "presentation"),
        ("1\u00a02 3\n", "presentation"),
        ("1 2\n4\n", "wrong-answer"),
    ],
)
def test_verdicts(got, verdict):
    assert judge("1 2\n3\n", Outcome(got)) == verdict


def test_a_pass_says_what_it_is_worth_and_what_it_overlooked():
    report = checked(PAIRS, lambda text: solve(text) + "\n", tests=40)
    assert (report.verdict, report.tests) == ("passed", 40)
    assert "40 tests" in report.notes[0]
    assert "evidence, not proof" in report.notes[0]
    assert "newline" in report.notes[1]


def test_a_bug_that_needs_the_hundredth_command_keeps_all_hundred():
    def drops_the_hundredth(text):
        lines = text.splitlines()
        return solve("\n".join([*lines[:4], "99", *lines[5:-1]]) if lines[4] == "100" else text)

    report = checked(GEARS, drops_the_hundredth)
    assert report.input == "00000100\n" + "00000000\n" * 3 + "100\n" + "1 1\n" * 100
    assert report.mistake is None


def test_early_moves_fold_into_the_starting_die():
    def trips_on_three_then_south(text):
        for case in read_as(DIE, text).cases:
            trace = DIE.model.trace(case)
            if any(
                [cell for _, cell in row(trace.at(n))][:3] == ["S", 3, 5]
                for n in range(1, trace.steps + 1)
            ):
                return "oops"
        return solve(text)

    assert checked(DIE, trips_on_three_then_south).input == "5 4 S\n"


def test_a_run_of_rolls_becomes_one_ladder():
    def trips_on_square_77(text):
        (case,) = read_as(RACE, text).cases
        moves = RACE.game(case).play(case.rolls)
        return "oops" if any(move.end == 77 for move in moves) else solve(text)

    assert checked(RACE, trips_on_square_77).input == "1:77\n1\n"


def test_shrinking_keeps_the_kind_of_failure():
    def solution(text):
        pairs = text.count(":")
        return Outcome("", "IndexError: x", "runtime-error") if pairs > 2 else "wrong"

    report = checked(PAIRS, solution)
    assert (report.verdict, report.input.count(":")) == ("runtime-error", 3)


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=list(PROBLEMS))
def test_a_solution_only_ever_gets_legal_input_and_nonsense_is_not_named(problem):
    runner = FunctionRunner(lambda text: solve(text, problem.id) if len(text) % 3 else "0\n0")
    assert check(problem, runner).mistake is None
    assert all(is_legal(problem, text) for text in runner.inputs)


@pytest.mark.parametrize(
    ("problem", "answer"), [(RACE, "Yes"), (RACE, "No"), (GEARS, "0"), (PAIRS, "1 0")]
)
def test_a_constant_answer_is_not_taken_for_a_known_mistake(problem, answer):
    report = checked(problem, lambda text: answer)
    assert (report.verdict, report.mistake) == ("wrong-answer", None)


def test_two_mistakes_at_once_are_not_named_as_one():
    source = programs.with_mistake("nptel-snakes-2", "starts-on-1").replace(">= 100", "== 100")
    assert check(RACE, program_runner(RACE, source)).mistake is None


def test_a_known_mistake_is_shown_beside_another_bug_and_only_if_it_is_there():
    problem = PROBLEMS["boj-14499"]

    def with_a_wrong_roll_south(source):
        runner = program_runner(problem, source.replace("152304", "105324"))
        return check(problem, runner, explained=True)

    both = with_a_wrong_roll_south(programs.with_mistake(problem.id, "cell-not-cleared"))
    assert [each.id for each in both.result.mistakes.shown] == ["cell-not-cleared"]
    assert both.mistake is None
    assert "something else is wrong" in wording.more_is_wrong(both.result)
    assert with_a_wrong_roll_south(programs.correct(problem.id)).mistakes == []


def test_different_answers_to_the_same_input_are_reported_as_such():
    calls = count()
    report = checked(PAIRS, lambda text: f"{next(calls)} 0")
    assert report.unstable
    assert "different answers to the same input" in report.notes[0]


def test_a_slow_run_is_not_shrunk_to_one_that_is_quick_enough():
    class Slow(FunctionRunner):
        async def run(self, jobs):
            late = Outcome("", "", "time-limit")
            return [
                late if j.input.count(":") / 4 > j.seconds else Outcome(solve(j.input))
                for j in jobs
            ]

    report = check(PAIRS, Slow(None))
    assert report.verdict == "time-limit"
    assert report.input.count(":") * 0.25 > 2


def test_the_first_difference_is_marked_with_whitespace_visible():
    difference = first_difference("a\nx =  1\n", "a\nx = 1\n", show_whitespace=True)
    assert difference == (2, 5, ("a↵\nx·=·", "·", "1"), ("a↵\nx·=·", "1", ""))


@pytest.mark.parametrize(
    ("spoil", "said"), [(lambda out: "\n", "printed nothing"), (str.upper, "lower case")]
)
def test_what_is_plain_to_see_is_remarked_on(spoil, said):
    (note,) = checked(RACE, lambda text: spoil(solve(text, RACE.id))).notes
    assert said in note


def test_a_program_that_prints_nothing_is_not_told_that_it_fails_everywhere():
    report = checked(PAIRS, lambda text: "", explained=True)
    assert (report.notes, report.condition) == (["Your program printed nothing."], None)


def test_each_result_keeps_all_that_the_one_before_said():
    async def all_results():
        runner = program_runner(DIE, programs.with_mistake(DIE.id, "mirror-image"))
        return [each async for each in pipeline.check(built_in(DIE.id), runner, Budget())]

    first, *_, last = wait_for(all_results())
    assert last.extent.condition
    assert last._replace(extent=first.extent) == first


def test_lines_left_out_of_an_excerpt_are_a_line_of_dots():
    excerpt = first_difference("0\n" * 30, "0\n" * 15 + "1\n" * 15, show_whitespace=False).got
    assert excerpt == ("…\n" + "0\n" * 5, "1", "\n1" * 5 + "\n…")


def test_other_numbers_with_the_same_digits_are_a_wrong_answer():
    assert judge("1 11", Outcome("11 1")) == "wrong-answer"
    assert judge("1 11", Outcome("111")) == "presentation"


def test_two_searches_part_at_the_mistake_and_not_at_a_tie():
    problem = PROBLEMS["boj-16928"]
    (form,) = next(m.models for m in KITS[problem.id].mistakes if m.id == "optional-jumps")
    assert divergence(problem.model, form, read_as(problem, "1 1\n20 88\n94 3\n").cases) == (0, 5)


def test_runs_part_at_the_first_step_that_differs():
    forms = {mistake.id: mistake.models[0] for mistake in KITS[DIE.id].mistakes}
    cases = read_as(DIE, "1 2 N\n1 2 N N E W\n").cases
    assert divergence(DIE.model, forms["mirror-image"], cases) == (1, 3)
    assert divergence(DIE.model, forms["position-carried"], cases) == (1, 0)
    assert divergence(DIE.model, forms["field-widths"], cases) is None


def test_shrinking_that_runs_out_of_runs_says_so():
    def trips_on_long_input(is_costly):
        crash = Outcome("", failure="runtime-error", is_costly=is_costly)
        return lambda text: crash if text.count("\n") > 30 else solve(text, GEARS.id)

    whole, cut = (checked(GEARS, trips_on_long_input(is_costly)) for is_costly in (False, True))
    assert (whole.cut_short, whole.notes) == (False, [])
    assert cut.cut_short
    assert "cut short" in cut.notes[0]
    assert whole.input == "00000000\n" * 4 + "26\n" + "1 1\n" * 26
