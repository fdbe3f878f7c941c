"""How much a check may spend, and how far it has got."""

from collections.abc import Callable
from typing import Literal, NamedTuple

DEFAULT_TESTS = 500

Phase = Literal["testing", "shrinking", "naming", "explaining"]
Progress = Callable[[Phase, int], None]
"""Hears of each phase and each run, with the number of runs so far in that phase."""


class Budget(NamedTuple):
    tests: int = DEFAULT_TESTS
    seed: int = 0
    seconds_for_condition: float = 15
    """After so long, a condition that is not yet established goes unsaid."""
    wants_walkthrough: bool = False
