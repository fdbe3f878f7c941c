"""A runner for a program that was run elsewhere, and so can answer only some inputs.

It narrows the task to those inputs. Each stage does what it can with them, by its usual rules.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from itertools import cycle
from random import Random

from rollwork.checking.runner import Job, Outcome
from rollwork.checking.task import Contrast, Rules, Task, Test, Tests
from rollwork.reading.changes import distance
from rollwork.sentences import Sentence

_SMALL_INPUT = 4_000


class KnownRuns:
    batch = 64

    def __init__(
        self,
        runs: Mapping[str, Sequence[Outcome]],
        *,
        is_random: bool,
        slowdown: float = 1,
        why_slower: Sentence | None = None,
    ) -> None:
        """Each input has its outcome, or several if they differed from run to run. `is_random` is
        whether the inputs were picked blindly, so that they show how common a failure is."""
        self._runs = {input: cycle(outcomes) for input, outcomes in runs.items()}
        self._cut = {input for input, outcomes in runs.items() if outcomes[0].is_cut}
        self._is_random = is_random
        self.slowdown, self.why_slower = slowdown, why_slower or Sentence()

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        return [next(self._runs[job.input]) for job in jobs]

    def narrowed(self, task: Task) -> Task:
        known = list(map(task.test_of, self._runs))
        rules = _NarrowRules(task.rules, known, self._cut, self._is_random) if task.rules else None
        return _NarrowTask(task, known, rules)


class _NarrowTask:
    cuts: Sequence[Callable[[Test], Tests]] = ()
    repeats_itself = False

    def __init__(self, task: Task, known: Sequence[Test], rules: Rules | None) -> None:
        self._known, self.rules = known, rules
        self.limits, self.test_of, self.complexity = task.limits, task.test_of, task.complexity
        self.answer, self.judge, self.is_legal = task.answer, task.judge, task.is_legal
        self.why_wrong = task.why_wrong

    def tests(self, seed: int) -> Tests:
        return self._known

    def fresh_starts(self) -> Tests:
        return sorted(self._known, key=lambda test: self.complexity(test.input))


class _NarrowRules:
    """An output that was cut can refute a condition, but tells nothing of mistakes or prints."""

    def __init__(
        self, rules: Rules, known: Sequence[Test], cut: Container[str], is_random: bool
    ) -> None:
        self._known, self._cut, self._is_random = known, cut, is_random
        self._small = [test for test in known if len(test.input) <= _SMALL_INPUT]
        self.suspects, self.traits, self.find_lines = rules.suspects, rules.traits, rules.find_lines
        self.suspect_pairs = rules.suspect_pairs
        self.example_outputs, self.has_costly_traits = rules.example_outputs, False

    def designed(self) -> Iterable[Test]:
        return [test for test in self._known if test.input not in self._cut]

    def small(self, rng: Random) -> Iterable[Test]:
        shuffled = rng.sample(self._small, len(self._small))
        return [test for test in shuffled if test.input not in self._cut]

    def varied(self, rng: Random) -> Iterable[Test]:
        return rng.sample(self._small, len(self._small)) if self._is_random else ()

    def large(self, rng: Random, unwanted: Callable[[Test], bool]) -> Iterable[Test]:
        return self._known

    def contrasts(self, rng: Random) -> Iterable[Contrast]:
        return ()

    def near(self, test: Test, rng: Random) -> Iterable[Test]:
        others = (each for each in self._small if each.input != test.input)
        return sorted(others, key=lambda each: distance(each.input, test.input))
