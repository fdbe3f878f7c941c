"""Tests run as LeetCode runs them, many in one process, so that a solution's state carries over.

The checker needs a run to depend on its input alone. So once a test fails, the fewest earlier tests
that it needs are fixed, and every later run comes after just those.
"""

from collections.abc import Sequence

from rollwork.checking.runner import Job, Outcome, Runner
from rollwork.languages.base import Posed
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from rollwork.sentences import Sentence, paragraph, tr, trn

_CARRIED = 4
"""So many tests of the last batch are run again ahead of the next."""
_MOST_SUSPECTS = 30
_LONGEST_SHOWN = 300
_CUT_OFF = "time-limit", "output-limit"
"""Tests in one process share one limit, so only a test that runs alone is blamed for passing it."""


class SharedState:
    """`runner` takes an input of one test to a line, and prints one line as each is answered."""

    batch = 256

    def __init__(self, problem: Posed, runner: Runner) -> None:
        self.slowdown, self.why_slower = runner.slowdown, runner.why_slower
        self._problem, self.alone = PROBLEMS[problem.id], runner
        self._passed: list[Job] = []
        self._needed: Sequence[Job] | None = None

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        if self._needed is None:
            return await self._all_together(jobs)
        if self._needed:
            return [await self._after_needed(jobs[0])]
        return await self.alone.run([_joined([job]) for job in jobs[: self.alone.batch]])

    async def _all_together(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        """Up to the first that fails."""
        carried = self._passed[-_CARRIED:]
        outcome = await self._after(carried, *jobs)
        answers = outcome.stdout.splitlines(keepends=True)
        right = 0
        while right < min(len(jobs), len(answers)) and answers[right] == self._answer(jobs[right]):
            right += 1
        if right == len(jobs) and outcome.failure:
            right -= 1
        self._passed += jobs[:right]
        stderr = outcome.stderr if len(self._passed) == len(jobs) == 1 else ""
        passes = [Outcome(answer, stderr, cautions=outcome.cautions) for answer in answers[:right]]
        if right == len(jobs) or (right and outcome.failure in _CUT_OFF):
            return passes
        if right == len(carried) == 0 and not answers:
            self._needed = ()
            return [outcome]
        earlier = () if outcome.failure in _CUT_OFF else [*carried, *jobs[:right]]
        return [*passes, await self._find_needed(earlier, jobs[right])]

    async def _find_needed(self, earlier: Sequence[Job], job: Job) -> Outcome:
        alone = await self._after((), job)
        if self._is_wrong(job, alone):
            self._needed = ()
            return alone
        suspects = sorted(earlier[-_MOST_SUSPECTS:], key=lambda each: len(each.input))
        for needed in filter(None, (*([each] for each in suspects), earlier)):
            outcome = await self._after(needed, job)
            if self._is_wrong(job, outcome) and outcome.failure not in _CUT_OFF:
                if self._is_wrong(job, again := await self._after((), job)):
                    self._needed = ()  # It is chance, not state.
                    return again
                self._needed = needed
                return self._blamed_on(needed, outcome)
        self._passed.append(job)
        return alone

    async def _after_needed(self, job: Job) -> Outcome:
        needed = self._needed or ()
        if not self._is_wrong(job, outcome := await self._after(needed, job)):
            return outcome
        alone = await self._after((), job)
        if self._is_wrong(job, alone) or outcome.failure in _CUT_OFF:
            return alone
        return self._blamed_on(needed, outcome)

    async def _after(self, earlier: Sequence[Job], *jobs: Job) -> Outcome:
        """One process for them all, less the answers to the earlier ones."""
        (outcome,) = await self.alone.run([_joined([*earlier, *jobs])])
        answers = outcome.stdout.splitlines(keepends=True)[len(earlier) :]
        return outcome._replace(stdout="".join(answers))

    def _answer(self, job: Job) -> str:
        return read_as(self._problem, job.input).output.rstrip("\n") + "\n"

    def _is_wrong(self, job: Job, outcome: Outcome) -> bool:
        return outcome.failure is not None or outcome.stdout != self._answer(job)

    def _blamed_on(self, needed: Sequence[Job], outcome: Outcome) -> Outcome:
        why = tr(
            "{judge} runs all tests in one process, so variables of the class or of the file, "
            "default arguments and caches keep their values from one test to the next.",
            judge=self._problem.judge.name,
        )
        return outcome._replace(
            error=f"{outcome.error} after other tests",
            notes=(paragraph(_passes_alone(needed), why), *outcome.notes),
            may_be_runtime_fault=True,
        )


def _passes_alone(needed: Sequence[Job]) -> Sentence:
    if len(needed) == 1 and len(text := needed[0].input.strip()) <= _LONGEST_SHOWN:
        return tr("This input passes alone, but fails after the test `{input}`.", input=text)
    return trn(
        "This input passes alone, but fails after {count:,} other test.",
        "This input passes alone, but fails after {count:,} other tests.",
        len(needed),
    )


def _joined(jobs: Sequence[Job]) -> Job:
    text = "".join(job.input.replace("\n", "") + "\n" for job in jobs)
    return Job(text, max(job.seconds for job in jobs), max(job.most_output for job in jobs))
