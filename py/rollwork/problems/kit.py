"""What checking a solution needs besides the problem. The page loads it after the first answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, count, islice
from random import Random
from typing import Any, Generic, NamedTuple

from rollwork.problems.models import Case, Model
from rollwork.problems.problem import Problem
from rollwork.sentences import Sentence

SMALL = 0.4
"""The size up to which a generated input can be followed by eye."""

UNKNOWN = " ?"
"""In a mistaken output, a value that depends on the program and matches any."""

RandomInput = Callable[[Random, float], Sequence[Case]]
"""An input between tiny (size 0) and the largest that the judge allows (size 1)."""


class Generator(NamedTuple, Generic[Case]):
    edge_cases: Callable[[], Iterable[Sequence[Case]]]
    """Inputs designed to expose mistakes, simplest first: a few hundred at most."""
    random_input: RandomInput[Case]
    simpler: Callable[[Case], Iterable[Case]]
    """Cases that might fail as this one does, boldest cuts first. The shrinker discards those that
    are not legal or not shorter, so they need not be."""
    full_size_tests: int = 20
    filler: str = ""
    """A token that stands for nothing, and so does not make an input any less simple."""
    at_the_limits: RandomInput[Case] | None = None
    """Stands in for size 1 outside a check, where a test that large would take too long."""
    varied_input: Callable[[Random], Sequence[Case]] | None = None
    """Where a small random input that lacks a trait is, as a rule, too short or too plain to show
    any bug: one that lacks some traits, and still gives a wrong step every chance to show."""


class Mistake(Generic[Case]):
    """A known way to get a problem wrong, as the models of each way to make it."""

    def __init__(
        self,
        id: str,
        sentence: Sentence,
        hint: Sentence,
        *models: Model[Case],
        beside_others: Sentence | None = None,
        contrast: Callable[[Random], tuple[Sequence[Case], Sequence[Case]]] | None = None,
    ) -> None:
        self.id, self.sentence, self.hint, self.models = id, sentence, hint, models
        self.beside_others = beside_others or sentence
        """What is still true of a solution that has other bugs too."""
        self.contrast = contrast
        """For a mistake with more forms than could be listed: two inputs so alike that only a
        solution with this mistake is right on the first and wrong on the second."""


class Trait(NamedTuple, Generic[Case]):
    """Something that happens in the right run of some inputs and not of others."""

    clause: Sentence
    """As it reads after "It fails only when": "the die rolls north"."""
    holds: Callable[[Sequence[Case]], bool]
    is_circumstantial: bool = False
    """Whether bugs that have nothing to do with it often need it in order to show."""


class CheckKit(NamedTuple, Generic[Case]):
    problem: Problem[Case]
    generator: Generator[Case]
    mistakes: Sequence[Mistake[Case]]
    traits: Sequence[Trait[Case]] = ()
    starters: Mapping[str, str] = {}
    """By language, in place of what the format's layout gives: the statements that read the input
    or, for a judge that calls a method, the whole solution."""
    growing: Callable[[int], str] | None = None
    """For the benchmark, an input whose size or count of steps is in proportion to a number.
    Without it, the benchmark adds more cases."""
    slowest: Callable[[], str] | None = None
    """For the benchmark, where a random input at the judge's limits is not the slowest to solve."""

    def generate(self, seed: int, *, largest: bool = False) -> str:
        """A legal input: one to follow by eye, or one at the judge's limits."""
        random_input = (largest and self.generator.at_the_limits) or self.generator.random_input
        cases = random_input(Random(seed), 1 if largest else SMALL)
        return self.problem.format.write(cases)


AnyKit = CheckKit[Any]


def up_to(most: int, random_case: Callable[[Random, float], Case]) -> RandomInput[Case]:
    """Inputs of up to so many random cases."""
    return lambda rng, size: [random_case(rng, size) for _ in range(scaled(rng, size, 1, most))]


def in_any_case(holds: Callable[[Case], bool]) -> Callable[[Sequence[Case]], bool]:
    return lambda cases: any(map(holds, cases))


def scaled(rng: Random, size: float, least: int, most: int) -> int:
    """A count for a generated input. It grows geometrically with `size`, to `most` at size 1."""
    if size >= 1:
        return most
    ceiling = min(most, least + round((most - least + 1) ** size))
    return rng.randint(least, ceiling)


def many_cases(generator: Generator[Case], size: float, number: int) -> list[Case]:
    """So many random cases, whatever the judge allows in one input. Always the same ones."""
    rng = Random(0)
    inputs = (generator.random_input(rng, size) for _ in count())
    return list(islice(chain.from_iterable(inputs), number))


def random_numbers(number: int, least: int, most: int, between: str = " ") -> str:
    """So many, and a line feed. Always the same ones."""
    return between.join(map(str, Random(0).choices(range(least, most + 1), k=number))) + "\n"
