"""The first stage: testing until something fails, and making that input as small as it can be."""

from collections.abc import AsyncIterable, Sequence
from itertools import count

from rollwork.checking.learning_prints import learn_filter, may_hide_prints
from rollwork.checking.pacing import sliced
from rollwork.checking.prints import AnswerFilter, lines_of
from rollwork.checking.progress import Budget, Phase, Progress
from rollwork.checking.reruns import rerun
from rollwork.checking.result import Cautions, Prints, Result, Run, Size, Stop, not_compiled
from rollwork.checking.runner import Runner
from rollwork.checking.shrinking import Shrinker
from rollwork.checking.stray_index import without_harmless_line
from rollwork.checking.task import Task, Test
from rollwork.checking.tester import BRIEF, Tester, Trial
from rollwork.checking.verdicts import Overlooked, overlooked, trimmed
from rollwork.sentences import Sentence

_REPEATS = 5
_MOST_RUNS = 6_000
_MOST_SLOW_RUNS = 40


class CounterexampleSearch:
    def __init__(self, task: Task, runner: Runner, budget: Budget, progress: Progress) -> None:
        self._task, self._runner, self._budget, self._progress = task, runner, budget, progress
        self.filter: AnswerFilter | None = None
        """How this solution's answer is told from its prints, for the later stages too."""
        self._ran = 0
        self._failed_again: list[Trial] = []
        self._overlooked: dict[Overlooked, None] = {}
        self._objections: dict[Sentence, None] = {}

    def tester(self, phase: Phase, done: int = 0) -> Tester:
        self._progress(phase, done)
        runs = count(done + 1)
        return Tester(
            self._task, self._runner, lambda: self._progress(phase, next(runs)), filter=self.filter
        )

    async def among_all_tests(self, first: Sequence[str] = ()) -> Result:
        reruns, self._failed_again = await rerun(Tester(self._task, self._runner), first)
        return (await self._search())._replace(reruns=reruns)

    async def _search(self) -> Result:
        first = await self._next_failure()
        if first is None:
            return Result("passed", self._ran, cautions=self._cautions_of_a_pass())
        if first.verdict == "compile-error":
            return not_compiled(first.outcome)
        first_at, failure = self._ran, await self._less_prints(first)
        if failure is None and not (failure := await self._next_failure()):
            return await self._for_prints_alone(first, first_at)
        found, (failure, size) = failure, await self._smallest(failure)
        plain = self.filter
        if plain and may_hide_prints(plain, failure) and not may_hide_prints(plain, found):
            # Shrinking has strayed into a branch that prints.
            self.filter = await learn_filter(Tester(self._task, self._runner), failure)
            if self.filter != plain:
                failure, size = await self._smallest(found)
        if self.filter and self.filter.is_misplaced(failure.test.expected, failure.answer):
            # The place that seemed to hold the answer does not here.
            self.filter, self._ran = self.filter.giving_up(), first_at
            failure, size = await self._smallest(first)
        return await self._result(failure, size)

    async def on_one_input(self, test: Test) -> Result:
        whole, self._ran = await self.tester("testing").one(test), 1
        if whole.verdict == "compile-error":
            return not_compiled(whole.outcome)
        if not self._fails(whole, is_counted=False):
            return Result("passed", 1, _run(whole), whole.outcome, self._cautions_of_a_pass())
        is_illegal = not await self._task.is_legal(test)
        if not (failure := await self._less_prints(whole)):
            return await self._prints_result(whole, "as-given", tests=1, right_in=1)
        result = await self._result(failure, "as-given")
        return result._replace(cautions=result.cautions._replace(is_illegal=is_illegal))

    async def _next_failure(self) -> Trial | None:
        tester = self.tester("testing", self._ran)
        while self._failed_again:
            trial = self._failed_again.pop(0)
            trial = await tester.judged(trial.test, trial.outcome)
            if trial.verdict != "passed" and tester.is_telling(trial):
                return trial
        tests = sliced(self._task.tests(self._budget.seed), self._ran, self._budget.tests)
        return await tester.first(tests, self._fails)

    def _fails(self, trial: Trial, *, is_counted: bool = True) -> bool:
        self._ran += is_counted
        if trial.verdict != "passed":
            return True
        if difference := overlooked(trial.test.expected, trial.answer):
            self._overlooked[difference] = None
        self._objections |= dict.fromkeys(trial.outcome.cautions)
        return False

    def _cautions_of_a_pass(self) -> Cautions:
        return Cautions(
            has_few_tests=self._task.limits.has_few_tests,
            repeats_itself=self._task.repeats_itself,
            overlooked=tuple(self._overlooked),
            objections=tuple(self._objections),
        )

    async def _less_prints(self, failure: Trial) -> Trial | None:
        """The same run, judged by its answer alone. None if that shows no fault."""
        self.filter = await learn_filter(Tester(self._task, self._runner), failure)
        tester = self.tester("testing", self._ran)
        trial = await tester.judged(failure.test, failure.outcome)
        return trial if trial.verdict != "passed" and tester.is_telling(trial) else None

    async def _for_prints_alone(self, first: Trial, first_at: int) -> Result:
        """It fails all the same, as it would on the judge."""
        whole, size = await _shrunk(self.tester("shrinking")._replace(filter=None), first)
        tester = self.tester("shrinking")
        trial = await tester.judged(whole.test, whole.outcome)
        if trial.verdict == "passed" or not tester.is_telling(trial):
            return await self._prints_result(whole, size, tests=first_at, right_in=self._ran)
        return await self._result(*await self._smallest(trial))

    async def _prints_result(
        self, whole: Trial, size: Size, *, tests: int, right_in: int
    ) -> Result:
        assert self.filter
        trial = await self.tester("shrinking").judged(whole.test, whole.outcome)
        is_told = trial.verdict == "passed" and not self.filter.prints_look_like_answers
        prints = Prints(self.filter.place, right_in) if is_told else Prints(None)
        run = _run(whole, size)._replace(prints=trial.prints if is_told else "")
        return Result(whole.verdict, tests, run, whole.outcome, Cautions(prints))

    async def _smallest(self, failure: Trial) -> tuple[Trial, Size]:
        tester = self.tester("shrinking")
        if await _is_unstable(tester, failure):
            return failure, "as-given"
        return await _shrunk(tester, failure)

    async def _result(self, failure: Trial, size: Size) -> Result:
        tester, prints, stop = self.tester("shrinking"), None, None
        is_unstable = await _is_unstable(tester, failure)
        if self.filter and self.filter.is_in_doubt(failure.test.expected, failure.outcome.stdout):
            failure = failure._replace(answer=failure.outcome.stdout, prints="")
        if self.filter and (failure.prints or self.filter.has_prints):
            prints = Prints(self.filter.place)
        elif self.filter and self.filter.place is None and _has_surplus(failure):
            prints = Prints(None)
        if failure.verdict == "time-limit":
            seconds = tester.job(failure.test).seconds
            stop = Stop(seconds, self._task.limits.seconds, self._runner.why_slower)
        outcome = await without_harmless_line(tester, failure)
        why_wrong = await self._task.why_wrong(failure.test, outcome)
        cautions = Cautions(prints, is_unstable, stop=stop, why_wrong=why_wrong)
        return Result(failure.verdict, self._ran, _run(failure, size), outcome, cautions)


