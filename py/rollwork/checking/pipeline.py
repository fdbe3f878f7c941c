"""A whole check, for every host.

task ─ tests ─▶ runner ─▶ first failure ─ shrink ─▶ counterexample ─┬─ a mistake
                                                                    ├─ recording ─▶ lines
                                                                    ├─ partial mistakes
                                                                    └─ condition
"""

from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Callable, Sequence

from rollwork.checking.conditions.search import ConditionSearch
from rollwork.checking.counterexample import CounterexampleSearch
from rollwork.checking.findings import Findings
from rollwork.checking.known_runs import KnownRuns
from rollwork.checking.mistakes import find_mistakes
from rollwork.checking.partial_mistakes import find_partial_mistakes
from rollwork.checking.prints import AnswerFilter
from rollwork.checking.progress import Budget, Progress
from rollwork.checking.recording import Recorder
from rollwork.checking.result import Result
from rollwork.checking.runner import Runner
from rollwork.checking.task import Rules, Task
from rollwork.checking.walkthrough import walk_through

Results = AsyncGenerator[Result, None]
"""Each is the one before with more in it, so that the verdict can be shown first."""


async def check(
    task: Task,
    runner: Runner,
    budget: Budget,
    *,
    recorder: Callable[[], Awaitable[Recorder | None]] | None = None,
    progress: Progress = lambda phase, done: None,
    only: str | None = None,
    first: Sequence[str] = (),
) -> Results:
    """`only` is one input to run in place of the task's tests. It is not shrunk. `first` are
    inputs to run before them, such as earlier counterexamples. All of those are run."""
    if isinstance(runner, KnownRuns):
        task = runner.narrowed(task)
    search = CounterexampleSearch(task, runner, budget, progress)
    if only is None:
        result = await search.among_all_tests(first)
    else:
        result = await search.on_one_input(task.test_of(only))
    if not (failure := result.counterexample):
        yield result
        return

    rules, failing = task.rules if result.can_have_cause else None, task.test_of(failure.input)
    if rules and only is None and not result.outcome.failure:
        mistakes = await find_mistakes(rules, search.tester("naming"), failing, budget.seed)
        result = result._replace(mistakes=mistakes)
    yield result

    tester = search.tester("explaining")
    if recorder and (rules or budget.wants_walkthrough) and (recording := await recorder()):
        findings = await _findings(rules, recording, result, search.filter)
        if only is not None and findings.showing and findings.showing.input != only:
            findings = findings._replace(showing=None)
        result = result._replace(findings=findings)
        if budget.wants_walkthrough:
            crash = result.outcome if result.verdict == "runtime-error" else None
            walkthrough = await walk_through(recording, failure.input, findings.showing, crash)
            result = result._replace(walkthrough=walkthrough)
        yield result

    # When an array overflows says nothing that the overflow does not.
    if rules and only is None and not result.outcome.writes_outside:
        when = ConditionSearch(rules, tester, failing, result, budget)
        if (samples := await when.first_samples()) and not result.mistakes.shown:
            mistakes = await find_partial_mistakes(rules, when.tester, samples, budget.seed)
            if mistakes.shown:
                yield (result := result._replace(mistakes=mistakes))
        yield result._replace(extent=await when.extent())


async def last(results: AsyncIterable[Result]) -> Result:
    return [result async for result in results][-1]


async def _findings(
    rules: Rules | None, recorder: Recorder, result: Result, filter: AnswerFilter | None
) -> Findings:
    def answer_in(expected: str, output: str) -> str:
        return filter.split(expected, output).answer if filter and filter.has_prints else output

    if not (rules and result.run) or result.verdict in ("presentation", "output-limit"):
        return Findings()
    if result.outcome.writes_outside:  # The lines that then go wrong are only its victims.
        return Findings()
    found = await rules.find_lines(recorder, result.run.input, result.verdict, answer_in)
    if not found.showing or found.showing.input == result.run.input:
        return found
    if result.verdict == "runtime-error" and result.outcome.line and not found.lines:
        return Findings()  # A wrong value on another input only distracts from the crash's line.
    return found._replace(seen_on=found.showing.input) if found.lines or found.remarks else found
