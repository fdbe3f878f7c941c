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
from rollwork.checking.result import Condition, Extent, Result
from rollwork.checking.task import Rules, Test
from rollwork.checking.tester import BRIEF, Tester
from rollwork.reading.changes import distance

_NEIGHBOURS = 40
_BLIND_TESTS = 120
_ATTEMPTS = 6
_FAILURES_SOUGHT = 20


class ConditionSearch:
    def __init__(
        self, rules: Rules, tester: Tester, failing: Test, result: Result, budget: Budget
    ) -> None:
        self._rules, self._tester, self._is_late = rules, tester, result.verdict == "time-limit"
        self.tester = tester._replace(time_share=BRIEF) if self._is_late else tester
        """It does not wait long for a solution that is known to hang."""
        self._evidence = Evidence(self.tester, failing, budget.seconds_for_condition)
        rng, self._has_cause = Random(f"explain {budget.seed}"), result.mistakes.explain_all
        self._sampler = Sampler(rules, self._evidence, rng, has_cause=self._has_cause)
        self._is_spent = False

    async def first_samples(self) -> Sequence[Sample]:
        """Run the counterexample's neighbours, and tests that are drawn blindly."""
        evidence, sampler = self._evidence, self._sampler
        neighbours, again = tee(islice(sampler.around(evidence.failure), _NEIGHBOURS))
        try:
            await evidence.run(neighbours, failures=self._is_late, is_spare=True)
            if evidence.put_off and all(sample.failed for sample in evidence.samples):
                await evidence.run(again)
            await evidence.run(islice(sampler.blind(), _BLIND_TESTS))
        except BudgetSpentError:
            self._is_spent = True
        return () if self._is_spent else evidence.samples

    async def extent(self) -> Extent:
        """After `first_samples`."""
        evidence, samples = self._evidence, self._evidence.samples
        candidate = condition = None
        if not self._is_spent and not (condition := weighing.almost_everywhere(samples)):
            with suppress(BudgetSpentError):
                candidate = await self._established()
        if candidate:
            condition = weighing.stated(candidate, samples)
        is_unfinished = not condition and self._was_held_up()
        condition = await self._confirmed(condition or weighing.on_most_inputs(samples))
        near = [sample for sample in samples[: _NEIGHBOURS + 1] if sample.is_derived]
        passing = _nearest_passing(evidence.failure.test.input, near, candidate)
        return Extent(condition, passing, is_unfinished)

    async def _established(self) -> Candidate | None:
        """The narrowest condition that withstands every test that lacks it."""
        evidence, sampler, traits = self._evidence, self._sampler, tuple(self._rules.traits)
        samples, untestable = evidence.samples, set[Candidate]()
        has_sought = False
        for _ in range(_ATTEMPTS):
            condition = await weighing.narrowest(
                traits, samples, untestable, is_one_bug=self._has_cause
            )
            if not condition:
                return None
            # A few failures have much in common by chance.
            missing = _FAILURES_SOUGHT - sum(
                each.failed and not each.is_derived for each in samples
            )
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

    def _was_held_up(self) -> bool:
        """On a busy machine the clock can stop any run, which then seems to refute a condition."""
        evidence = self._evidence
        was_stopped = bool(evidence.stopped or evidence.put_off) and not self._is_late
        return evidence.is_out_of_time or was_stopped

    async def _confirmed(self, condition: Condition | None) -> Condition | None:
        """A solution that is only slow would pass with the whole of its time."""
        if not (condition and self._is_late and self._evidence.stopped):
            return condition
        last = self._evidence.stopped[-1]
        if (await self._tester.one(last)).verdict == "passed":
            return None
        return condition._replace(stopped_after=self.tester.job(last).seconds)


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
