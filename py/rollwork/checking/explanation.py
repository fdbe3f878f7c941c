"""What follows the verdict: when the solution fails, and the nearest input that it passes."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, tee
from random import Random

from rollwork.checking import conditions
from rollwork.checking.conditions import FEWEST_OTHERS, Condition, Sample
from rollwork.checking.neighbours import distance
from rollwork.checking.report import Report
from rollwork.checking.runner import Runner
from rollwork.checking.sampling import Sampler
from rollwork.checking.suite import make_test
from rollwork.checking.survey import Survey, SurveyEndedError
from rollwork.checking.tester import HASTE, Tester
from rollwork.problems.document import read_as
from rollwork.problems.kit import CheckKit
from rollwork.problems.models import Case
from rollwork.sentences import Sentence, paragraph, tr

_NEIGHBOURS = 40
_BLIND_TESTS = 120
_ATTEMPTS = 6
_FAILURES_SOUGHT = 20


async def explain(
    kit: CheckKit[Case], runner: Runner, report: Report, *, seed: int = 0, seconds: float = 15
) -> Report:
    """`report` is what `check` gave. After `seconds`, what is not yet established goes unsaid."""
    if report.verdict == "passed" or report.input is None or report.unstable or report.is_final:
        return report
    is_late = report.verdict == "time-limit"
    tester = Tester(kit.problem, runner, sieve=report.sieve)
    hasty = tester._replace(haste=HASTE) if is_late else tester
    failure = make_test(kit.problem, read_as(kit.problem, report.input).cases)
    survey = Survey(hasty, failure, seconds)
    sampler = Sampler(kit, survey, Random(f"explain {seed}"))
    condition = sentence = None
    with suppress(SurveyEndedError):
        neighbours, again = tee(islice(sampler.around(survey.failure), _NEIGHBOURS))
        await survey.run(neighbours, failures=is_late, is_spare=True)
        if survey.put_off and all(sample.failed for sample in survey.samples):
            await survey.run(again)
        await survey.run(islice(sampler.random(is_blind=True), _BLIND_TESTS))
        sentence = conditions.almost_everywhere(survey.samples)
        if not sentence and (condition := await _established(kit, survey, sampler)):
            sentence = conditions.only_when(condition, survey.samples)
    sentence = sentence or conditions.on_most_inputs(survey.samples)
    if sentence and is_late and survey.stopped:
        # A solution that is only slow would pass these with the whole of its time.
        last = survey.stopped[-1]
        early = tr(
            "A test counted as failed once it had run for {seconds:.2g} s.",
            seconds=hasty.job(last).seconds,
        )
        is_stuck = (await tester.one(last)).verdict != "passed"
        sentence = paragraph(sentence, early) if is_stuck else None
    near = [sample for sample in survey.samples[: _NEIGHBOURS + 1] if sample.is_derived]
    return with_findings(report, sentence, nearest_passing(failure.input, near, condition))


def with_findings(report: Report, condition: Sentence | None, passing: str | None) -> Report:
    report = report._replace(condition=condition, passing=passing)
    return report.explained() if condition else report


def nearest_passing(
    failing: str, samples: Sequence[Sample[Case]], condition: Condition[Case] | None
) -> str | None:
    """Best is one that has lost the condition, as the difference then shows the cause."""
    near = [
        (condition is not None and condition.holds(sample), apart, sample.test.input)
        for sample in samples
        if not sample.failed and (apart := distance(sample.test.input, failing)) < len(failing)
    ]
    return min(near)[-1] if near else None


async def _established(
    kit: CheckKit[Case], survey: Survey[Case], sampler: Sampler[Case]
) -> Condition[Case] | None:
    """The narrowest condition that withstands every test that lacks it."""
    samples, untestable = survey.samples, set[Condition[Case]]()
    has_sought = False
    for _ in range(_ATTEMPTS):
        if not (condition := await conditions.narrowest(tuple(kit.traits), samples, untestable)):
            return None
        # A few failures have much in common by chance.
        missing = _FAILURES_SOUGHT - sum(each.failed and not each.is_derived for each in samples)
        if missing > 0 and survey.has_time_for_slow_runs and not has_sought:
            has_sought = True
            await survey.run(sampler.having(condition), failures=missing, is_spare=True)
            continue
        before = len(samples)
        if await survey.run(sampler.lacking(condition), failures=1):
            continue
        if len(samples) - before >= FEWEST_OTHERS:
            return condition if await conditions.is_borne_out(condition, samples) else None
        untestable.add(condition)
    return None
