"""Judging a program that cannot be run here, by outputs that its author pastes one at a time."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from rollwork.checking.diagnosis import explaining, named, suspects, the_only
from rollwork.checking.difference import remark
from rollwork.checking.prints import Sieve
from rollwork.checking.report import Report, report_of
from rollwork.checking.revealing import revealing_inputs
from rollwork.checking.runner import Outcome
from rollwork.checking.sifting import plain_sieve, whole_if_in_doubt
from rollwork.checking.suite import Test, make_test, small_inputs
from rollwork.checking.tester import Trial, judged
from rollwork.checking.verdicts import trimmed
from rollwork.problems.document import is_legal, read_as
from rollwork.problems.kit import CheckKit
from rollwork.problems.models import Case
from rollwork.sentences import Sentence, paragraph, tr, trn

_RANDOM_INPUTS = 60
_FEW_ANSWERS = 6
"""Where there are no more answers than this, such as Yes and No, one of them may fit by chance."""
_CONFIRMATIONS_OF_FEW = 4

_revealing: dict[str, list[str]] = {}


class Assessment(NamedTuple):
    report: Report | None
    """None while all the outputs match: so few runs earn no verdict."""
    advice: Sentence | None
    wanted: str | None
    """The input to run the program on next."""


async def assess(kit: CheckKit[Case], runs: Sequence[tuple[str, str]]) -> Assessment:
    """`runs` has each input with its output, in the order in which they were made."""
    problem, sieve = kit.problem, plain_sieve(kit.problem)
    trials = [_trial(kit, sieve, text, got) for text, got in runs if is_legal(problem, text)]
    if problem.id not in _revealing:
        _revealing[problem.id] = await revealing_inputs(kit)
    series = [make_test(problem, read_as(problem, text).cases) for text in _revealing[problem.id]]
    further = [make_test(problem, c) for c in islice(small_inputs(kit, Random(1)), _RANDOM_INPUTS)]
    done = {trial.test.input for trial in trials}
    untried = [test for test in series + further if test.input not in done]

    extra = sieve.note if any(trial.prints for trial in trials) else None
    failure = next((trial for trial in trials if trial.verdict != "passed"), None)
    if failure is None:
        advice = trn(
            "It matches on {count} input. That shows little, so try this one too.",
            "It matches on {count} inputs. That shows little, so try this one too.",
            len(trials),
        )
        wanted = untried[0].input if untried else None
        return Assessment(None, paragraph(extra, advice) if trials else None, wanted)

    pool, confirmations, has_failed = suspects(kit), 0, False
    for trial in trials:
        confirmations += has_failed and the_only(pool) is not None
        pool = explaining(pool, trial.test.cases, trial.outcome.stdout)
        has_failed |= trial is failure
    if not pool:
        plain = remark(failure.test.expected, failure.outcome.stdout)
        note = plain or tr("No known mistake gives these outputs.")
        return Assessment(report_of(failure, len(trials), extra, note), None, None)

    report, suspect = report_of(failure, len(trials), extra), the_only(pool)
    is_guessable = len({test.expected for test in further}) <= _FEW_ANSWERS
    if suspect and confirmations >= (_CONFIRMATIONS_OF_FEW if is_guessable else 1):
        note = tr("Of the known mistakes only this one fits, and it foretold your last output.")
        return Assessment(named(report._replace(notes=(*report.notes, note)), suspect), None, None)

    def telling(test: Test[Case]) -> tuple[int, bool, bool, bool]:
        """It parts the suspects; or they foretell something new and wrong on an unrelated input."""
        foretold = {each.output(test.cases) for each in pool}
        is_new = trimmed(trials[-1].outcome.stdout) not in foretold
        parts = 0 if suspect else len(foretold)
        return parts, is_new, trimmed(test.expected) not in foretold, test not in series

    advice = tr("A known mistake may explain this. Run your program on this input to find out.")
    return Assessment(report, advice, max(untried, key=telling).input if untried else None)


def _trial(kit: CheckKit[Case], sieve: Sieve, text: str, got: str) -> Trial[Case]:
    """A final newline is seldom copied with the rest, so its absence shows nothing."""
    test = make_test(kit.problem, read_as(kit.problem, text).cases)
    whole = Outcome(got.removesuffix("\n") + "\n")
    trial = whole_if_in_doubt(judged(kit.problem, sieve, test, whole))
    return trial if trial.prints else trial._replace(outcome=Outcome(got))
