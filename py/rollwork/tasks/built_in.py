"""The task of a built-in problem, whose rules are known here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import chain, combinations, cycle
from random import Random
from typing import Any

from rollwork.checking import task
from rollwork.checking.pacing import paced
from rollwork.checking.runner import Outcome
from rollwork.checking.task import ANY_VALUE, Contrast, Limits, Suspect, SuspectPair, Test
from rollwork.checking.verdicts import Verdict, judge
from rollwork.problems.cuts import with_one_changed, without_runs
from rollwork.problems.document import is_legal, read_as
from rollwork.problems.kit import SMALL, UNKNOWN, AnyKit, Mistake
from rollwork.problems.kits import KITS
from rollwork.problems.mistakes import combined
from rollwork.problems.models import Model
from rollwork.reading.source import ITEM
from rollwork.tasks.neighbours import neighbours
from rollwork.wrong_line.finder import find_lines

Cases = Sequence[Any]

_RAMP = 125
"""Random inputs grow from tiny to large over this many tests, then start again."""
_VARIED_SIZE = 0.5
_ORDINARY_SHARE = 0.35
"""Of the varied inputs. Some traits, and most pairs of them, are lacked only by short inputs."""
_CONTRASTS = 30
_LARGE_SIZES = (0.7, 0.8, 0.9, 0.95, 0.7, 0.8, 0.9, 0.95, 0.6, 1)
_LARGE_CHARACTERS = 30_000


class _ModelledTest(Test):
    """The answer is worked out when it is asked for, as most tests that are drawn are not run."""

    def __init__(self, input: str, cases: Cases, model: Model[Any]) -> None:
        super().__init__(input, cases)
        self._model = model

    @cached_property
    def expected(self) -> str:  # type: ignore[override]
        return self._model.output(self.made_from)


class BuiltInTask:
    """A `Task`, and its own `Rules`."""

    repeats_itself = False

    def __init__(self, kit: AnyKit) -> None:
        self._problem, self._generator = problem, generator = kit.problem, kit.generator
        self.limits, self.rules = Limits(problem.seconds), self
        self.has_costly_traits = problem.asks_fewest_rolls
        self.find_lines = partial(find_lines, kit)
        self.suspects = [
            Suspect(_form_of(each, form), partial(_predicted, model), each.beside_others)
            for each in kit.mistakes
            for form, model in enumerate(each.models)
        ]
        self._mistakes = kit.mistakes
        self.traits = [
            task.Trait(each.clause, partial(_holds, each.holds), each.is_circumstantial)
            for each in kit.traits
        ]
        self.cuts = [
            self._cut(lambda cases: ([case] for case in cases)),
            self._cut(without_runs),
            self._cut(lambda cases: with_one_changed(cases, generator.simpler)),
        ]

    @cached_property
    def example_outputs(self) -> Sequence[str]:
        return [self.test_of(example.text).expected for example in self._problem.examples]

    def test(self, cases: Cases) -> Test:
        return _ModelledTest(self._problem.format.write(cases), cases, self._problem.model)

    def test_of(self, input: str) -> Test:
        return _ModelledTest(input, read_as(self._problem, input).cases, self._problem.model)

    def tests(self, seed: int) -> Iterator[Test]:
        """Endless: the examples, the edge cases, then random inputs from tiny to the largest."""
        ramp = [(index / _RAMP) ** 2 for index in range(_RAMP)]
        sizes = cycle([*ramp, *[1] * self._generator.full_size_tests, *ramp * 3])
        return chain(self.designed(), map(partial(self.random, Random(seed)), sizes))

    async def answer(self, tests: Sequence[Test]) -> None:
        async for test in paced(tests):
            _ = test.expected

    async def judge(self, test: Test, outcome: Outcome) -> Verdict:
        needs_newline = self._problem.judge.needs_final_newline
        return judge(test.expected, outcome, needs_final_newline=needs_newline)

    async def why_wrong(self, test: Test, outcome: Outcome) -> None:
        return None

    async def is_legal(self, test: Test) -> bool:
        return is_legal(self._problem, test.input)

    def complexity(self, input: str) -> tuple[int, int, str]:
        """Fewer numbers and moves, then fewer characters, then earlier in the alphabet."""
        text = input.replace(self._generator.filler, "0") if self._generator.filler else input
        return len(ITEM.findall(text)), len(text), text

    def fresh_starts(self) -> Iterable[Test]:
        edges = map(self.test, self._generator.edge_cases())
        return sorted(edges, key=lambda test: self.complexity(test.input))

    def designed(self) -> Iterator[Test]:
        examples = (self.test_of(example.text) for example in self._problem.examples)
        return chain(examples, map(self.test, self._generator.edge_cases()))

    def random(self, rng: Random, size: float) -> Test:
        return self.test(self._generator.random_input(rng, size))

    def small(self, rng: Random) -> Iterator[Test]:
        while True:
            yield self.random(rng, rng.uniform(0, SMALL))

    def varied(self, rng: Random) -> Iterator[Test]:
        varied_input = self._generator.varied_input
        while True:
            if varied_input and rng.random() > _ORDINARY_SHARE:
                yield self.test(varied_input(rng))
            else:
                yield self.random(rng, rng.uniform(0, _VARIED_SIZE))

    def large(self, rng: Random, unwanted: Callable[[Test], bool]) -> Iterator[Test]:
        """Among many cases some case has every trait, so they are weighed one by one."""
        room = _LARGE_CHARACTERS
        for size in _LARGE_SIZES * (1 if self.has_costly_traits else 3):
            test = self.random(rng, size)
            room -= len(test.input)
            if len(cases := test.made_from) > 1:
                test = self.test([c for c in cases if not unwanted(self.test([c]))] or cases)
            yield test
            if room < 0:
                return

    def near(self, test: Test, rng: Random) -> Iterator[Test]:
        return map(self.test, neighbours(self._problem, self._generator, test.made_from, rng))

    def suspect_pairs(self) -> Iterator[SuspectPair]:
        forms = zip(self.suspects, (m for each in self._mistakes for m in each.models), strict=True)
        for (first, one), (second, other) in combinations(forms, 2):
            is_two = first.mistake.id != second.mistake.id
            if is_two and (both := combined(self._problem.model, one, other)):
                yield SuspectPair((first, second), partial(_predicted, both))

    def contrasts(self, rng: Random) -> Iterator[Contrast]:
        for each in self._mistakes:
            if each.contrast:
                for control, test in map(each.contrast, [rng] * _CONTRASTS):
                    yield Contrast(_form_of(each, 0), self.test(control), self.test(test))

    def _cut(self, cut: Callable[[Cases], Iterable[Cases]]) -> Callable[[Test], Iterable[Test]]:
        return lambda test: map(self.test, cut(test.made_from))


@cache
def built_in(problem_id: str) -> BuiltInTask:
    return BuiltInTask(KITS[problem_id])


def _form_of(mistake: Mistake[Any], form: int) -> task.Mistake:
    return task.Mistake(mistake.id, form, mistake.sentence, mistake.hint)


def _predicted(model: Model[Any], test: Test) -> str:
    return model.output(test.made_from).replace(UNKNOWN, ANY_VALUE)


def _holds(holds: Callable[[Cases], bool], test: Test) -> bool:
    return holds(test.made_from)
