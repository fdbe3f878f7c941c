"""Inputs on which a single run tells much, for solutions that cannot be run here."""

import asyncio
from collections.abc import Iterable, Sequence
from itertools import chain, combinations, islice
from random import Random

from rollwork.checking.diagnosis import suspects
from rollwork.checking.shrinking import Shrinker
from rollwork.checking.suite import Test, designed, make_test, small_inputs
from rollwork.checking.verdicts import trimmed
from rollwork.problems.kit import CheckKit
from rollwork.problems.models import Case

_RANDOM_INPUTS = 300
_LONGEST_INPUT = 500
_MOST_CUTS = 150

_Pairs = frozenset[tuple[int, int]]


async def revealing_inputs(kit: CheckKit[Case]) -> list[str]:
    """Few small inputs that between them tell the truth and all known mistakes apart."""
    problem = kit.problem
    forms = [problem.model, *(suspect.model for suspect in suspects(kit))]
    names = [None, *(suspect.mistake.id for suspect in suspects(kit))]

    def parted(cases: Sequence[Case], pairs: _Pairs) -> _Pairs:
        outputs = [trimmed(form.output(cases)) for form in forms]
        return frozenset((a, b) for a, b in pairs if outputs[a] != outputs[b])

    async def cut_down(cases: Sequence[Case], needed: _Pairs) -> str:
        async def find(tests: Iterable[Test[Case]]) -> Test[Case] | None:
            await asyncio.sleep(0)
            return next((test for test in tests if parted(test.cases, needed) == needed), None)

        shrinker = Shrinker(kit, make_test(problem, cases), find, _MOST_CUTS)
        await shrinker.run()
        return shrinker.best.input

    left = frozenset((a, b) for a, b in combinations(range(len(forms)), 2) if names[a] != names[b])
    pool = chain(designed(kit), islice(small_inputs(kit, Random(0)), _RANDOM_INPUTS))
    short = (cases for cases in pool if len(problem.format.write(cases)) <= _LONGEST_INPUT)
    by_length = sorted(short, key=lambda cases: len(problem.format.write(cases)))
    candidates = []
    for cases in by_length:
        candidates.append((cases, parted(cases, left)))
        await asyncio.sleep(0)
    series: list[str] = []
    while True:
        cases, pairs = max(candidates, key=lambda candidate: len(candidate[1] & left))
        if not pairs & left:
            return series
        series.append(await cut_down(cases, pairs & left))
        left -= pairs
