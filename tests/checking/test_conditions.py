"""A condition is stated only when it has withstood the tests that lack it."""

import re
from itertools import islice
from random import Random

import pytest

from rollwork import solve
from rollwork.checking import pipeline, wording
from rollwork.checking.conditions import weighing
from rollwork.checking.conditions.weighing import Candidate, Sample
from rollwork.checking.findings import Blame, Findings
from rollwork.checking.progress import Budget
from rollwork.checking.result import Condition, Extent, Result
from rollwork.checking.runner import Outcome
from rollwork.checking.task import Limits, Trait
from rollwork.checking.task import Test as Input
from rollwork.checking.verdicts import judge
from rollwork.problems.boards.kit import routes
from rollwork.problems.boards.kit.jumps import has_circle
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import is_legal, read_as
from rollwork.problems.kits import KITS
from rollwork.tasks.built_in import built_in
from tests.support.runners import FunctionRunner, reported, wait_for

DIE = "aoj-itp1-11-a"
NORTH = "It fails only when the die rolls north: "
BUSY = "If this computer was busy, check again."
UNEXPLAINED = "Rollwork found no cause"
TRAITS = tuple(
    Trait(f"{n} divides it", lambda test, n=n: int(test.input) % n == 0) for n in (1, 2, 3, 5, 15)
)


class Numbers:
    """A task whose inputs are some numbers, and whose answer is always "ok"."""

    limits, has_costly_traits, example_outputs = Limits(1), False, ("ok",)
    suspects = cuts = ()
    test_of = Input

    def __init__(self, numbers, traits):
        self.numbers, self.traits, self.rules = numbers, traits, self

    def tests(self, seed):
        return (Input(str(n)) for n in self.numbers)

    def complexity(self, input):
        return 1, len(input), input

    async def why_wrong(self, test, outcome):
        return None

    async def answer(self, tests):
        for test in tests:
            test.expected = "ok"

    async def judge(self, test, outcome):
        return judge(test.expected, outcome)

    def varied(self, rng):
        return (Input(str(n)) for n in rng.sample(self.numbers, len(self.numbers)))

    def designed(self, *_):
        return ()

    near = large = small = fresh_starts = contrasts = suspect_pairs = designed


def weighed(fails, numbers=range(600), traits=TRAITS[:4]):
    """The condition that a whole check gives."""
    runner = FunctionRunner(lambda text: "no" if fails(int(text)) else "ok")
    runner.batch = 1
    results = pipeline.check(Numbers(numbers, traits), runner, Budget(len(numbers)))
    result = wait_for(pipeline.last(results))
    assert result.verdict == "wrong-answer"
    return wording.condition(result)


@pytest.mark.parametrize(
    ("fails", "said"),
    [
        (lambda n: n % 3 == 0 and n % 7 > 0, "It fails only when 3 divides it: "),
        (lambda n: n % 6 == 0, "It fails only when 2 divides it, and 3 divides it: "),
        (
            lambda n: not (n % 3 and n % 5),
            "It fails only when 3 divides it, or when 5 divides it: ",
        ),
        (lambda n: n % 50 > 0, "It fails almost everywhere: "),
        (lambda n: n % 7 > 1, "It fails on most inputs: "),
    ],
)
def test_the_narrowest_condition_is_given(fails, said):
    assert weighed(fails).startswith(said)


def test_one_trait_is_preferred_to_a_pair_that_says_the_same():
    said = weighed(lambda n: n % 15 == 0, traits=TRAITS)
    assert re.match(r"It fails only when 15 divides it: (\d+) of \1 such tests failed", said)


@pytest.mark.parametrize(
    ("fails", "numbers"),
    [
        pytest.param(lambda n: n % 7 == 0, range(600), id="only a trait that all tests have"),
        pytest.param(lambda n: n in (3, 9), range(600), id="too few failures"),
        pytest.param(lambda n: n % 3 == 0 or n == 7, range(400), id="one failure without it"),
        pytest.param(lambda n: n % 3 == 0, range(147), id="too few others"),
    ],
)
def test_weak_evidence_says_nothing(fails, numbers):
    assert weighed(fails, numbers) is None


