"""Inputs on which a single run tells much, for solutions that cannot be run here."""

from collections.abc import AsyncIterable
from itertools import chain, combinations, islice
from random import Random

from rollwork.checking.pacing import paced
from rollwork.checking.shrinking import Shrinker
from rollwork.checking.task import Rules, Task, Test
from rollwork.checking.verdicts import trimmed

_RANDOM_INPUTS = 300
_LONGEST_INPUT = 500
_MOST_CUTS = 150

_Pairs = frozenset[tuple[int, int]]


async def telling_inputs(task: Task, rules: Rules) -> list[Test]:
    """Few small inputs that between them tell the truth and all known mistakes apart."""
    names = [None, *(suspect.mistake.id for suspect in rules.suspects)]

    def parted(test: Test, pairs: _Pairs) -> _Pairs:
        predictions = (suspect.predict(test) for suspect in rules.suspects)
        outputs = list(map(trimmed, (test.expected, *predictions)))
        return frozenset((a, b) for a, b in pairs if outputs[a] != outputs[b])

    async def cut_down(test: Test, needed: _Pairs) -> Test:
        async def find(tests: AsyncIterable[Test]) -> Test | None:
            return await anext((t async for t in tests if parted(t, needed) == needed), None)

        shrinker = Shrinker(task, test, find, _MOST_CUTS)
        await shrinker.run()
        return shrinker.best

    left = frozenset((a, b) for a, b in combinations(range(len(names)), 2) if names[a] != names[b])
    pool = chain(rules.designed(), islice(rules.small(Random(0)), _RANDOM_INPUTS))
    short = sorted((t for t in pool if len(t.input) <= _LONGEST_INPUT), key=lambda t: len(t.input))
    candidates = [(test, parted(test, left)) async for test in paced(short)]
    series: list[Test] = []
    while True:
        test, pairs = max(candidates, key=lambda candidate: len(candidate[1] & left))
        if not pairs & left:
            return series
        series.append(await cut_down(test, pairs & left))
        left -= pairs
