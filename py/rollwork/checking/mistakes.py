"""Naming mistakes: finding the changed rules that explain a solution's outputs.

A wrong diagnosis is worse than none. A mistake explains a solution if it alone predicts every
output. `partial_mistakes` finds those that stand beside other bugs.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random

from rollwork.checking.result import Mistakes
from rollwork.checking.task import ANY_VALUE, Mistake, Rules, Suspect, Test
from rollwork.checking.tester import Tester, Trial
from rollwork.checking.verdicts import Verdict, trimmed

_RANDOM_INPUTS = 150
_LONGEST_INPUT = 4_000
_FIRST_INPUTS = 10
_TELLING_TESTS = 40
_PLAIN_TESTS = 25
_TESTS_PER_PAIR = 3
_CONFIRMATIONS_OF_WORDS = 4
"""An answer such as Yes or No may fit by chance."""


async def find_mistakes(rules: Rules, tester: Tester, failing: Test, seed: int) -> Mistakes:
    rng = Random(seed)
    drawn = chain(rules.designed(), islice(rules.small(rng), _RANDOM_INPUTS))
    tests = list({t.input: t for t in drawn if len(t.input) <= _LONGEST_INPUT}.values())
    rng.shuffle(tests)
    whole = await _explaining_all(rules, tester, failing, tests)
    return Mistakes((whole,), explain_all=True) if whole else Mistakes()


def fits(prediction: str, answer: str) -> bool:
    prediction, answer = trimmed(prediction), trimmed(answer)
    if ANY_VALUE not in prediction:
        return prediction == answer
    return (
        re.fullmatch(r" *\S+".join(map(re.escape, prediction.split(ANY_VALUE))), answer) is not None
    )


def explaining(pool: Iterable[Suspect], trial: Trial) -> list[Suspect]:
    """Of an output that was not kept, it is known only that it was wrong."""
    if trial.outcome.is_cut:
        return [each for each in pool if not fits(each.predict(trial.test), trial.test.expected)]
    return [each for each in pool if fits(each.predict(trial.test), trial.answer)]


def the_only(pool: Sequence[Suspect]) -> Mistake | None:
    return pool[0].mistake if len({each.mistake.id for each in pool}) == 1 else None


async def _explaining_all(
    rules: Rules, tester: Tester, failing: Test, tests: Sequence[Test]
) -> Mistake | None:
    """It must also foretell outputs after it has been singled out."""
    pool = explaining(rules.suspects, await tester.one(failing))
    foretold: list[Verdict] = []

    def refutes_all(trial: Trial) -> bool:
        foretold.extend([trial.verdict] if the_only(pool) else [])
        pool[:] = explaining(pool, trial)
        return not pool or trial.outcome.failure is not None

    others = [test for test in tests if test.input != failing.input]
    # A few rule out most suspects, whose outputs then need not be worked out for the rest.
    for some in others[:_FIRST_INPUTS], others[_FIRST_INPUTS:]:
        if not pool or await tester.first(telling_tests(pool[:], some), refutes_all):
            return None
    is_guessable = not any(map(str.isdigit, "".join(rules.example_outputs)))
    is_confirmed = len(foretold) >= (_CONFIRMATIONS_OF_WORDS if is_guessable else 1)
    is_telling = len(foretold) >= _PLAIN_TESTS or any(v != "passed" for v in foretold)
    return the_only(pool) if is_confirmed and is_telling else None


def telling_tests(pool: Sequence[Suspect], tests: Iterable[Test | None]) -> Iterator[Test | None]:
    """Tests on which the suspects differ from each other and from the truth, and some on which
    they do not: a solution with a second bug gives itself away there."""
    plain = telling = 0
    names = [suspect.mistake.id for suspect in pool]
    pairs = {(a, b): 0 for a in range(len(pool)) for b in range(a) if names[a] != names[b]}
    for test in tests:
        if test is None:
            yield None
            continue
        truth, outputs = trimmed(test.expected), [trimmed(each.predict(test)) for each in pool]
        parted = [(a, b) for a, b in pairs if outputs[a] != outputs[b]]
        is_telling = any(output != truth for output in outputs)
        has_room = telling < _TELLING_TESTS if is_telling else plain < _PLAIN_TESTS
        yield test if has_room or parted else None
        if has_room or parted:
            telling += is_telling
            plain += not is_telling
        for pair in parted:
            pairs[pair] += 1
            if pairs[pair] == _TESTS_PER_PAIR:
                del pairs[pair]
        if not pairs and telling >= _TELLING_TESTS and plain >= _PLAIN_TESTS:
            return
