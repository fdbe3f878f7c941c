"""Whatever a solution prints beside its answer, nothing false is said of it."""

from itertools import chain, islice
from random import Random

import pytest

from rollwork.checking.learning_prints import plain_filter
from rollwork.checking.prints import shapes_of
from rollwork.checking.verdicts import trimmed
from rollwork.problems.catalogue import PROBLEMS
from rollwork.tasks.built_in import built_in
from tests.support import programs
from tests.support.runners import FunctionRunner, check, program_runner

SHAPES = {
    "a list": lambda rng, text, line: f"{[rng.randrange(9) for _ in range(6)]}\n",
    "a label": lambda rng, text, line: f"x = {rng.randrange(9)}\n",
    "a number": lambda rng, text, line: f"{rng.randrange(9)}\n",
    "a zero": lambda rng, text, line: "0\n",
    "a row": lambda rng, text, line: " ".join(rng.choices("012", k=1 + len(text) % 3)) + "\n",
    "a word": lambda rng, text, line: rng.choice(("Yes\n", "No\n", "True\n", "False\n")),
    "the input": lambda rng, text, line: text[:200].rstrip() + "\n",
    "the answer": lambda rng, text, line: line,
    "a labelled answer": lambda rng, text, line: f"so far: {line}",
    "no line feed": lambda rng, text, line: f"at {rng.randrange(9)}: ",
    "a number and a space": lambda rng, text, line: f"{rng.randrange(9)} ",
}
PLACES = {
    "first": lambda rng, at, lines: (at == 0, 0),
    "last": lambda rng, at, lines: (0, at == lines - 1),
    "before each": lambda rng, at, lines: (1, 0),
    "after each": lambda rng, at, lines: (0, 1),
    "in a loop": lambda rng, at, lines: (rng.randrange(1, 5), 0),
    "in a branch": lambda rng, at, lines: (rng.random() < 0.3, 0),
}
"""How many prints stand before and after each line of the answer."""


def with_prints(solve, shape, place):
    def noisy(text):
        rng, lines, output = Random(text), solve(text).splitlines(), []
        for at, line in enumerate(f"{line}\n" for line in lines):
            before, after = (
                [SHAPES[shape](rng, text, line) for _ in range(number)]
                for number in PLACES[place](rng, at, len(lines))
            )
            output += *before, line, *after
        return "".join(output)

    return noisy


def drawn(seed):
    rng = Random(seed)
    problem_id = rng.choice(list(PROBLEMS))
    name = rng.choice([each.name for each in programs.mistaken(problem_id)])
    return problem_id, name if seed % 2 else None, rng.choice([*SHAPES]), rng.choice([*PLACES])


@pytest.mark.parametrize(("problem_id", "name", "shape", "place"), list(map(drawn, range(16))))
def test_prints_yield_no_false_cause(problem_id, name, shape, place):
    problem, task = PROBLEMS[problem_id], built_in(problem_id)
    source = programs.with_mistake(problem_id, name) if name else programs.correct(problem_id)
    quiet = program_runner(problem, source).solve
    noisy = FunctionRunner(with_prints(quiet, shape, place))
    result = check(problem, noisy, explained=True, tests=120).result

    def is_wrong(test):
        return trimmed(quiet(test.input)) != trimmed(test.expected)

    assert result.verdict != "passed"
    assert {mistake.id for mistake in result.mistakes.shown} <= {name}
    if result.can_have_cause:
        assert is_wrong(task.test_of(result.run.input)), result.run
    elif prints := result.cautions.prints:
        assert not any(map(is_wrong, islice(task.tests(0), prints.right_in)))
    if (condition := result.extent.condition) and condition.clauses:
        traits = [trait for trait in task.traits if trait.clause in condition.clauses]
        joined = any if condition.kind == "any-of" else all
        failing = filter(is_wrong, islice(task.varied(Random(1)), 60))
        assert all(joined(trait.holds(test) for trait in traits) for test in failing)


@pytest.mark.parametrize("problem_id", PROBLEMS)
def test_no_line_of_a_right_answer_is_taken_for_a_print(problem_id):
    """Not even where it is the wrong answer, and no example has such a line."""
    task = built_in(problem_id)
    tests = chain(task.designed(), islice(task.small(Random(0)), 50))
    outputs = (test.expected for test in tests if len(test.input) < 1_000)
    assert shapes_of(outputs) <= plain_filter(task).shapes
