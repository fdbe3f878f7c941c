"""Naming a mistake: finding the changed rule that explains a solution's outputs.

A wrong diagnosis is worse than none, so a mistake is named only if it alone explains everything.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import Generic, NamedTuple

from rollwork.checking.report import Report
from rollwork.checking.suite import Test, designed, make_test, small_inputs
from rollwork.checking.tester import Tester, Trial
from rollwork.checking.verdicts import trimmed
from rollwork.problems.kit import UNKNOWN, CheckKit, Mistake
from rollwork.problems.models import Case, Model

_RANDOM_INPUTS = 150
_LONGEST_INPUT = 4_000
_FIRST_INPUTS = 10
_TELLING_TESTS = 40
_PLAIN_TESTS = 25
_TESTS_PER_RIVAL = 3


class Suspect(NamedTuple, Generic[Case]):
    mistake: Mistake[Case]
    model: Model[Case]

    def output(self, cases: Sequence[Case]) -> str:
        return trimmed(self.model.output(cases))

    def explains(self, cases: Sequence[Case], got: str) -> bool:
        predicted, got = self.output(cases), trimmed(got)
        if UNKNOWN not in predicted:
            return predicted == got
        pattern = r" *\S+".join(map(re.escape, predicted.split(UNKNOWN)))
        return re.fullmatch(pattern, got) is not None


def suspects(kit: CheckKit[Case]) -> list[Suspect[Case]]:
    return [Suspect(mistake, model) for mistake in kit.mistakes for model in mistake.models]


def explaining(
    pool: Iterable[Suspect[Case]], cases: Sequence[Case], got: str
) -> list[Suspect[Case]]:
    return [suspect for suspect in pool if suspect.explains(cases, got)]


def the_only(pool: Sequence[Suspect[Case]]) -> Suspect[Case] | None:
    """A suspect, if all are models of one mistake."""
    return pool[0] if len({suspect.mistake.id for suspect in pool}) == 1 else None


def named(report: Report, suspect: Suspect[Case]) -> Report:
    mistake, model = suspect
    form = mistake.models.index(model)
    return report._replace(
        mistake=mistake.sentence, hint=mistake.hint, mistake_id=mistake.id, mistake_form=form
    )


async def diagnose(
    kit: CheckKit[Case], tester: Tester[Case], failure: Trial[Case], seed: int
) -> Suspect[Case] | None:
    if failure.outcome.failure or failure.outcome.may_be_runtime_fault:
        return None
    pool = explaining(suspects(kit), failure.test.cases, failure.outcome.stdout)
    if not pool:
        return None

    def refutes_all(trial: Trial[Case]) -> bool:
        pool[:] = explaining(pool, trial.test.cases, trial.outcome.stdout)
        return not pool or trial.outcome.failure is not None

    inputs = _inputs(kit, seed)
    # A few rule out most suspects, whose outputs then need not be worked out for the rest.
    for some in inputs[:_FIRST_INPUTS], inputs[_FIRST_INPUTS:]:
        if await tester.first(_telling(kit, pool[:], some), refutes_all):
            return None
    return the_only(pool)


def _inputs(kit: CheckKit[Case], seed: int) -> list[Sequence[Case]]:
    rng = Random(seed)
    inputs = [
        cases
        for cases in chain(designed(kit), islice(small_inputs(kit, rng), _RANDOM_INPUTS))
        if len(kit.problem.format.write(cases)) <= _LONGEST_INPUT
    ]
    rng.shuffle(inputs)
    return inputs


def _telling(
    kit: CheckKit[Case], pool: Sequence[Suspect[Case]], inputs: Iterable[Sequence[Case]]
) -> Iterator[Test[Case] | None]:
    """Tests on which the suspects differ from each other and from the truth, and some on which
    they do not: a solution with a second bug gives itself away there."""
    plain = telling = 0
    names = [suspect.mistake.id for suspect in pool]
    pairs = {(a, b): 0 for a in range(len(pool)) for b in range(a) if names[a] != names[b]}
    for cases in inputs:
        test = make_test(kit.problem, cases)
        truth, outputs = trimmed(test.expected), [each.output(cases) for each in pool]
        parted = [(a, b) for a, b in pairs if outputs[a] != outputs[b]]
        is_telling = any(output != truth for output in outputs)
        has_room = telling < _TELLING_TESTS if is_telling else plain < _PLAIN_TESTS
        yield test if has_room or parted else None
        if has_room or parted:
            telling += is_telling
            plain += not is_telling
        for pair in parted:
            pairs[pair] += 1
            if pairs[pair] == _TESTS_PER_RIVAL:
                del pairs[pair]
        if not pairs and telling >= _TELLING_TESTS and plain >= _PLAIN_TESTS:
            return