def test_a_circumstantial_trait_is_stated_only_if_it_is_enough_and_no_rule_fits():
    by_2, by_3, by_5, by_15 = TRAITS[1:]
    by_15 = by_15._replace(is_circumstantial=True)
    assert "when 15 divides it" in weighed(lambda n: n % 15 == 0, traits=(by_2, by_15))
    assert "when 5 divides it: " in weighed(lambda n: n % 15 == 0, traits=(by_5, by_15))
    by_3 = by_3._replace(is_circumstantial=True)
    assert "when 2 divides it: " in weighed(lambda n: n % 6 == 0, traits=(by_2, by_3))
    assert weighed(lambda n: n % 6 == 0, traits=(by_3,)) is None


@pytest.mark.parametrize("is_circumstantial", [False, True])
def test_beside_a_line_only_a_condition_that_names_a_rule_is_said(is_circumstantial):
    found = Condition("all-of", ("it rains",), 9, 10, 100, is_circumstantial=is_circumstantial)
    alone = Result("wrong-answer", extent=Extent(found))
    beside = alone._replace(findings=Findings((Blame(3, "Line 3 is wrong."),)))
    assert wording.condition(alone)
    assert bool(wording.condition(beside)) != is_circumstantial


def test_failures_at_random_are_given_no_condition():
    rng = Random(0)
    for _ in range(40):
        failing = set(rng.sample(range(400), rng.choice((1, 4, 12, 120))))
        assert weighed(failing.__contains__, range(400)) is None


def test_failures_made_from_one_failure_count_as_one():
    blind = [Sample(Input(str(n)), failed=n == 0, is_blind=True) for n in range(300)]
    derived = [Sample(Input("5"), failed=True, is_derived=True)] * 30
    assert not wait_for(weighing.is_borne_out(Candidate(TRAITS[3:4]), blind + derived))


def failing_when(fails, failure="-1\n"):
    return FunctionRunner(lambda text: failure if fails(text) else solve(text, DIE))


def explained(runner, problem_id=DIE, **budget):
    """The runner is left with only the inputs that it got after the verdict."""

    async def run():
        results = pipeline.check(built_in(problem_id), runner, Budget(**budget))
        verdict = await anext(results)
        runner.inputs.clear()
        return [verdict, *[each async for each in results]][-1]

    result = wait_for(run())
    report = reported(result, PROBLEMS[problem_id])
    report.passing, report.notes = result.extent.nearest_passing, " ".join(report.notes)
    return report


def test_the_evidence_is_what_was_run_and_includes_large_tests():
    runner = failing_when(lambda text: "N" in text)
    report = explained(runner)
    run = {report.input, *runner.inputs}
    others = [text for text in run if "N" not in text]
    assert report.condition.startswith(NORTH)
    assert list(map(int, re.findall(r"\d+", report.condition))) == [
        *[len(run) - len(others)] * 2,
        len(others),
    ]
    assert len(others) > weighing.FEWEST_OTHERS
    assert max(len(text.split()[-1]) for text in others) > 50
    assert all(is_legal(PROBLEMS[DIE], text) for text in run)
    assert UNEXPLAINED not in report.notes


def test_the_nearest_passing_input_has_lost_the_condition_and_little_else():
    report = explained(failing_when(lambda text: "N" in text))
    assert re.fullmatch(report.input.replace("N", "[EWS]"), report.passing)


def test_a_second_bug_that_only_large_tests_show_refutes_the_condition():
    report = explained(failing_when(lambda text: "N" in text or len(text.split()[-1]) > 50))
    assert report.condition is None
    assert UNEXPLAINED in report.notes


def test_a_crash_has_a_condition_too():
    crash = Outcome("", failure="runtime-error", error="KeyError")
    assert explained(failing_when(lambda text: "N" in text, crash)).condition.startswith(NORTH)


def test_a_failure_that_may_be_runtime_fault_is_given_no_cause():
    crash = Outcome("", failure="runtime-error", may_be_runtime_fault=True)
    runner = failing_when(lambda text: "N" in text, crash)
    report = explained(runner)
    assert (report.condition, report.passing, runner.inputs) == (None, None, [])


