"""The inputs that a solution is tested on."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from random import Random
from typing import Any, NamedTuple

from rollwork.problems.base import AnyProblem
from rollwork.problems.document import read_as

DEFAULT_TESTS = 500

_SMALL = 0.4
_RAMP = 250
"""Random inputs grow from tiny to large over this many tests, then start again."""


class Test(NamedTuple):
    cases: Sequence[Any]
    input: str
    expected: str


def make_test(problem: AnyProblem, cases: Sequence[Any]) -> Test:
    return Test(cases, problem.write(cases), problem.output(cases))


def generate(problem: AnyProblem, seed: int, *, largest: bool = False) -> str:
    return problem.write(problem.random_input(Random(seed), 1 if largest else _SMALL))


def designed(problem: AnyProblem) -> Iterator[Sequence[Any]]:
    examples = (read_as(problem, example.text).cases for example in problem.examples)
    return chain(examples, problem.edge_cases())


def small_inputs(problem: AnyProblem, rng: Random) -> Iterator[Sequence[Any]]:
    """Endless random inputs that are quick to run and can be followed by eye."""
    while True:
        yield problem.random_input(rng, rng.uniform(0, _SMALL))


def suite(problem: AnyProblem, seed: int) -> Iterator[Test]:
    """Endless tests: the examples, the edge cases, then random inputs from tiny to the largest."""

    def random_inputs() -> Iterator[Sequence[Any]]:
        rng = Random(seed)
        growing = _RAMP // 2
        for _ in count():
            for index in range(_RAMP - problem.full_size_tests):
                yield problem.random_input(rng, (index % growing / growing) ** 2)
                if index == growing - 1:
                    for _ in range(problem.full_size_tests):
                        yield problem.random_input(rng, 1)

    return (make_test(problem, cases) for cases in chain(designed(problem), random_inputs()))
