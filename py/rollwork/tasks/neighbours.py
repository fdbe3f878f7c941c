"""Legal inputs that differ from a given one by a single cut or a single changed item."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from random import Random

from rollwork.problems.cuts import with_one_changed, without_runs
from rollwork.problems.document import read_as
from rollwork.problems.kit import Generator
from rollwork.problems.models import Case
from rollwork.problems.problem import Problem
from rollwork.reading.errors import InputError

_ITEM = re.compile(r"-?\d+|[a-z]+|[A-Z]")
_MOST_TRIED = 300
_MOST_CHARACTERS = 30_000


def neighbours(
    problem: Problem[Case], generator: Generator[Case], cases: Sequence[Case], rng: Random
) -> Iterator[Sequence[Case]]:
    """Cuts and changes by turns, so that the first few hold some of each."""
    write, text = problem.format.write, problem.format.write(cases)
    cuts = chain(without_runs(cases), with_one_changed(cases, generator.simpler))
    both = zip_longest(map(write, cuts), _changed(problem, text, rng))
    most = min(_MOST_TRIED, 4 + _MOST_CHARACTERS // len(text))
    texts = islice(filter(None, chain.from_iterable(both)), most)
    return filter(None, (_legal_cases(problem, each) for each in texts))


def _changed(problem: Problem[Case], text: str, rng: Random) -> Iterator[str]:
    examples = " ".join(example.text for example in problem.examples)
    words = sorted(set(filter(str.isalpha, _ITEM.findall(examples))))
    items = list(islice(_ITEM.finditer(text), _MOST_CHARACTERS))
    changes = [
        (item, other)
        for item in rng.sample(items, min(len(items), _MOST_TRIED))
        for other in _in_place_of(item[0], words)
        if other != item[0]
    ]
    rng.shuffle(changes)
    return (text[: item.start()] + other + text[item.end() :] for item, other in changes)


def _in_place_of(item: str, words: Sequence[str]) -> Iterable[str]:
    if item.isalpha():
        return words
    if len(item) > 3 and not item.strip("01"):  # a gear's teeth
        return (f"{item[:at]}{1 - int(item[at])}{item[at + 1 :]}" for at in range(len(item)))
    number = int(item)
    return map(str, (number - 1, number + 1, -number if abs(number) == 1 else number + 2))


def _legal_cases(problem: Problem[Case], text: str) -> Sequence[Case]:
    try:
        document = read_as(problem, text)
    except InputError:
        return ()
    return document.cases if document.is_legal else ()
