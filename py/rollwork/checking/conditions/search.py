"""The last stage: when the solution fails, and the nearest input that it passes."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, tee
from random import Random

from rollwork.checking.conditions import weighing
from rollwork.checking.conditions.evidence import BudgetSpentError, Evidence
from rollwork.checking.conditions.inputs import Sampler
from rollwork.checking.conditions.weighing import FEWEST_OTHERS, Candidate, Sample
from rollwork.checking.progress import Budget
from rollwork.checking.result import Extent
from rollwork.checking.task import Rules, Test
from rollwork.checking.tester import BRIEF, Tester
from rollwork.checking.verdicts import Verdict
from rollwork.reading.changes import distance

_NEIGHBOURS = 40
_BLIND_TESTS = 120
_ATTEMPTS = 6
_FAILURES_SOUGHT = 20


async def find_extent(
    rules: Rules, tester: Tester, failing: Test, verdict: Verdict, budget: Budget
) -> Extent:
    is_late = verdict == "time-limit"
    brief = tester._replace(time_share=BRIEF) if is_late else tester
    evidence = Evidence(brief, failing, budget.seconds_for_condition)
    sampler, samples = Sampler(rules, evidence, Random(f"explain {budget.seed}")), evidence.samples
    candidate = condition = None
    with suppress(BudgetSpentError):
        neighbours, again = tee(islice(sampler.around(evidence.failure), _NEIGHBOURS))
        await evidence.run(neighbours, failures=is_late, is_spare=True)
        if evidence.put_off and all(sample.failed for sample in samples):
            await evidence.run(again)
        await evidence.run(islice(sampler.random(is_blind=True), _BLIND_TESTS))
        condition = weighing.almost_everywhere(samples)
        if not condition and (candidate := await _established(rules, evidence, sampler)):
            condition = weighing.stated(candidate, samples)
    condition = condition or weighing.on_most_inputs(samples)
    if condition and is_late and evidence.stopped:
        # A solution that is only slow would pass these with the whole of its time.
        last = evidence.stopped[-1]
        is_stuck = (await tester.one(last)).verdict != "passed"
        condition = condition._replace(stopped_after=brief.job(last).seconds) if is_stuck else None
    near = [sample for sample in samples[: _NEIGHBOURS + 1] if sample.is_derived]
    return Extent(condition, _nearest_passing(failing.input, near, candidate))


def _nearest_passing(
    failing: str, samples: Sequence[Sample], condition: Candidate | None
) -> str | None:
    """Best is one that has lost the condition, as the difference then shows the cause."""
    near = [
        (condition is not None and condition.holds(sample), apart, sample.test.input)
        for sample in samples
        if not sample.failed and (apart := distance(sample.test.input, failing)) < len(failing)
    ]
    return min(near)[-1] if near else None


async def _established(rules: Rules, evidence: Evidence, sampler: Sampler) -> Candidate | None:
    """The narrowest condition that withstands every test that lacks it."""
    samples, untestable = evidence.samples, set[Candidate]()
    has_sought = False
    for _ in range(_ATTEMPTS):
        if not (condition := await weighing.narrowest(tuple(rules.traits), samples, untestable)):
            return None
        # A few failures have much in common by chance.
        missing = _FAILURES_SOUGHT - sum(each.failed and not each.is_derived for each in samples)
        if missing > 0 and evidence.has_time_for_slow_runs and not has_sought:
            has_sought = True
            await evidence.run(sampler.having(condition), failures=missing, is_spare=True)
            continue
        before = len(samples)
        if await evidence.run(sampler.lacking(condition), failures=1):
            continue
        if len(samples) - before >= FEWEST_OTHERS:
            return condition if await weighing.is_borne_out(condition, samples) else None
        untestable.add(condition)
    return None
