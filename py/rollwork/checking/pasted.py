"""A program that cannot be run here: its author pastes its outputs, one input at a time."""

from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import NamedTuple

from rollwork.checking.known_runs import KnownRuns
from rollwork.checking.learning_prints import plain_filter
from rollwork.checking.mistakes import explaining
from rollwork.checking.pipeline import check, last
from rollwork.checking.progress import Budget
from rollwork.checking.result import Result
from rollwork.checking.runner import Outcome
from rollwork.checking.task import Rules, Task, Test
from rollwork.checking.telling_inputs import telling_inputs
from rollwork.checking.tester import Tester
from rollwork.checking.verdicts import trimmed

_RANDOM_INPUTS = 60

_telling: dict[Task, list[Test]] = {}


class Assessment(NamedTuple):
    result: Result
    wanted: str | None
    """The input to run the program on next, if another could tell more."""


async def assess(task: Task, outputs: Mapping[str, str]) -> Assessment:
    """`outputs` has each input with its output, in the order in which they were made."""
    # A final newline is seldom copied with the rest, so its absence shows nothing.
    runs = {
        input: [Outcome(output.removesuffix("\n") + "\n")]
        for input, output in outputs.items()
        if await task.is_legal(Test(input))
    }
    runner = KnownRuns(runs, is_random=False)
    result = await last(check(task, runner, Budget()))
    if not task.rules or result.mistakes.whole:
        return Assessment(result, None)
    wanted = await _next_input(task.rules, Tester(task, runner), list(runs))
    return Assessment(result, wanted.input if wanted else None)


async def _next_input(rules: Rules, tester: Tester, done: list[str]) -> Test | None:
    task, tester = tester.task, tester._replace(filter=plain_filter(rules))
    if task not in _telling:
        _telling[task] = await telling_inputs(task, rules)
    # Some mistakes show in hardly any small input, and could then never be confirmed.
    drawn = rules.small(Random(1)), rules.varied(Random(1))
    series, further = _telling[task], [t for each in drawn for t in islice(each, _RANDOM_INPUTS)]
    untried = [test for test in (*series, *further) if test.input not in done]
    trials = [await tester.one(task.test_of(input)) for input in done]
    if all(trial.verdict == "passed" for trial in trials):
        return untried[0] if untried else None
    pool = list(rules.suspects)
    for trial in trials:
        pool = explaining(pool, trial)
    is_singled_out = len({suspect.mistake.id for suspect in pool}) == 1

    def worth(test: Test) -> tuple[int, bool, bool, bool]:
        """It parts the suspects; or they foretell something new and wrong on an unrelated input."""
        foretold = {trimmed(suspect.predict(test)) for suspect in pool}
        is_new = trimmed(trials[-1].answer) not in foretold
        parts = 0 if is_singled_out else len(foretold)
        return parts, is_new, trimmed(test.expected) not in foretold, test not in series

    return max(untried, key=worth) if pool and untried else None
