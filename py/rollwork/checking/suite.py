"""The inputs that a solution is tested on."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle
from random import Random
from typing import Any, NamedTuple

from rollwork.problems.base import SMALL, AnyProblem
from rollwork.problems.document import read_as

DEFAULT_TESTS = 500

_RAMP = 125
"""Random inputs grow from tiny to large over this many tests, then start again."""


class Test(NamedTuple):
    cases: Sequence[Any]
    input: str
    expected: str


def make_test(problem: AnyProblem, cases: Sequence[Any]) -> Test:
    return Test(cases, problem.write(cases), problem.output(cases))


def designed(problem: AnyProblem) -> Iterator[Sequence[Any]]:
    examples = (read_as(problem, example.text).cases for example in problem.examples)
    return chain(examples, problem.edge_cases())


def small_inputs(problem: AnyProblem, rng: Random) -> Iterator[Sequence[Any]]:
    """Endless random inputs that are quick to run and can be followed by eye."""
    while True:
        yield problem.random_input(rng, rng.uniform(0, SMALL))


def suite(problem: AnyProblem, seed: int) -> Iterator[Test]:
    """Endless tests: the examples, the edge cases, then random inputs from tiny to the largest."""

    ramp = [(index / _RAMP) ** 2 for index in range(_RAMP)]
    sizes = cycle([*ramp, *[1] * problem.full_size_tests, *ramp * 3])
    rng = Random(seed)
    inputs = chain(designed(problem), (problem.random_input(rng, size) for size in sizes))
    return (make_test(problem, cases) for cases in inputs)
