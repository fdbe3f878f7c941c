"""Naming the known mistakes that a solution makes beside other bugs. There are three proofs.

- Two mistakes together predict every output.
- Most bugs need something to happen, such as a roll south. Among the tests that lack that trait
  the other bug sleeps, and one mistake alone predicts every output.
- The solution passes one test and fails another that differs only in what the mistake is about.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, islice
from random import Random

from rollwork.checking.conditions.weighing import Sample
from rollwork.checking.mistakes import explaining, fits, telling_tests, the_only
from rollwork.checking.pacing import paced
from rollwork.checking.result import Mistakes
from rollwork.checking.task import Rules, Suspect, Test, Trait
from rollwork.checking.tester import Tester, Trial

_FEWEST_SEEN = 2
"""Wrong outputs that a suspect must explain to be worth more runs."""
_FEWEST_FORETOLD = 8
"""Wrong outputs that it must predict to be named."""
_MOST_DRAWS = 300
_MOST_ATTEMPTS = 3
_SPOILT_TESTS = 60
_LONGEST_INPUT = 1_000
_MOST_HIDDEN = 0.03
"""Of the outputs that a mistake makes wrong, another bug may put this share right again."""
_FEWEST_CONTRASTS = 3
_FEWEST_ELSEWHERE = 3
_SHARE_ELSEWHERE = 0.15

Answers = Mapping[Sample, Trial]
"""The runs that ended. Short wrong ones are first, as they rule out most suspects at least cost."""


async def find_partial_mistakes(
    rules: Rules, tester: Tester, samples: Sequence[Sample], seed: int
) -> Mistakes:
    """`samples` have been run."""
    rng = Random(f"partial {seed}")
    ordered = sorted(samples, key=lambda each: (not each.failed, len(each.test.input)))
    answers = {each: each.trial for each in ordered if each.trial and _has_answer(each.trial)}
    contrasted = await _by_contrast(rules, tester, rng)
    is_fair = _mostly_end([each.trial for each in samples if each.trial])
    found = await _together(rules, answers) if is_fair else []
    found = found or await _apart(rules, tester, answers, rng)
    shown = {each.mistake.id: each.mistake._replace(sentence=each.beside_others) for each in found}
    if contrasted.shown:
        shown = {mistake.id: mistake for mistake in contrasted.shown} | shown
        return Mistakes(tuple(shown.values()), False, len(shown) == 1 and contrasted.leave_failures)
    forms = [each for each in rules.suspects if each.mistake.id in shown]
    # Two mistakes can spoil an output that neither spoils alone.
    has_more = len(shown) == 1 and await _fails_elsewhere(forms, samples)
    return Mistakes(tuple(shown.values()), leave_failures=has_more)


async def _fails_elsewhere(forms: Sequence[Suspect], samples: Sequence[Sample]) -> bool:
    """A form of the mistake that is not listed fails, now and then, where no listed one does."""
    failing = [each.test for each in samples if each.failed and each.is_blind]
    left = [test async for test in paced(failing) if not any(_spoils(f, test) for f in forms)]
    return len(left) >= max(_FEWEST_ELSEWHERE, _SHARE_ELSEWHERE * len(failing))


def _has_answer(trial: Trial) -> bool:
    """A crash is another bug's doing, as no known mistake crashes."""
    return not (trial.outcome.failure or trial.outcome.is_cut)


def _mostly_end(trials: Sequence[Trial]) -> bool:
    """The few runs that escape a crash have much in common, and may all look like a mistake."""
    return 2 * sum(map(_has_answer, trials)) >= len(trials)


def _is_slow(trial: Trial) -> bool:
    return trial.verdict == "time-limit" or trial.outcome.is_costly


def _spoils(suspect: Suspect, test: Test) -> bool:
    return not fits(suspect.predict(test), test.expected)


def _are_telling(trials: Iterable[Trial]) -> bool:
    """To predict a solution that nearly always prints the same is no feat."""
    counts, wrong = Counter[str](), 0
    for trial in trials:
        counts[trial.answer] += 1
        wrong += trial.verdict != "passed"
    return min(wrong, counts.total() - max(counts.values(), default=0)) >= _FEWEST_FORETOLD


