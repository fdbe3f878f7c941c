"""Checks that do no more than a class's table needs. An explanation costs several verdicts."""

from collections.abc import Iterable
from contextlib import aclosing
from copy import copy
from itertools import tee

from rollwork.checking.findings import Findings
from rollwork.checking.pipeline import Results
from rollwork.checking.result import Extent, Result
from rollwork.checking.task import Task, Test, Tests


def lacks_cause(result: Result) -> bool:
    """Whether the stages after the verdict are worth their time. They are not beside a mistake
    that explains everything, nor for a solution that makes each run slow."""
    is_slow = result.verdict in ("time-limit", "output-limit") or result.outcome.is_costly
    return result.can_have_cause and not (result.mistakes.whole or is_slow)


async def verdict_of(results: Results) -> Result:
    async with aclosing(results):
        return await anext(results)


async def cause_of(results: Results) -> Result:
    """As far as the table needs."""
    async with aclosing(results):
        result = await anext(results)
        if lacks_cause(result):
            async for result in results:
                if result.mistakes.shown:
                    break
        return for_the_table(result)


def for_the_table(result: Result) -> Result:
    """The same however far its check went on, and with no recording, as those are large."""
    findings = result.findings._replace(showing=None) if lacks_cause(result) else Findings()
    extent = result.extent if lacks_cause(result) and not result.mistakes.shown else Extent()
    return result._replace(findings=findings, extent=extent, walkthrough=None)


def with_tests_kept(task: Task) -> Task:
    """Making the tests and their answers takes as long as running a solution on them. A task whose
    tests are awaited keeps them itself."""
    from_the_start: dict[int, Iterable[Test | None]] = {}

    def tests(seed: int) -> Tests:
        made = from_the_start.get(seed) or task.tests(seed)
        if isinstance(made, Iterable):
            from_the_start[seed], made = tee(made)
        return made

    keeping = copy(task)
    keeping.tests = tests  # type: ignore[method-assign]
    return keeping
