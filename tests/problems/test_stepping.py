"""Models that step from any state."""

from random import Random

import pytest

from rollwork.machines.die import Die
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from rollwork.problems.kit import SMALL
from rollwork.problems.kits import KITS
from rollwork.problems.models import SteppingModel

STEPPING = [key for key, problem in PROBLEMS.items() if isinstance(problem.model, SteppingModel)]


@pytest.mark.parametrize("problem_id", STEPPING)
def test_stepping_gives_the_states_that_the_stage_shows(problem_id):
    kit, rng = KITS[problem_id], Random(1)
    model = kit.problem.model
    for _ in range(10):
        case = kit.generator.random_input(rng, SMALL)[0]
        trace = model.trace(case)
        for step, state in enumerate(model.states(case)):
            shown = trace.at(min(step, trace.steps)).state
            known = {name: value for name, value in shown.items() if value is not None}
            assert known == {name: getattr(state, name.key) for name in known}


def test_a_state_that_no_right_run_reaches_is_stepped_by_the_right_rule():
    problem = PROBLEMS["boj-14499"]
    first = problem.model.first_state(read_as(problem, "1 3 0 0 1\n0 5 7\n1\n").cases[0])
    after = problem.model.step(first._replace(column=1, die=Die(1, 2, 3, 4, 5, 6)), "E")
    assert after[:4] == (0, 2, Die(6, 7, 3, 4, 1, 2), ((0, 5, 0),))