async def _together(rules: Rules, answers: Answers) -> list[Suspect]:
    trials = answers.values()
    if not _are_telling(trials):
        return []
    fitting: dict[frozenset[str], tuple[Suspect, Suspect]] = {}
    async for suspects, predict in paced(rules.suspect_pairs()):
        ids = frozenset(each.mistake.id for each in suspects)
        if ids not in fitting and all(fits(predict(t.test), t.answer) for t in trials):
            fitting[ids] = suspects
            # If one is enough for these outputs, nothing shows the other.
            if len(fitting) > 1 or any(all(explaining([s], t) for t in trials) for s in suspects):
                return []
    return list(chain.from_iterable(fitting.values()))


async def _apart(rules: Rules, tester: Tester, answers: Answers, rng: Random) -> list[Suspect]:
    found: list[Suspect] = []
    tried: list[set[str]] = []
    for trait, pool in await _leads(rules, answers):
        ids = {each.mistake.id for each in pool}
        if len(tried) == _MOST_ATTEMPTS or ids in tried or ids & {s.mistake.id for s in found}:
            continue
        tried.append(ids)
        drawn = islice(rules.varied(rng), _MOST_DRAWS)
        tests = (None if trait and trait.holds(test) else test for test in drawn)
        suspect = await _foretelling(pool, tester, tests)
        if suspect and await _always_shows(suspect, rules, tester, answers, rng):
            found.append(suspect)
    return found


async def _leads(rules: Rules, answers: Answers) -> list[tuple[Trait | None, list[Suspect]]]:
    """Each trait, or none, without which some suspects explain all. The best founded is first."""

    @cache
    def explains(index: int, sample: Sample) -> bool:
        return fits(rules.suspects[index].predict(sample.test), answers[sample].answer)

    leads: list[tuple[int, Trait | None, list[Suspect]]] = []
    # Without a circumstantial trait few bugs show, and those look alike.
    for trait in None, *(each for each in rules.traits if not each.is_circumstantial):
        pool, seen = list(range(len(rules.suspects))), 0
        async for sample in paced(answers):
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
    """The one that goes on predicting outputs after it has been singled out."""
    pool, foretold = list(suspects), dict[str, Trial]()
    trials: list[Trial] = []

    def ends(trial: Trial) -> bool:
        trials.append(trial)
        if _has_answer(trial):
            if the_only(pool):
                foretold[trial.test.input] = trial
            pool[:] = explaining(pool, trial)
        return not pool or _is_slow(trial)

    await tester.first(telling_tests(suspects, tests), ends)
    is_shown = _mostly_end(trials) and _are_telling(foretold.values())
    return pool[0] if the_only(pool) and is_shown else None


async def _always_shows(
    suspect: Suspect, rules: Rules, tester: Tester, answers: Answers, rng: Random
) -> bool:
    """A bug that only looks like the mistake among some tests is right, among the others, where
    the mistake would be wrong. Short tests show that best."""
    known = [t async for t in paced(answers.values()) if _spoils(suspect, t.test)]

    def ends(trial: Trial) -> bool:
        known.append(trial)
        return _is_slow(trial)

    drawn = [*rules.designed(), *islice(rules.small(rng), _SPOILT_TESTS)]
    short = (test for test in rng.sample(drawn, len(drawn)) if len(test.input) <= _LONGEST_INPUT)
    await tester.first(islice((t for t in short if _spoils(suspect, t)), _SPOILT_TESTS), ends)
    return sum(trial.verdict == "passed" for trial in known) <= _MOST_HIDDEN * len(known)


async def _by_contrast(rules: Rules, tester: Tester, rng: Random) -> Mistakes:
    contrasts = list(rules.contrasts(rng))
    has_passed: dict[Test, bool] = {}

    def ends(trial: Trial) -> bool:
        if not (_is_slow(trial) or trial.outcome.may_be_runtime_fault):
            has_passed[trial.test] = trial.verdict == "passed"
        return _is_slow(trial)

    await tester.first((test for each in contrasts for test in (each.control, each.test)), ends)
    telling = Counter(
        each.mistake
        for each in contrasts
        if has_passed.get(each.control) and has_passed.get(each.test) is False
    )
    shown = tuple(mistake for mistake, count in telling.items() if count >= _FEWEST_CONTRASTS)
    is_control_wrong = any(has_passed.get(each.control) is False for each in contrasts)
    return Mistakes(shown, leave_failures=bool(shown) and is_control_wrong)
