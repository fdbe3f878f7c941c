"""Naming the known mistakes that a solution makes beside other bugs.

Most bugs need something to happen, such as a roll south. Among the tests that lack that trait the
other bug sleeps, and a mistake must alone predict every output, just as if it were the only one.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from random import Random

from rollwork.checking.conditions.weighing import Sample
from rollwork.checking.mistakes import explaining, fits, telling_tests, the_only
from rollwork.checking.pacing import paced
from rollwork.checking.result import Mistakes
from rollwork.checking.task import Mistake, Rules, Suspect, Test, Trait
from rollwork.checking.tester import Tester, Trial

_FEWEST_SEEN = 2
"""Wrong outputs that a suspect must explain to be worth more runs."""
_FEWEST_FORETOLD = 8
"""Wrong outputs that it must then foretell, once it has been singled out."""
_MOST_DRAWS = 300
_MOST_ATTEMPTS = 3
_MOST_HIDDEN = 0.25
"""Of the outputs that a mistake makes wrong, another bug may put this share right again."""
_FEWEST_CONTRASTS = 3


async def find_partial_mistakes(
    rules: Rules, tester: Tester, samples: Sequence[Sample], seed: int
) -> Mistakes:
    """`samples` have been run."""
    rng = Random(f"partial {seed}")
    contrasted = await _by_contrast(rules, tester, rng)
    shown = {mistake.id: mistake for mistake in contrasted.shown}
    attempts = 0
    for trait, pool in await _leads(rules, samples):
        if attempts < _MOST_ATTEMPTS and not any(each.mistake.id in shown for each in pool):
            attempts += 1
            drawn = islice(rules.varied(rng), _MOST_DRAWS)
            tests = (None if trait and trait.holds(test) else test for test in drawn)
            if (found := await _foretelling(pool, tester, tests)) and _is_felt(found, samples):
                shown[found.mistake.id] = found.mistake._replace(sentence=found.beside_others)
    if contrasted.shown or not shown:
        return contrasted._replace(shown=tuple(shown.values()))
    forms = [each for each in rules.suspects if each.mistake.id in shown]
    failing = paced(sample.test for sample in samples if sample.failed)
    left = await anext((t async for t in failing if not any(_spoils(f, t) for f in forms)), None)
    return Mistakes(tuple(shown.values()), leave_failures=left is not None)


def _has_answer(trial: Trial) -> bool:
    """A crash is the other bug's doing, as no known mistake crashes."""
    return not (trial.outcome.failure or trial.outcome.is_cut)


def _is_slow(trial: Trial) -> bool:
    return trial.verdict == "time-limit" or trial.outcome.is_costly


def _spoils(suspect: Suspect, test: Test) -> bool:
    return not fits(suspect.predict(test), test.expected)


async def _leads(
    rules: Rules, samples: Sequence[Sample]
) -> list[tuple[Trait | None, list[Suspect]]]:
    """Each trait, or none, without which some suspects explain all. The best founded is first."""
    answers = {
        each: each.trial.answer for each in samples if each.trial and _has_answer(each.trial)
    }
    # Short wrong outputs rule out the most suspects at the least cost.
    ordered = sorted(answers, key=lambda each: (not each.failed, len(each.test.input)))

    @cache
    def explains(index: int, sample: Sample) -> bool:
        return fits(rules.suspects[index].predict(sample.test), answers[sample])

    leads: list[tuple[int, Trait | None, list[Suspect]]] = []
    # Without a circumstantial trait few bugs show, and those look alike.
    for trait in None, *(each for each in rules.traits if not each.is_circumstantial):
        pool, seen = list(range(len(rules.suspects))), 0
        async for sample in paced(ordered):
            if not pool or (not sample.failed and seen < _FEWEST_SEEN):
                break
            if not (trait and sample.has(trait)):
                pool = [index for index in pool if explains(index, sample)]
                seen += sample.failed
        if pool and seen >= _FEWEST_SEEN:
            leads.append((seen, trait, [rules.suspects[index] for index in pool]))
    return [lead[1:] for lead in sorted(leads, key=lambda lead: -lead[0])]


async def _foretelling(
    suspects: Sequence[Suspect], tester: Tester, tests: Iterable[Test | None]
) -> Suspect | None:
    pool, foretold = list(suspects), set[str]()

    def ends(trial: Trial) -> bool:
        if _has_answer(trial):
            if the_only(pool) and trial.verdict != "passed":
                foretold.add(trial.test.input)
            pool[:] = explaining(pool, trial)
        return not pool or _is_slow(trial)

    await tester.first(telling_tests(suspects, tests), ends)
    return pool[0] if the_only(pool) and len(foretold) >= _FEWEST_FORETOLD else None


def _is_felt(suspect: Suspect, samples: Sequence[Sample]) -> bool:
    """A mistake that is really there spoils the other tests too."""
    spoilt = [each for each in samples if each.is_blind and _spoils(suspect, each.test)]
    return sum(not each.failed for each in spoilt) <= _MOST_HIDDEN * len(spoilt)


async def _by_contrast(rules: Rules, tester: Tester, rng: Random) -> Mistakes:
    contrasts = list(rules.contrasts(rng))
    has_passed: dict[Test, bool] = {}

    def ends(trial: Trial) -> bool:
        if not (_is_slow(trial) or trial.outcome.may_be_runtime_fault):
            has_passed[trial.test] = trial.verdict == "passed"
        return _is_slow(trial)

    await tester.first((test for each in contrasts for test in (each.control, each.test)), ends)
    telling: list[Mistake] = [
        each.mistake
        for each in contrasts
        if has_passed.get(each.control) and has_passed.get(each.test) is False
    ]
    shown = tuple(m for m in dict.fromkeys(telling) if telling.count(m) >= _FEWEST_CONTRASTS)
    is_control_wrong = any(has_passed.get(each.control) is False for each in contrasts)
    return Mistakes(shown, leave_failures=bool(shown) and is_control_wrong)
