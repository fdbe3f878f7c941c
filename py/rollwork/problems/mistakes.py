"""Wrong models that can be made of any problem's right one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, is_dataclass, replace
from itertools import accumulate
from typing import Any

from rollwork.problems.models import Case, Model
from rollwork.problems.trace import Trace

Rules = dict[str, Any]


@dataclass(frozen=True)
class Misread(Model[Case]):
    """The model's own rules, on other cases than the input holds."""

    model: Model[Case]
    taken_for: Callable[[Sequence[Case]], Sequence[Case]]

    def answer(self, case: Case) -> str:
        return self.model.answer(self.taken_for([case])[0])

    def trace(self, case: Case) -> Trace:
        return self.trace_among([case], 0)

    def output(self, cases: Sequence[Case]) -> str:
        return self.model.output(self.taken_for(cases))

    def trace_among(self, cases: Sequence[Case], index: int) -> Trace:
        misread = self.taken_for(cases)
        return self.model.trace_among(misread if index < len(misread) else cases, index)


@dataclass(frozen=True)
class Misprinted(Model[Case]):
    """The model's own run, with its whole output changed."""

    model: Model[Case]
    printed_as: Callable[[str], str]

    def answer(self, case: Case) -> str:
        return self.model.answer(case)

    def trace(self, case: Case) -> Trace:
        return self.model.trace(case)

    def output(self, cases: Sequence[Case]) -> str:
        return self.printed_as(self.model.output(cases))


def each_case_as(model: Model[Case], taken_for: Callable[[Case], Case]) -> Model[Case]:
    return Misread(model, lambda cases: list(map(taken_for, cases)))


def first_case_only(model: Model[Case]) -> Model[Case]:
    return Misread(model, lambda cases: cases[:1])


def carrying_over(model: Model[Case], carry: Callable[[Case, Case], Case]) -> Model[Case]:
    """`carry` gives a case as it starts after the one before it."""
    return Misread(model, lambda cases: list(accumulate(cases, carry)))


@dataclass(frozen=True)
class Lingering(Model[Case]):
    """Rules that change from one case to the next."""

    models: Callable[[Sequence[Case]], Iterable[Model[Case]]]
    """The model for each case in turn."""

    def answer(self, case: Case) -> str:
        return self.output([case])

    def trace(self, case: Case) -> Trace:
        return self.trace_among([case], 0)

    def output(self, cases: Sequence[Case]) -> str:
        return "".join(m.answer(case) for m, case in zip(self.models(cases), cases, strict=True))

    def trace_among(self, cases: Sequence[Case], index: int) -> Trace:
        return list(self.models(cases))[index].trace(cases[index])


def one_end_skipped(model: Model[Case], keep: Callable[[Case, slice], Case]) -> list[Model[Case]]:
    """Without a case's first item, and without its last. `keep` cuts its items to a slice."""

    def keeping(kept: slice) -> Model[Case]:
        return each_case_as(model, lambda case: keep(case, kept))

    return [keeping(slice(1, None)), keeping(slice(-1))]


def combined(right: Model[Case], first: Model[Case], second: Model[Case]) -> Model[Case] | None:
    """The model with the mistakes of both. None if they change the same rule."""
    for outer, other in (first, second), (second, first):
        if isinstance(outer, Misread | Misprinted):
            inner = combined(right, outer.model, other)
            return inner and replace(outer, model=inner)
    if not (type(right) is type(first) is type(second) and is_dataclass(first)):
        return None
    both = changes_of_both(vars(right), vars(first), vars(second))
    return None if both is None else replace(first, **both)


def changes_of_both(right: Rules, first: Rules, second: Rules) -> Rules | None:
    """A rule that is itself made of rules has `merged`, and may be changed by both."""
    one, two = (
        {name: rule for name, rule in each.items() if rule != right[name]}
        for each in (first, second)
    )
    for name in [name for name in one if two.get(name, one[name]) != one[name]]:
        is_made_of_rules = type(one[name]) is type(two[name]) and hasattr(one[name], "merged")
        if not (is_made_of_rules and (merged := one[name].merged(two[name]))):
            return None
        two[name] = merged
    return one | two
