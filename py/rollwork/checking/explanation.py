"""What follows the verdict: when the solution fails, and the nearest input that it passes."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from random import Random

from rollwork.checking import conditions
from rollwork.checking.conditions import FEWEST_OTHERS, Sample, Traits
from rollwork.checking.engine import HASTE, UNEXPLAINED
from rollwork.checking.neighbours import distance, neighbours
from rollwork.checking.report import Report
from rollwork.checking.runner import Runner
from rollwork.checking.suite import designed, make_test
from rollwork.checking.survey import Survey, SurveyEndedError
from rollwork.checking.tester import Tester
from rollwork.problems.document import read_as
from rollwork.problems.kit import SMALL, CheckKit
from rollwork.problems.models import Case
from rollwork.sentences import Sentence

_NEIGHBOURS = 50
_BLIND_TESTS = 120
_ATTEMPTS = 5
_MOST_DRAWS = 1_500
_NEAR_MISSES = 80
_NEAR_MISSES_OF_ONE = 16
_LARGE_SIZES = (0.6, 0.7, 0.8, 0.9, 0.6, 0.7, 0.8, 1.0) * 4
_LARGE_CHARACTERS = 20_000
_FAILURES_SOUGHT = 12


async def explain(
    kit: CheckKit[Case], runner: Runner, report: Report, *, seed: int = 0, seconds: float = 15
) -> Report:
    """`report` is what `check` gave. After `seconds`, what is not yet established goes unsaid."""
    if report.verdict == "passed" or report.input is None or report.unstable or report.is_final:
        return report
    is_late = report.verdict == "time-limit"
    tester = Tester(kit.problem, runner, haste=HASTE if is_late else 1, sieve=report.sieve)
    failure = make_test(kit.problem, read_as(kit.problem, report.input).cases)
    survey, rng = Survey(kit, tester, failure, seconds), Random(f"explain {seed}")
    condition = None
    with suppress(SurveyEndedError):
        around = _around(kit, survey.failure, rng)
        await survey.run(islice(around, _NEIGHBOURS), failures=2 if is_late else 0)
        condition = await _condition(kit, survey, rng)
    return with_condition(report, condition)._replace(passing=_nearest_passing(survey))


def with_condition(report: Report, condition: Sentence | None) -> Report:
    notes = tuple(note for note in report.notes if not (condition and note is UNEXPLAINED))
    return report._replace(condition=condition, notes=notes)


async def _condition(kit: CheckKit[Case], survey: Survey[Case], rng: Random) -> Sentence | None:
    await survey.run(islice(_random(kit, rng, is_blind=True), _BLIND_TESTS))
    if everywhere := conditions.almost_everywhere(survey.samples):
        return everywhere
    for _ in range(_ATTEMPTS):
        if not (condition := conditions.narrowest(survey.common, survey.samples)):
            break
        before = len(survey.samples)
        if await survey.run(_lacking(kit, survey, condition, rng), failures=1):
            continue
        if len(survey.samples) - before < FEWEST_OTHERS:
            survey.common = tuple(trait for trait in survey.common if trait not in condition)
            continue
        if not conditions.is_borne_out(condition, survey.samples) and survey.has_time_for_slow_runs:
            await survey.run(_having(kit, condition, rng), failures=_FAILURES_SOUGHT)
        if conditions.is_borne_out(condition, survey.samples):
            return conditions.only_when(condition, survey.samples)
        break
    return None


def _lacking(
    kit: CheckKit[Case], survey: Survey[Case], condition: Traits[Case], rng: Random
) -> Iterator[Sample[Case] | None]:
    """Tests without the condition, those most likely to fail first."""

    def some(samples: Iterable[Sample[Case]], most: int) -> Iterator[Sample[Case] | None]:
        taken: set[str] = set()
        for sample in samples:
            is_wanted = survey.is_new(sample) and not sample.has(*condition)
            yield sample if is_wanted else None
            taken |= {sample.test.input} if is_wanted else set()
            if len(taken) == most:
                return

    failing = sorted((s for s in survey.samples if s.failed), key=lambda s: s.is_derived)
    near = (islice(_around(kit, each, rng), _NEAR_MISSES_OF_ONE) for each in failing)
    yield from some(islice(chain.from_iterable(near), 3 * _NEAR_MISSES), _NEAR_MISSES)
    yield from some(_samples(kit, designed(kit)), _MOST_DRAWS)
    yield from some(islice(_random(kit, rng), _MOST_DRAWS), FEWEST_OTHERS)
    yield from some(_samples(kit, _large(kit, rng, condition)), _MOST_DRAWS)


def _having(
    kit: CheckKit[Case], condition: Traits[Case], rng: Random
) -> Iterator[Sample[Case] | None]:
    drawn = chain(
        _samples(kit, designed(kit)),
        islice(_random(kit, rng), _BLIND_TESTS * 2),
        _samples(kit, _large(kit, rng)),
    )
    return (sample if sample.has(*condition) else None for sample in drawn)


def _around(kit: CheckKit[Case], failure: Sample[Case], rng: Random) -> Iterator[Sample[Case]]:
    return (Sample(test, is_derived=True) for test in neighbours(kit, failure.test, rng))


def _random(kit: CheckKit[Case], rng: Random, *, is_blind: bool = False) -> Iterator[Sample[Case]]:
    while True:
        cases = kit.generator.random_input(rng, rng.uniform(0, 1.25 * SMALL))
        yield Sample(make_test(kit.problem, cases), is_blind=is_blind)


def _large(
    kit: CheckKit[Case], rng: Random, lacking: Traits[Case] = ()
) -> Iterator[Sequence[Case]]:
    """Among many cases some case has every trait, so those that have these are left out."""
    room = _LARGE_CHARACTERS
    for size in _LARGE_SIZES:
        cases = kit.generator.random_input(rng, size)
        room -= len(kit.problem.format.write(cases))
        if lacking and len(cases) > 1:
            cases = [c for c in cases if not all(trait.holds([c]) for trait in lacking)] or cases
        yield cases
        if room < 0:
            return


def _samples(kit: CheckKit[Case], inputs: Iterable[Sequence[Case]]) -> Iterator[Sample[Case]]:
    return (Sample(make_test(kit.problem, cases)) for cases in inputs)


def _nearest_passing(survey: Survey[Case]) -> str | None:
    """Best is one that has lost what the failing tests share, as that shows the cause."""
    failing = survey.failure.test.input
    passes = [sample for sample in survey.samples[: _NEIGHBOURS + 1] if not sample.failed]
    condition = conditions.narrowest(survey.common, survey.samples)

    def remoteness(sample: Sample[Case]) -> tuple[bool, int]:
        return sample.has(*condition), distance(sample.test.input, failing)

    near = [sample for sample in passes if sample.is_derived]
    return min(near, key=remoteness).test.input if near else None
