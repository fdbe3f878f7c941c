"""The inputs that a solution is tested on."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, cycle
from random import Random
from typing import Generic

from rollwork.problems.document import read_as
from rollwork.problems.kit import SMALL, CheckKit
from rollwork.problems.models import Case, Model
from rollwork.problems.problem import Problem

DEFAULT_TESTS = 500

_RAMP = 125
"""Random inputs grow from tiny to large over this many tests, then start again."""


class Test(Generic[Case]):
    """The answer is worked out when it is asked for, as most tests that are drawn are not run."""

    def __init__(self, cases: Sequence[Case], input: str, model: Model[Case]) -> None:
        self.cases, self.input, self._model = cases, input, model

    @cached_property
    def expected(self) -> str:
        return self._model.output(self.cases)


def make_test(problem: Problem[Case], cases: Sequence[Case]) -> Test[Case]:
    return Test(cases, problem.format.write(cases), problem.model)


def designed(kit: CheckKit[Case]) -> Iterator[Sequence[Case]]:
    examples = (read_as(kit.problem, example.text).cases for example in kit.problem.examples)
    return chain(examples, kit.generator.edge_cases())


def small_inputs(kit: CheckKit[Case], rng: Random) -> Iterator[Sequence[Case]]:
    """Endless random inputs that are quick to run and can be followed by eye."""
    while True:
        yield kit.generator.random_input(rng, rng.uniform(0, SMALL))


def suite(kit: CheckKit[Case], seed: int) -> Iterator[Test[Case]]:
    """Endless tests: the examples, the edge cases, then random inputs from tiny to the largest."""
    ramp = [(index / _RAMP) ** 2 for index in range(_RAMP)]
    sizes = cycle([*ramp, *[1] * kit.generator.full_size_tests, *ramp * 3])
    rng = Random(seed)
    inputs = chain(designed(kit), (kit.generator.random_input(rng, size) for size in sizes))
    return (make_test(kit.problem, cases) for cases in inputs)
