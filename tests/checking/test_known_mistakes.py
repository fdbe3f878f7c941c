"""Every known mistake, as a real program, is found, shrunk to its exact minimum and named."""

import pytest

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.kits import KITS
from tests.support import programs
from tests.support.runners import check, program_runner


@pytest.mark.parametrize("problem_id", PROBLEMS)
def test_a_correct_program_passes(problem_id):
    problem = PROBLEMS[problem_id]
    report = check(problem, program_runner(problem, programs.correct(problem_id)))
    assert (report.verdict, report.tests) == ("passed", 500), report


@pytest.mark.parametrize("problem_id", PROBLEMS)
def test_every_known_mistake_has_a_program(problem_id):
    known = {mistake.id for mistake in KITS[problem_id].mistakes}
    assert {program.name for program in programs.mistaken(problem_id)} == known


@pytest.mark.parametrize(
    ("problem_id", "program"),
    [
        pytest.param(problem_id, program, id=f"{problem_id}-{program.name}")
        for problem_id in PROBLEMS
        for program in programs.mistaken(problem_id)
    ],
)
def test_a_mistake_is_found_shrunk_and_named(problem_id, program):
    problem = PROBLEMS[problem_id]
    report = check(problem, program_runner(problem, program.source))
    assert (report.mistake_id, report.input) == (program.name, program.smallest)


@pytest.mark.parametrize("made", ["moves[1:]", "moves[:-1]"])
def test_a_move_that_is_listed_but_not_made_is_named(made):
    problem = PROBLEMS["zoj-1208"]
    source = programs.correct(problem.id).replace("in moves:", f"in {made}:")
    assert check(problem, program_runner(problem, source)).mistake_id == "move-skipped"
