"""Learning from a solution's outputs where its answer stands among its prints."""

from collections.abc import Sequence
from itertools import chain, islice
from random import Random

from rollwork.checking.diagnosis import suspects
from rollwork.checking.prints import AFTER_TEXT, PLACES, Sieve, lines_of, shapes_of
from rollwork.checking.suite import make_test, small_inputs
from rollwork.checking.tester import Tester, Trial
from rollwork.checking.verdicts import trimmed
from rollwork.problems.document import read_as
from rollwork.problems.kit import CheckKit
from rollwork.problems.models import Case
from rollwork.problems.problem import Problem

_TESTS = 60
_FEWEST_RIGHT = 5
_NEARLY_ALL = 0.9
_WORDS = "yes\nno"


def plain_sieve(problem: Problem[Case]) -> Sieve:
    """It goes by the shapes of lines alone, and so needs no evidence."""
    shapes = shapes_of(read_as(problem, example.text).output for example in problem.examples)
    words = shapes_of([_WORDS])
    return Sieve(shapes | words if shapes & words else shapes)


async def sieve_for(kit: CheckKit[Case], tester: Tester[Case], failure: Trial[Case]) -> Sieve:
    sieve = plain_sieve(kit.problem)
    if failure.verdict != "wrong-answer":
        return sieve
    if _is_unclear(sieve, failure) or _prints(sieve, failure):
        sieve = await _with_place(kit, tester, failure, sieve)
    return sieve._replace(is_needed=_prints(sieve, failure) and not _is_unclear(sieve, failure))


def whole_if_in_doubt(trial: Trial[Case]) -> Trial[Case]:
    """Where the answer lacks lines, what was taken for a print may be meant as one of them."""
    if trial.prints and len(lines_of(trial.outcome.stdout)) < len(lines_of(trial.test.expected)):
        return Trial(trial.test, trial.outcome._replace(stdout=trial.printed), trial.verdict)
    return trial


async def _with_place(
    kit: CheckKit[Case], tester: Tester[Case], failure: Trial[Case], plain: Sieve
) -> Sieve:
    """The place that most often holds the right answer, if one does so often enough."""
    trials: list[Trial[Case]] = []

    def is_cut_off(trial: Trial[Case]) -> bool:
        trials.extend([] if trial.outcome.failure else [trial])
        return trial.verdict == "time-limit" or trial.outcome.is_costly

    inputs = chain([failure.test.cases], islice(small_inputs(kit, Random(0)), _TESTS))
    await tester.first((make_test(kit.problem, cases) for cases in inputs), is_cut_off)
    unclear = [trial for trial in trials if _is_unclear(plain, trial)]
    if not unclear:
        return plain
    for suspect in suspects(kit):
        if all(suspect.explains(trial.test.cases, _answer(plain, trial)) for trial in trials):
            return plain
    # Where the number of lines depends on the run, too many can be the bug itself.
    is_counted = len({len(lines_of(trial.test.expected)) for trial in trials}) > 1
    is_habit = len(unclear) >= _NEARLY_ALL * sum(bool(trial.test.expected) for trial in trials)
    places = [AFTER_TEXT, *(PLACES if is_habit or not is_counted else ())]

    def rights(sieve: Sieve) -> list[str]:
        return [t.test.expected for t in unclear if _answer(sieve, t) == trimmed(t.test.expected)]

    best = max((plain._replace(place=place) for place in places), key=lambda s: len(rights(s)))
    found = rights(best)
    # Outputs of one value, such as rows of zeros, are found anywhere by luck.
    values = {frozenset(lines_of(output)) for output in found if output}
    is_telling = len(values) > 1 or (is_counted and _is_regular(plain, trials))
    return best if len(found) >= _FEWEST_RIGHT and is_telling else plain


def _is_regular(sieve: Sieve, trials: Sequence[Trial[Case]]) -> bool:
    """Whether there are always as many lines too many, in all or for each line of the answer."""
    counts = [(len(lines_of(_answer(sieve, t))), len(lines_of(t.test.expected))) for t in trials]
    surpluses = {found - wanted for found, wanted in counts if wanted}
    return len(surpluses) == 1 or len({found / wanted for found, wanted in counts if wanted}) == 1


def _answer(sieve: Sieve, trial: Trial[Case]) -> str:
    return trimmed(sieve.sift(trial.test.expected, trial.outcome.stdout).answer)


def _prints(sieve: Sieve, trial: Trial[Case]) -> bool:
    return bool(sieve.sift(trial.test.expected, trial.outcome.stdout).prints)


def _is_unclear(sieve: Sieve, trial: Trial[Case]) -> bool:
    """Whether too many lines have the answer's shape, or a line that should have it may not."""
    expected = trial.test.expected
    answer, prints = sieve.sift(expected, trial.outcome.stdout)
    surplus = len(lines_of(answer)) - len(lines_of(expected))
    is_shaped = shapes_of([answer]) <= sieve.shapes | shapes_of([expected])
    return surplus > 0 or (surplus < 0 and bool(prints)) or not is_shaped
