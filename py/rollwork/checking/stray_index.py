"""A wrong answer has a line where an index strayed, which a solution may do to no harm."""

from itertools import islice
from random import Random

from rollwork.checking.pacing import sliced
from rollwork.checking.runner import Outcome
from rollwork.checking.tester import Tester, Trial

_TESTS = 80


async def without_harmless_line(tester: Tester, failure: Trial) -> Outcome:
    """A read loses its line if it strays in a test that passes, too. A write often does no harm by
    luck, so it keeps its line even then, if the tests without it all pass."""
    outcome, rules = failure.outcome, tester.task.rules
    if outcome.failure or not outcome.line:
        return outcome
    can_be_harmless = False
    passes_without_write: set[bool] = set()

    def settles_it(trial: Trial) -> bool:
        nonlocal can_be_harmless
        is_passed = trial.verdict == "passed"
        can_be_harmless |= is_passed and trial.outcome.line == outcome.line
        if not trial.outcome.writes_outside:
            passes_without_write.add(is_passed)
        may_be_cause = outcome.writes_outside and False not in passes_without_write
        return (can_be_harmless and not may_be_cause) or trial.outcome.failure is not None

    tests = (
        islice(rules.small(Random(0)), _TESTS) if rules else sliced(tester.task.tests(0), 0, _TESTS)
    )
    await tester.first(tests, settles_it)
    if not can_be_harmless or (outcome.writes_outside and passes_without_write == {True}):
        return outcome
    return outcome._replace(line=None, writes_outside=False)
