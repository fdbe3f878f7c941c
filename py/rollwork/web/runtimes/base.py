"""What the page needs of a language that it can run."""

from collections.abc import Callable
from typing import Protocol

from rollwork.checking.runner import Runner
from rollwork.languages.base import Solution
from rollwork.sentences import Sentence

Progress = Callable[[Sentence, float | None], None]
"""Hears what is being done and, if that is known, what fraction of it is done."""


class UnavailableError(Exception):
    """The runtime could not be started. Its argument is a `Sentence` for the user."""


class Runtime(Protocol):
    """The page stops a check by cancelling its task. That must end any worker that is busy, and
    leave the runtime fit for the next check."""

    async def start(self, progress: Progress) -> None:
        """Download and warm up, unless that is done. After a failure it may be tried again."""

    async def load(self, solution: Solution) -> Runner:
        """It may raise `CompileError`."""
