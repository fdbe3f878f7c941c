"""A problem's rules: cases to states, and states to output."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import ClassVar, Generic, TypeVar

from rollwork.problems.trace import Trace

Case = TypeVar("Case")
"""Immutable plain data. An input is a sequence of cases."""
State = TypeVar("State")
Command = TypeVar("Command")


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


class SteppingModel(Model[Case], Generic[Case, State, Command]):
    """A model that every solution must follow, command by command.

    A state is a named tuple, with a field for each key of its trace's `Step.state`. So the values
    that a solution holds can be put in their place, and taken through one right step.
    """

    @abstractmethod
    def first_state(self, case: Case) -> State: ...

    @abstractmethod
    def commands_in(self, case: Case) -> Sequence[Command]: ...

    @abstractmethod
    def step(self, state: State, command: Command) -> State:
        """The state need not be one that a right run reaches."""

    def states(self, case: Case) -> Iterator[State]:
        return accumulate(self.commands_in(case), self.step, initial=self.first_state(case))