def test_an_endless_loop_is_explained_with_few_slow_runs():
    runner = failing_when(lambda text: "N" in text, Outcome("", failure="time-limit"))
    runner.batch = 1
    report = explained(runner)
    assert report.condition.startswith(NORTH)
    assert "counted as failed once it had run for" in report.condition
    assert sum("N" in text for text in runner.inputs) <= 13


def test_a_hang_that_cannot_refute_the_condition_is_not_waited_for():
    """Following chains of jumps gives wrong answers, and hangs where they lead in a circle."""
    kit, waits = KITS["leetcode-909"], []
    chained = next(mistake for mistake in kit.mistakes if mistake.id == "chained").models[0]

    class Hanging(FunctionRunner):
        async def run(self, jobs):
            cases = read_as(kit.problem, jobs[0].input).cases
            if not has_circle(cases[0].jumps):
                return [Outcome(chained.output(cases))]
            waits.append(jobs[0].seconds)
            return [Outcome("", failure="time-limit")]

    runner = Hanging(None)
    report = explained(runner, kit.problem.id)
    assert report.condition.startswith("It fails only when a jump ends where another starts")
    assert 0 < sum(waits) < 1


@pytest.mark.parametrize("fails_at_once", [False, True])
def test_a_slow_solution_still_gets_its_nearest_passing_input(fails_at_once):
    class Slow(FunctionRunner):
        async def run(self, jobs):
            is_cut = jobs[0].seconds < 0.5 and not (fails_at_once and "N" in jobs[0].input)
            return [Outcome("", failure="time-limit")] if is_cut else await super().run(jobs[:1])

    report = explained(Slow(failing_when(lambda text: "N" in text).solve))
    assert re.fullmatch(report.input.replace("N", "[EWS]"), report.passing)


def test_a_solution_that_is_only_slow_is_not_said_to_fail_everywhere():
    class Slow(FunctionRunner):
        async def run(self, jobs):
            late = Outcome("", failure="time-limit")
            return [
                late
                if job.seconds < 0.5 or len(job.input) > 100
                else Outcome(solve(job.input, DIE))
                for job in jobs
            ]

    report = explained(Slow(None))
    assert (report.verdict, report.condition) == ("time-limit", None)


def test_nothing_is_claimed_when_time_runs_out():
    runner = failing_when(lambda text: "N" in text)
    report = explained(runner, seconds_for_condition=-1)
    assert (report.condition, len(runner.inputs) <= runner.batch) == (None, True)
    assert BUSY in report.notes


def test_a_run_that_a_busy_machine_holds_up_does_not_silently_remove_the_condition():
    late = Outcome("", failure="time-limit")
    solve = failing_when(lambda text: "N" in text).solve
    assert BUSY not in explained(FunctionRunner(solve)).notes

    def stalling(text):
        return late if "N" not in text and len(text.split()[-1]) == 12 else solve(text)

    report = explained(FunctionRunner(stalling), tests=50)
    assert (report.verdict, report.condition) == ("wrong-answer", None)
    assert BUSY in report.notes


@pytest.mark.parametrize("kit", KITS.values(), ids=list(KITS))
def test_neighbours_are_legal_and_rightly_answered(kit):
    rng, found = Random(0), 0
    task = built_in(kit.problem.id)
    for small in islice(task.small(rng), 4):
        for test in islice(task.near(small, rng), 15):
            assert is_legal(kit.problem, test.input)
            assert solve(test.input, kit.problem.id) == test.expected
            found += 1
    assert found > 10


@pytest.mark.parametrize("problem_id", ["hackerrank-quickest-way-up", "leetcode-909"])
def test_the_quick_count_of_rolls_agrees_with_the_search(problem_id):
    kit, rng = KITS[problem_id], Random(0)
    for _ in range(100):
        game = kit.problem.game(kit.generator.random_input(rng, rng.uniform(0, 0.7))[0])
        faces = rng.sample(range(1, 7), 5)
        assert routes.fewest(game) == len(game.best_route() or ())
        assert routes.fewest(game, faces) == len(routes.route_by(game, faces=faces) or ())
        assert routes.fewest(game, may_refuse=True) == len(routes.with_optional_jumps(game) or ())
