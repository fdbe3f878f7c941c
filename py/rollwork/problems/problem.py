"""One judge problem, as far as solving and showing it needs. `kit` has what checking adds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from rollwork.machines.board import Game
from rollwork.problems.controls import Hand
from rollwork.problems.formats import Format
from rollwork.problems.judges import Judge, Listing
from rollwork.problems.models import Case, Model
from rollwork.sentences import Sentence, shown_as

Machine = Literal["dice", "gears", "boards"]


class Example(NamedTuple):
    title: Sentence
    text: str
    """As the judge would send it."""


class Statement(NamedTuple):
    """The problem in our own words. `Backticks` mark code and **stars** mark emphasis."""

    rules: Sentence
    input: Sentence
    output: Sentence


@dataclass(frozen=True, eq=False, kw_only=True)
class Problem(Generic[Case]):
    id: str
    listing: Listing
    """A solution is checked as this judge would run it."""
    twins: Sequence[Listing] = ()
    """The same problem on other judges: the same input, and the same output for it."""
    machine: Machine
    statement: Statement
    examples: Sequence[Example]
    format: Format[Case]
    model: Model[Case]
    hand: Hand[Case]
    game: Callable[[Case], Game] | None = None
    """The board under this problem's rules, to take the odds of or to search."""
    asks_fewest_rolls: bool = False

    @property
    def judge(self) -> Judge:
        return self.listing.judge

    @property
    def number(self) -> str:
        return self.listing.number

    @property
    def title(self) -> Sentence:
        return self.listing.title

    @property
    def seconds(self) -> float | None:
        return self.listing.seconds

    @property
    def name(self) -> Sentence:
        return self.listing.name

    @property
    def id_or_name(self) -> Sentence:
        return shown_as(self.id, self.name)


AnyProblem = Problem[Any]
"""A problem whose type of case is not known, as in the catalogue."""
