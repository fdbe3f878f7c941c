"""Traits made from tests of one case or of a part of it, and inputs that lack them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from typing import Any, TypeVar

from rollwork.problems.kit import RandomInput, Trait, in_any_case, up_to
from rollwork.problems.models import Case
from rollwork.sentences import Sentence, tr

Seen = TypeVar("Seen")
Part = TypeVar("Part")
Tests = Sequence[tuple[Sentence, Callable[[Seen], bool]]]
"""Clauses, each with the test of whether it is true of a case or of what is seen in one."""
Avoided = Callable[[Seen], bool] | None

SEVERAL_CASES: Trait[Any] = Trait(tr("there is more than one case"), lambda cases: len(cases) > 1)

_MOST_REMEMBERED = 1000


def traits(tests: Tests[Case]) -> list[Trait[Case]]:
    return [Trait(clause, in_any_case(test)) for clause, test in tests]


def circumstantial(some: Iterable[Trait[Case]]) -> list[Trait[Case]]:
    return [trait._replace(is_circumstantial=True) for trait in some]


def on(part: Callable[[Any], Part], tests: Tests[Part]) -> Tests[Any]:
    """The tests, put to a part of what is seen."""

    def holds(test: Callable[[Part], bool], seen: object) -> bool:
        return test(part(seen))

    return [(clause, partial(holds, test)) for clause, test in tests]


def of_the_run(run: Callable[[Case], Seen], tests: Tests[Seen]) -> Tests[Case]:
    """Only results are kept. Most cases are asked one thing; a second question gets them all."""
    results: dict[int, tuple[Case, dict[int, bool]]] = {}
    """By identity, as to compare large cases costs more than to run them. A case that is kept
    here keeps its identity to itself."""
    last: list[tuple[Case, Seen]] = []

    def holds(index: int, case: Case) -> bool:
        if len(results) > _MOST_REMEMBERED:
            results.clear()
        _, known = results.setdefault(id(case), (case, {}))
        if index not in known:
            if not (last and last[0][0] is case):
                last[:] = [(case, run(case))]
            asked = range(len(tests)) if known else [index]
            known.update({at: tests[at][1](last[0][1]) for at in asked})
        return known[index]

    return [(clause, partial(holds, index)) for index, (clause, _) in enumerate(tests)]


def avoiding(
    tests: Tests[Seen],
    most: int,
    random_case: Callable[[Random, float, Avoided[Seen]], Case],
) -> RandomInput[Case]:
    """Inputs of up to so many cases. In half of them, every case steers clear of one of the tests:
    by chance alone a large input has every trait, and cannot show a failure without one."""

    def random_input(rng: Random, size: float) -> Sequence[Case]:
        avoided = rng.choice(tests)[1] if size < 1 and rng.random() < 0.5 else None
        alone = size < 1 and rng.random() < 0.1
        cases = up_to(1 if alone else most, lambda rng, size: random_case(rng, size, avoided))
        return cases(rng, size)

    return random_input
