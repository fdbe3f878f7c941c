"""Ways to make an input's traits from tests of one case, or of a part of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from rollwork.problems.kit import Trait, in_any_case
from rollwork.problems.models import Case
from rollwork.sentences import Sentence, tr

Seen = TypeVar("Seen")
Part = TypeVar("Part")
Tests = Sequence[tuple[Sentence, Callable[[Seen], bool]]]
"""Clauses, each with the test of whether it is true of a case or of what is seen in one."""

SEVERAL_CASES: Trait[Any] = Trait(tr("there is more than one case"), lambda cases: len(cases) > 1)

_MOST_REMEMBERED = 1000


def traits(tests: Tests[Case]) -> list[Trait[Case]]:
    return [Trait(clause, in_any_case(test)) for clause, test in tests]


def on(part: Callable[[Seen], Part], tests: Tests[Part]) -> Tests[Seen]:
    def holds(test: Callable[[Part], bool], seen: Seen) -> bool:
        return test(part(seen))

    return [(clause, partial(holds, test)) for clause, test in tests]


def of_the_run(run: Callable[[Case], Seen], tests: Tests[Seen]) -> Tests[Case]:
    """A case is run once for all the tests. Only their results are kept."""
    results: dict[str, list[bool]] = {}

    def holds(index: int, case: Case) -> bool:
        if (key := repr(case)) not in results:
            if len(results) == _MOST_REMEMBERED:
                results.clear()
            states = run(case)
            results[key] = [test(states) for _, test in tests]
        return results[key][index]

    return [(clause, partial(holds, index)) for index, (clause, _) in enumerate(tests)]
