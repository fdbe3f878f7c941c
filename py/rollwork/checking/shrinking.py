"""Making a failing input as small as it can be while it fails in the same way.

One key says what "simpler" means, and one gate lets a candidate through to the solution: it must
be simpler, new and legal. So problems can offer cuts freely, and shrinking always ends.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from rollwork.checking.suite import Test
from rollwork.checking.trials import Bench, Trial
from rollwork.problems.base import AnyProblem
from rollwork.problems.cuts import with_one_changed, without_runs
from rollwork.problems.document import is_legal
from rollwork.reading.source import ITEM

_Pass = Callable[[Sequence[Any]], Iterable[Sequence[Any]]]

# Budgets count work, not time, so that a seed always gives the same result.
_MOST_RUNS = 6_000
_MOST_CHARACTERS = 12_000_000
_MOST_SLOW_RUNS = 40
_HASTE = 12
"""A small input that takes this fraction of the time limit is taken to hang, until confirmed."""


def complexity(problem: AnyProblem, text: str) -> tuple[int, int, str]:
    """Fewer numbers and moves, then fewer characters, then earlier in the alphabet."""
    if problem.filler:
        text = text.replace(problem.filler, "0")
    return len(ITEM.findall(text)), len(text), text


def shrink(problem: AnyProblem, bench: Bench, failure: Trial) -> tuple[Trial, bool]:
    """The simplest failure found, and whether nothing more can go from it."""
    if failure.verdict != "time-limit":
        return _Shrinker(problem, bench, failure, _MOST_RUNS).run()
    hasty = bench._replace(seconds=bench.seconds / _HASTE)
    smaller, finished = _Shrinker(problem, hasty, failure, _MOST_SLOW_RUNS).run()
    if smaller is failure:
        return failure, finished
    confirmed = bench.one(smaller.test)
    return (confirmed, finished) if confirmed.verdict == failure.verdict else (failure, False)


def _kind(trial: Trial) -> tuple[str, str]:
    """The verdict and, for a crash in Python, the exception's name."""
    last_line = trial.outcome.stderr.rstrip().rpartition("\n")[2].partition(":")[0]
    is_exception = trial.verdict == "runtime-error" and last_line.endswith("Error")
    return trial.verdict, last_line if is_exception else ""


class _Shrinker:
    def __init__(self, problem: AnyProblem, bench: Bench, failure: Trial, runs: int) -> None:
        self._problem = problem
        self._bench = bench
        self._best = failure
        self._tried: set[str] = set()
        self._runs_left = runs
        self._characters = 0

    def run(self) -> tuple[Trial, bool]:
        self._improve(self._designed_inputs())
        passes: list[_Pass] = [
            lambda cases: ([case] for case in cases),
            without_runs,
            lambda cases: with_one_changed(cases, self._problem.simpler),
        ]
        while any(self._improve(each(self._best.test.cases)) for each in passes):
            pass
        return self._best, self._runs_left > 0 and self._characters < _MOST_CHARACTERS

    def _designed_inputs(self) -> list[Sequence[Any]]:
        """An edge case may show the same failure more simply than any cut of this input could."""
        problem = self._problem
        edges = sorted(problem.edge_cases(), key=lambda c: complexity(problem, problem.write(c)))
        return edges[: self._runs_left // 2]

    def _improve(self, candidates: Iterable[Sequence[Any]]) -> bool:
        """Adopt the first candidate that fails in the same way."""
        kind = _kind(self._best)
        spent: dict[str, int] = {}

        def fails_alike(trial: Trial) -> bool:
            self._runs_left -= 1
            self._tried.add(trial.test.input)
            return _kind(trial) == kind

        found = self._bench.first(
            islice(self._gate(candidates, spent), self._runs_left), fails_alike
        )
        if found:
            self._best = found
            # A runner may have looked further ahead. That must not count against the budget.
            self._characters = spent[found.test.input]
        return found is not None

    def _gate(self, candidates: Iterable[Sequence[Any]], spent: dict[str, int]) -> Iterator[Test]:
        """The candidates worth a run. `spent` records the characters written up to each."""
        bound = complexity(self._problem, self._best.test.input)
        for cases in candidates:
            if self._characters >= _MOST_CHARACTERS:
                return
            text = self._problem.write(cases)
            self._characters += len(text)
            is_new = text not in self._tried and text not in spent
            if is_new and complexity(self._problem, text) < bound and is_legal(self._problem, text):
                spent[text] = self._characters
                yield Test(cases, text, self._problem.output(cases))
