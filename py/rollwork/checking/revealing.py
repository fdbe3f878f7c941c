"""Help for solutions that cannot be run here: inputs to run them on, and what their outputs say."""

from collections.abc import Sequence
from itertools import chain, combinations, islice
from random import Random
from typing import Any

from rollwork.checking.diagnosis import explaining, suspects, the_only
from rollwork.checking.difference import remark
from rollwork.checking.engine import Report, named, report_of
from rollwork.checking.shrinking import complexity
from rollwork.checking.suite import designed, make_test, small_inputs
from rollwork.checking.trials import Trial
from rollwork.checking.verdicts import NOT_THE_JUDGES, Outcome, judge, overlooked, trimmed
from rollwork.problems.base import AnyProblem
from rollwork.problems.cuts import with_one_changed, without_runs
from rollwork.problems.document import is_legal, read_as

_RANDOM_INPUTS = 300
_LONGEST_INPUT = 500
_MOST_CUTS = 150

_Pairs = frozenset[tuple[int, int]]


def revealing_inputs(problem: AnyProblem) -> list[str]:
    """Few small inputs that between them tell the truth and all known mistakes apart."""
    forms = [problem, *(suspect.form for suspect in suspects(problem))]
    names = [None, *(suspect.mistake.name for suspect in suspects(problem))]

    def parted(cases: Sequence[Any], pairs: _Pairs) -> _Pairs:
        outputs = [trimmed(form.output(cases)) for form in forms]
        return frozenset((a, b) for a, b in pairs if outputs[a] != outputs[b])

    def cut_down(cases: Sequence[Any], needed: _Pairs) -> Sequence[Any]:
        budget = _MOST_CUTS
        while budget > 0:
            bound = complexity(problem, problem.write(cases))
            for smaller in chain(without_runs(cases), with_one_changed(cases, problem.simpler)):
                text = problem.write(smaller)
                if complexity(problem, text) < bound and is_legal(problem, text):
                    budget -= 1
                    if parted(smaller, needed) == needed:
                        cases = smaller
                        break
                    if budget <= 0:
                        break
            else:
                break
        return cases

    left = frozenset((a, b) for a, b in combinations(range(len(forms)), 2) if names[a] != names[b])
    pool = chain(designed(problem), islice(small_inputs(problem, Random(0)), _RANDOM_INPUTS))
    short = (cases for cases in pool if len(problem.write(cases)) <= _LONGEST_INPUT)
    by_length = sorted(short, key=lambda cases: len(problem.write(cases)))
    candidates = [(cases, parted(cases, left)) for cases in by_length]
    series: list[str] = []
    while True:
        cases, pairs = max(candidates, key=lambda candidate: len(candidate[1] & left))
        if not pairs & left:
            return series
        series.append(problem.write(cut_down(cases, pairs & left)))
        left -= pairs


def compare(problem: AnyProblem, runs: Sequence[tuple[str, str]]) -> Report:
    """Judge (input, output) pairs. A mistake is only a suggestion: nothing further can be run."""
    trials = []
    for text, got in runs:
        test = make_test(problem, read_as(problem, text).cases)
        trials.append(Trial(test, Outcome(got), judge(test.expected, Outcome(got))))
    failure = next((trial for trial in trials if trial.verdict != "passed"), None)
    if failure is None:
        leniency = overlooked(trials[0].test.expected, trials[0].outcome.stdout)
        return report_of(trials[0], len(trials), *filter(None, [leniency]))
    if not is_legal(problem, failure.test.input):
        return report_of(failure, len(trials), NOT_THE_JUDGES)
    pool = suspects(problem)
    for trial in trials:
        pool = explaining(pool, trial.test.cases, trial.outcome.stdout)
    if suspect := the_only(pool):
        note = "Of the known mistakes only this one fits, so it may be the cause."
        return named(report_of(failure, len(trials), note), suspect)
    if pool:
        note = "Several known mistakes would give this output. Revealing inputs tell them apart."
        return report_of(failure, len(trials), note)
    plain = remark(failure.test.expected, failure.outcome.stdout)
    return report_of(failure, len(trials), plain or "No known mistake gives this output.")
