"""Going on testing after a failure, within a budget of runs, slow runs and time."""

from collections.abc import Iterable, Iterator
from time import monotonic

from rollwork.checking.conditions.weighing import Sample
from rollwork.checking.task import Test
from rollwork.checking.tester import BRIEF, Tester, Trial

_MOST_RUNS = 2_000
_MOST_SLOW_RUNS = 12
_COST_OF_A_WHOLE_LIMIT = 4


class BudgetSpentError(Exception):
    """The budget is spent, or a failure may not be the solution's own."""


class Evidence:
    def __init__(self, tester: Tester, failure: Test, seconds: float) -> None:
        self.failure = Sample(failure, failed=True)
        self.samples = [self.failure]
        self.stopped: list[Test] = []
        """The tests that ran out of time."""
        self.put_off: list[Sample] = []
        """Spare tests that were slow. They get their whole time if they could refute something."""
        self.is_out_of_time = False
        self._tester = tester
        self._slow_runs = 0
        self._seen = {failure.input}
        self._deadline = monotonic() + seconds

    @property
    def has_time_for_slow_runs(self) -> bool:
        return self._slow_runs < _MOST_SLOW_RUNS

    def is_new(self, sample: Sample) -> bool:
        return sample.test.input not in self._seen

    async def run(
        self, samples: Iterable[Sample | None], *, failures: int = 0, is_spare: bool = False
    ) -> bool:
        """Run those that are new, until so many have failed. Gives whether any did.

        A None stands for an input that was drawn and not wanted. Spare tests are not worth a wait:
        one that is slow is put off, and a second ends them.
        """
        tester = await self._brief() if is_spare else self._tester
        waiting: dict[str, Sample] = {}
        failed = 0

        def tests() -> Iterator[Test | None]:
            for sample in samples:
                if sample and self.is_new(sample) and sample.test.input not in waiting:
                    waiting[sample.test.input] = sample
                    yield sample.test
                else:
                    yield None

        def is_enough(trial: Trial) -> bool:
            nonlocal failed
            if trial.verdict == "time-limit" and tester.time_share < self._tester.time_share:
                self.put_off.append(waiting[trial.test.input])
                return len(self.put_off) > 1
            self._record(sample := waiting[trial.test.input], trial)
            failed += sample.failed
            return sample.failed and (failed == failures or not self.has_time_for_slow_runs)

        await tester.first(tests(), is_enough)
        return failed > 0

    async def _brief(self) -> Tester:
        """Not for a solution that takes much of that time just to start."""
        probe = self._tester._replace(time_share=BRIEF / 2)
        if (
            self._tester.time_share < 1
            or (await probe.one(self.failure.test)).verdict == "time-limit"
        ):
            return self._tester
        return self._tester._replace(time_share=BRIEF)

    def _record(self, sample: Sample, trial: Trial) -> None:
        sample.failed, sample.trial = trial.verdict != "passed", trial
        self.is_out_of_time = monotonic() > self._deadline
        is_spent = len(self.samples) > _MOST_RUNS or self.is_out_of_time
        if is_spent or (sample.failed and trial.outcome.may_be_runtime_fault):
            raise BudgetSpentError
        if trial.verdict == "time-limit":
            self.stopped.append(sample.test)
        if trial.verdict == "time-limit" or trial.outcome.is_costly:
            self._slow_runs += 1 if self._tester.time_share < 1 else _COST_OF_A_WHOLE_LIMIT
        self.samples.append(sample)
        self._seen.add(sample.test.input)
