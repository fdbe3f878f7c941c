"""A wrong answer has a line where an index strayed, which a solution may do to no harm."""

from itertools import islice
from random import Random

from rollwork.checking.pacing import sliced
from rollwork.checking.runner import Outcome
from rollwork.checking.tester import Tester, Trial

_TESTS = 80


async def without_harmless_line(tester: Tester, failure: Trial) -> Outcome:
    """The line is dropped if it strays in a test that passes, too."""
    outcome, rules = failure.outcome, tester.task.rules
    if outcome.failure or not outcome.line:
        return outcome

    def settles_it(trial: Trial) -> bool:
        is_harmless = (trial.verdict, trial.outcome.line) == ("passed", outcome.line)
        return is_harmless or trial.outcome.failure is not None

    tests = (
        islice(rules.small(Random(0)), _TESTS) if rules else sliced(tester.task.tests(0), 0, _TESTS)
    )
    found = await tester.first(tests, settles_it)
    return (
        outcome._replace(line=None, writes_outside=False)
        if found and found.verdict == "passed"
        else outcome
    )