def _run(trial: Trial, size: Size = "as-given") -> Run:
    return Run(trial.test.input, trial.test.expected, trial.answer, trial.prints, size)


def _has_surplus(trial: Trial) -> bool:
    is_longer = len(lines_of(trial.answer)) > len(lines_of(trial.test.expected))
    return is_longer and trial.verdict == "wrong-answer"


async def _shrunk(tester: Tester, failure: Trial) -> tuple[Trial, Size]:
    """The simplest input found that fails in the same way."""
    is_late = failure.verdict == "time-limit"
    trying = tester._replace(time_share=BRIEF) if is_late else tester
    last_found, complexity = failure, tester.task.complexity

    def is_alike(trial: Trial) -> bool:
        return (trial.verdict, trial.outcome.error) == (failure.verdict, failure.outcome.error)

    def ends_the_search(trial: Trial) -> bool:
        """Larger inputs than the failing one are not worth a second wait."""
        is_slow = trial.verdict == "time-limit" or trial.outcome.is_costly
        is_too_large = is_slow and complexity(trial.test.input) > complexity(failure.test.input)
        return is_too_large or is_alike(trial)

    async def find(candidates: AsyncIterable[Test]) -> Test | None:
        nonlocal last_found
        found = await trying.first(candidates, ends_the_search)
        if not (found and is_alike(found)):
            return None
        last_found = found
        return found.test

    runs = _MOST_SLOW_RUNS if is_late or failure.outcome.is_costly else _MOST_RUNS
    shrinker = Shrinker(tester.task, failure.test, find, runs)
    is_smallest = await shrinker.run()
    best = last_found if last_found.test is shrinker.best else failure
    if is_late and best is not failure and not is_alike(best := await tester.one(best.test)):
        return failure, "cut-short"
    return best, "smallest" if is_smallest else "cut-short"


async def _is_unstable(tester: Tester, failure: Trial) -> bool:
    """Runs that were cut off are not repeated: they are slow, and end at no fixed point."""
    if failure.verdict in ("time-limit", "output-limit") or failure.outcome.is_costly:
        return False

    def differs(trial: Trial) -> bool:
        if failure.outcome.failure:  # What comes before a crash is no answer, and may be prints.
            return trial.verdict != failure.verdict
        return (trial.verdict, trimmed(trial.answer)) != (failure.verdict, trimmed(failure.answer))

    return await tester.first([failure.test] * _REPEATS, differs) is not None
