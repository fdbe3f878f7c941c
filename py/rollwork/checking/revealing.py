"""Help for solutions that cannot be run here: inputs to run them on, and what their outputs say."""

from collections.abc import Iterable, Sequence
from itertools import chain, combinations, islice
from random import Random

from rollwork.checking.diagnosis import explaining, named, suspects, the_only
from rollwork.checking.difference import remark
from rollwork.checking.report import Report, report_of
from rollwork.checking.runner import Outcome
from rollwork.checking.shrinking import Shrinker
from rollwork.checking.suite import Test, designed, make_test, small_inputs
from rollwork.checking.tester import Trial
from rollwork.checking.verdicts import NOT_THE_JUDGES, judge, overlooked, trimmed
from rollwork.problems.document import is_legal, read_as
from rollwork.problems.kit import CheckKit
from rollwork.problems.models import Case
from rollwork.sentences import tr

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
            return next((test for test in tests if parted(test.cases, needed) == needed), None)

        shrinker = Shrinker(kit, make_test(problem, cases), find, _MOST_CUTS)
        await shrinker.run()
        return shrinker.best.input

    left = frozenset((a, b) for a, b in combinations(range(len(forms)), 2) if names[a] != names[b])
    pool = chain(designed(kit), islice(small_inputs(kit, Random(0)), _RANDOM_INPUTS))
    short = (cases for cases in pool if len(problem.format.write(cases)) <= _LONGEST_INPUT)
    by_length = sorted(short, key=lambda cases: len(problem.format.write(cases)))
    candidates = [(cases, parted(cases, left)) for cases in by_length]
    series: list[str] = []
    while True:
        cases, pairs = max(candidates, key=lambda candidate: len(candidate[1] & left))
        if not pairs & left:
            return series
        series.append(await cut_down(cases, pairs & left))
        left -= pairs


def compare(kit: CheckKit[Case], runs: Sequence[tuple[str, str]]) -> Report:
    """Judge (input, output) pairs. A mistake is only a suggestion: nothing further can be run."""
    problem, trials = kit.problem, []
    for text, got in runs:
        test = make_test(problem, read_as(problem, text).cases)
        trials.append(
            Trial(test, Outcome(got), judge(test.expected, Outcome(got + "\n"), problem.judge))
        )
    failure = next((trial for trial in trials if trial.verdict != "passed"), None)
    if failure is None:
        leniency = overlooked(trials[0].test.expected, trials[0].outcome.stdout)
        return report_of(trials[0], len(trials), leniency)
    if not is_legal(problem, failure.test.input):
        return report_of(failure, len(trials), NOT_THE_JUDGES)
    pool = suspects(kit)
    for trial in trials:
        pool = explaining(pool, trial.test.cases, trial.outcome.stdout)
    if suspect := the_only(pool):
        note = tr("Of the known mistakes only this one fits, so it may be the cause.")
        return named(report_of(failure, len(trials), note), suspect)
    if pool:
        note = tr(
            "Several known mistakes would give this output. Revealing inputs tell them apart."
        )
        return report_of(failure, len(trials), note)
    plain = remark(failure.test.expected, failure.outcome.stdout)
    return report_of(failure, len(trials), plain or tr("No known mistake gives this output."))
