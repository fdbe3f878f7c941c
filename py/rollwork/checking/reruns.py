"""Running earlier counterexamples, and inputs of the user's own, before the task's tests."""

from collections.abc import Sequence

from rollwork.checking.result import Rerun
from rollwork.checking.task import Task, Test
from rollwork.checking.tester import Tester, Trial
from rollwork.reading.errors import InputError


async def rerun(tester: Tester, inputs: Sequence[str]) -> tuple[tuple[Rerun, ...], list[Trial]]:
    """What became of each input, and the runs that failed, the simplest first.

    A whole output is judged, debug prints and all, as the judge would.
    """
    reruns, failures = [], []
    for input in dict.fromkeys(inputs):
        if not (test := await _legal_test(tester.task, input)):
            reruns.append(Rerun(input, "illegal"))
            continue
        trial = await tester.one(test)
        if trial.verdict == "compile-error":
            return (), [trial]
        reruns.append(Rerun(input, "passed" if trial.verdict == "passed" else "failed"))
        if trial.verdict != "passed":
            failures.append(trial)
    failures.sort(key=lambda trial: tester.task.complexity(trial.test.input))
    return tuple(reruns), failures


async def _legal_test(task: Task, input: str) -> Test | None:
    try:
        test = task.test_of(input)
    except InputError:
        return None
    return test if await task.is_legal(test) else None
