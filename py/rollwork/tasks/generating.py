"""Tests from a problem's generators."""

from collections.abc import AsyncIterator, Iterable, Sequence
from itertools import count, islice
from typing import NamedTuple

from rollwork.checking.runner import Outcome
from rollwork.checking.task import ProblemError, Test
from rollwork.languages.tools import output_and_draws, request
from rollwork.sentences import tr
from rollwork.tasks.draws import Change, Draws
from rollwork.tasks.files import tidied
from rollwork.tasks.programs import Program, shown

_SEEDS_APART = 1_000_000
"""The checks of two seeds share no test."""
_SEED_BOUND = 2**31
"""Generators read a seed into an `int`."""
_LARGEST_BATCH = 32
_MOST_REPEATS = 200
"""After so many inputs in a row that were made before, there are taken to be no others."""
_HANDFUL = 10
_MOST_CHARACTERS = 20_000_000
_SECONDS_TO_REPLAY = 1.0
_MOST_HANGS = 3
_SIZE_OF_A_DRAW = 16


class Origin(NamedTuple):
    """Where a test came from."""

    file: str
    generator: Program | None = None
    seed: int = 0
    draws: Draws = ()
    changed_at: int = 0


class Generators:
    """What they have made is kept, for the next check of the same problem."""

    def __init__(self, programs: Sequence[Program], seed: int) -> None:
        self._programs, self._next_seed = programs, seed * _SEEDS_APART + 1
        self._made: list[Test] = []
        self._inputs: set[str] = set()
        self._repeats = self._characters = 0

    @property
    def repeat_themselves(self) -> bool:
        """As they do if they ignore the seed, or take the time of day for it."""
        return self._repeats > _MOST_REPEATS and len(self._made) < _HANDFUL

    async def tests(self) -> AsyncIterator[Test]:
        """The generators take turns. No input comes twice."""
        for at in count():
            while at == len(self._made):
                is_spent = self._repeats > _MOST_REPEATS or self._characters > _MOST_CHARACTERS
                if is_spent or not self._programs:
                    return
                await self._make_more()
            yield self._made[at]

    async def _make_more(self) -> None:
        size = min(_LARGEST_BATCH, max(2, len(self._made) + self._repeats))
        seeds = range(self._next_seed, self._next_seed + size)
        batches = [await generated(program, seeds) for program in self._programs]
        if not self._made:
            for program, (first, *_) in zip(self._programs, batches, strict=True):
                await _require_repeatable(program, first)
        if self._next_seed != seeds.start:  # Another check has made these meanwhile.
            return
        # Only now, so that after a stop or a fault the next check meets the same seeds.
        self._next_seed = seeds.stop
        for test in (test for turn in zip(*batches, strict=True) for test in turn):
            self._repeats = self._repeats + 1 if test.input in self._inputs else 0
            if not self._repeats:
                self._made.append(test)
                self._inputs.add(test.input)
                self._characters += len(test.input)


async def generated(program: Program, seeds: Sequence[int]) -> list[Test]:
    seeds, tests = [seed % _SEED_BOUND for seed in seeds], []
    for seed, outcome in zip(
        seeds, await program.run([request([str(s)]) for s in seeds]), strict=True
    ):
        if outcome.failure:
            raise program.fault(outcome)
        text, draws = output_and_draws(outcome.stdout)
        if not text.strip() and seed == seeds[0] and not draws:
            raise ProblemError(
                tr("`{file}` printed nothing. It should print one input.", file=program.name)
            )
        tests.append(Test(tidied(text), Origin(program.name, program, seed, draws)))
    return tests


class Replays:
    """What they have made is kept, as a solution that still has its bug asks for the same again."""

    def __init__(self) -> None:
        self._made: dict[Origin, Test | None] = {}
        self._size = 0

    async def tests(self, origin: Origin, changes: Iterable[Change]) -> AsyncIterator[Test | None]:
        """Draws that chance would hardly give can make a generator crash or hang: no fault."""
        waiting = (origin._replace(draws=draws, changed_at=at) for at, draws in changes)
        size, hangs = 2, 0
        while origin.generator and hangs < _MOST_HANGS and (batch := list(islice(waiting, size))):
            made = {each: self._made[each] for each in batch if each in self._made}
            if new := [each for each in batch if each not in made]:
                requests = [request([str(each.seed)], each.draws) for each in new]
                outcomes = await origin.generator.run(requests, _SECONDS_TO_REPLAY)
                hangs += any(outcome.failure == "time-limit" for outcome in outcomes)
                made |= {e: self._keep(e, o) for e, o in zip(new, outcomes, strict=True)}
            for each in batch:
                yield made[each]
            size = min(2 * size, _LARGEST_BATCH // 2)

    def _keep(self, asked: Origin, outcome: Outcome) -> Test | None:
        text, draws = output_and_draws(outcome.stdout)
        is_sound = text.strip() and not outcome.failure
        test = Test(tidied(text), asked._replace(draws=draws)) if is_sound else None
        if self._size > _MOST_CHARACTERS:
            self._made, self._size = {}, 0
        if outcome.failure != "time-limit":
            self._made[asked] = test
            self._size += len(text) + _SIZE_OF_A_DRAW * (len(asked.draws) + len(draws))
        return test


async def _require_repeatable(program: Program, first: Test) -> None:
    (again,) = await generated(program, [first.made_from.seed])
    if again.input != first.input:
        message = tr(
            "`{file}` made two different inputs from the same seed, so a failure could not be "
            "repeated. Seed its random numbers with its first argument, and with nothing else.",
            file=program.name,
        )
        raise ProblemError(message, input=shown(first.input))
