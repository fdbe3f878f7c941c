"""A solution's own run on one input, line by line, as the page steps through it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollwork.sentences import Sentence


class Moment(NamedTuple):
    """Just after a line has run."""

    line: int
    variables: Mapping[str, str]
    """Those in scope, each as a short text."""
    printed: int
    """How many characters of the walkthrough's `prints` there are so far."""
    case: int
    step: int
    """Where the right machine is at this moment."""


class Walkthrough(NamedTuple):
    moments: Sequence[Moment]
    prints: str
    never_run: frozenset[int]
    """Lines that hold a statement, and were not reached."""
    is_cut: bool
    """Whether the recording stopped at one of its limits before the run ended."""
    finding: Sentence | None = None
    line: int | None = None
    """The line that the finding points at."""
    moment: int = 0
    """The index of the moment to show first."""
    states: str = ""
    """The states that the solution's own variables went through, as JSON for `own_trace`."""
