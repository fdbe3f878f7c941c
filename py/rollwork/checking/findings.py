"""What watching a solution's runs has shown."""

from collections.abc import Sequence
from typing import NamedTuple

from rollwork.checking.recording import Recording
from rollwork.sentences import Sentence


class Blame(NamedTuple):
    line: int
    sentence: Sentence


class Showing(NamedTuple):
    """A run to step through. It need not be on the smallest failing input, as a bug is often easier
    to see among values that differ."""

    input: str
    recording: Recording
    moment: int = 0
    """The index of the recorded line to show first."""
    variable: str = ""
    """The name of the variable that is wrong at that moment."""
    places: Sequence[tuple[int, int]] = ()
    """For each recorded line, the case and the step at which the right machine is."""
    states: str = ""
    """The states that the solution's own variables went through, as a link carries them."""


class Findings(NamedTuple):
    lines: tuple[Blame, ...] = ()
    """Up to three, the likeliest first."""
    remarks: tuple[Sentence, ...] = ()
    """What was found that belongs to no line."""
    showing: Showing | None = None
    seen_on: str | None = None
    """The input whose values the sentences quote, if that is not the failing one."""
