"""A problem's rules: cases to states, and states to output."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from rollwork.problems.trace import Trace

Case = TypeVar("Case")
"""Immutable plain data. An input is a sequence of cases."""


class Model(ABC, Generic[Case]):
    """Each is a frozen dataclass whose fields are its rules, with the right ones as defaults. So a
    mistake is always made in one way: `replace(model, rule=wrong_rule)`."""

    is_demonstration: ClassVar[bool] = False
    """Whether its steps only show why an answer is right, so that a solution need not take them."""

    @abstractmethod
    def answer(self, case: Case) -> str:
        """One case's share of the output."""

    @abstractmethod
    def trace(self, case: Case) -> Trace: ...

    def output(self, cases: Sequence[Case]) -> str:
        return "".join(map(self.answer, cases))

    def trace_among(self, cases: Sequence[Case], index: int) -> Trace:
        return self.trace(cases[index])
