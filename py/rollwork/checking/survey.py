"""Going on testing after a failure, within a budget of runs, slow runs and time."""

from collections.abc import Iterable, Iterator
from time import monotonic
from typing import Generic

from rollwork.checking.conditions import Sample
from rollwork.checking.suite import Test
from rollwork.checking.tester import HASTE, Tester, Trial
from rollwork.problems.models import Case

_MOST_RUNS = 2_000
_MOST_SLOW_RUNS = 12
_COST_OF_A_WHOLE_LIMIT = 4


class SurveyEndedError(Exception):
    """The budget is spent, or a failure may not be the solution's own."""


class Survey(Generic[Case]):
    def __init__(self, tester: Tester[Case], failure: Test[Case], seconds: float) -> None:
        self.failure = Sample(failure, failed=True)
        self.samples = [self.failure]
        self.stopped: list[Test[Case]] = []
        """The tests that ran out of time."""
        self.put_off: list[Sample[Case]] = []
        """Spare tests that were slow. They get their whole time if they could refute something."""
        self._tester = tester
        self._slow_runs = 0
        self._seen = {failure.input}
        self._deadline = monotonic() + seconds

    @property
    def has_time_for_slow_runs(self) -> bool:
        return self._slow_runs < _MOST_SLOW_RUNS

    def is_new(self, sample: Sample[Case]) -> bool:
        return sample.test.input not in self._seen

    async def run(
        self, samples: Iterable[Sample[Case] | None], *, failures: int = 0, is_spare: bool = False
    ) -> bool:
        """Run those that are new, until so many have failed. Gives whether any did.

        A None stands for an input that was drawn and not wanted. Spare tests are not worth a wait:
        one that is slow is put off, and a second ends them.
        """
        tester = await self._hasty() if is_spare else self._tester
        waiting: dict[str, Sample[Case]] = {}
        failed = 0

        def tests() -> Iterator[Test[Case] | None]:
            for sample in samples:
                if sample and self.is_new(sample) and sample.test.input not in waiting:
                    waiting[sample.test.input] = sample
                    yield sample.test
                else:
                    yield None

        def is_enough(trial: Trial[Case]) -> bool:
            nonlocal failed
            if trial.verdict == "time-limit" and tester.haste != self._tester.haste:
                self.put_off.append(waiting[trial.test.input])
                return len(self.put_off) > 1
            self._record(sample := waiting[trial.test.input], trial)
            failed += sample.failed
            return sample.failed and (failed == failures or not self.has_time_for_slow_runs)

        await tester.first(tests(), is_enough)
        return failed > 0

    async def _hasty(self) -> Tester[Case]:
        """Not for a solution that takes much of that time just to start."""
        probe = self._tester._replace(haste=2 * HASTE)
        if self._tester.haste > 1 or (await probe.one(self.failure.test)).verdict == "time-limit":
            return self._tester
        return self._tester._replace(haste=HASTE)

    def _record(self, sample: Sample[Case], trial: Trial[Case]) -> None:
        sample.failed = trial.verdict != "passed"
        is_spent = len(self.samples) > _MOST_RUNS or monotonic() > self._deadline
        if is_spent or (sample.failed and trial.outcome.may_be_runtime_fault):
            raise SurveyEndedError
        if trial.verdict == "time-limit":
            self.stopped.append(sample.test)
        if trial.verdict == "time-limit" or trial.outcome.is_costly:
            self._slow_runs += 1 if self._tester.haste > 1 else _COST_OF_A_WHOLE_LIMIT
        self.samples.append(sample)
        self._seen.add(sample.test.input)
