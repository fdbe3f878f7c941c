"""Naming a mistake: finding the changed rule that explains a solution's outputs.

A wrong diagnosis is worse than none, so a mistake is named only if it alone explains everything.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from random import Random
from typing import Any, NamedTuple

from rollwork.checking.suite import designed, make_test, small_inputs
from rollwork.checking.trials import Bench, Trial
from rollwork.checking.verdicts import trimmed
from rollwork.problems.base import UNKNOWN, AnyProblem, Mistake

_RANDOM_INPUTS = 150
_LONGEST_INPUT = 4_000
_TELLING_TESTS = 40
_PLAIN_TESTS = 25
_TESTS_PER_RIVAL = 3


class Suspect(NamedTuple):
    mistake: Mistake
    form: AnyProblem

    def output(self, cases: Sequence[Any]) -> str:
        return trimmed(self.form.output(cases))

    def explains(self, cases: Sequence[Any], got: str) -> bool:
        predicted, got = self.output(cases), trimmed(got)
        if UNKNOWN not in predicted:
            return predicted == got
        pattern = r" *\S+".join(map(re.escape, predicted.split(UNKNOWN)))
        return re.fullmatch(pattern, got) is not None


def suspects(problem: AnyProblem) -> list[Suspect]:
    return [Suspect(mistake, form) for mistake in problem.mistakes() for form in mistake.forms]


def explaining(pool: Iterable[Suspect], cases: Sequence[Any], got: str) -> list[Suspect]:
    return [suspect for suspect in pool if suspect.explains(cases, got)]


def the_only(pool: Sequence[Suspect]) -> Suspect | None:
    """A suspect, if all are forms of one mistake."""
    return pool[0] if len({suspect.mistake.name for suspect in pool}) == 1 else None


def diagnose(problem: AnyProblem, bench: Bench, failure: Trial, seed: int) -> Suspect | None:
    if failure.outcome.failure:
        return None
    pool = explaining(suspects(problem), failure.test.cases, failure.outcome.stdout)
    if not pool:
        return None

    def refutes_all(trial: Trial) -> bool:
        pool[:] = explaining(pool, trial.test.cases, trial.outcome.stdout)
        return not pool or trial.outcome.failure is not None

    batch = [make_test(problem, cases) for cases in _batch(problem, pool, seed)]
    return None if bench.first(batch, refutes_all) else the_only(pool)


def _batch(problem: AnyProblem, pool: Sequence[Suspect], seed: int) -> list[Sequence[Any]]:
    """Inputs on which the suspects differ from each other and from the truth, and some on which
    they do not: a solution with a second bug gives itself away there."""
    rng = Random(seed)
    inputs = [
        cases
        for cases in chain(designed(problem), islice(small_inputs(problem, rng), _RANDOM_INPUTS))
        if len(problem.write(cases)) <= _LONGEST_INPUT
    ]
    rng.shuffle(inputs)
    batch = []
    plain = telling = 0
    names = [suspect.mistake.name for suspect in pool]
    pairs = {(a, b): 0 for a in range(len(pool)) for b in range(a) if names[a] != names[b]}
    for cases in inputs:
        truth, outputs = trimmed(problem.output(cases)), [each.output(cases) for each in pool]
        parted = [(a, b) for a, b in pairs if outputs[a] != outputs[b]]
        is_telling = any(output != truth for output in outputs)
        has_room = telling < _TELLING_TESTS if is_telling else plain < _PLAIN_TESTS
        if has_room or parted:
            batch.append(cases)
            telling += is_telling
            plain += not is_telling
        for pair in parted:
            pairs[pair] += 1
            if pairs[pair] == _TESTS_PER_RIVAL:
                del pairs[pair]
        if not pairs and telling >= _TELLING_TESTS and plain >= _PLAIN_TESTS:
            break
    return batch
