"""What a language may ask of the page, and running tests in one of its workers.

A message to a worker is `[request, value]`. Its answer is `["done", value]` or `["died", cause]`,
after any number of `["part", value]`.
"""

import json
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from typing import Any, Protocol

from rollwork.checking.runner import Job, Outcome
from rollwork.sentences import Sentence

Progress = Callable[[Sentence, float | None], None]
"""Hears what is being done and, if that is known, what fraction of it is done."""

_GRACE = 2.0
"""A worker stops a slow run itself where it can, and so can say where the run was."""


class UnavailableError(Exception):
    """A runtime could not be started. Its argument is a `Sentence` for the user."""


class WorkerLostError(Exception):
    """`cause` is `hung`, or what the worker said as it died."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class Worker(Protocol):
    @property
    def is_alive(self) -> bool: ...

    async def start(self, setup: Callable[[], object], seconds: float) -> None:
        """Asks a new worker "start", unless there is one. Those who call meanwhile wait for the
        same start, and it goes on if they are cancelled."""

    async def ask(
        self,
        request: str,
        value: object,
        patience: Callable[[], float],
        on_part: Callable[[Any], object] = lambda part: None,
    ) -> Any:
        """Starts a worker if there is none. It is ended if it is silent for `patience` seconds, or
        if the caller is cancelled. It raises `WorkerLostError` if the worker ends."""

    def end(self, cause: str) -> None:
        """There is no other way to stop a busy worker."""


class Browser(Hashable, Protocol):
    """The page, as it is offered to a language. `base.Computer` is the command line's."""

    settings: Mapping[str, Any]
    """The `rollwork` table of the site's configuration, and its `interpreter`."""

    def address(self, relative: str) -> str:
        """The whole address of one of the site's files."""

    def worker(self, script: str) -> Worker:
        """It is started when it is first asked something."""


class WorkerRunner:
    """Asks "run" with the jobs as JSON, and hears each run's result as a part."""

    batch = 128

    def __init__(
        self,
        worker: Worker,
        *,
        revive: Callable[[], Awaitable[object]],
        outcome_of: Callable[[Any], Outcome],
        outcome_of_loss: Callable[[str], Outcome],
        slowdown: float,
        why_slower: Sentence,
        grace: float = _GRACE,
    ) -> None:
        """`revive` gives a new worker the solution."""
        self.slowdown, self.why_slower = slowdown, why_slower
        self._worker, self._revive, self._grace = worker, revive, grace
        self._outcome_of, self._outcome_of_loss = outcome_of, outcome_of_loss
        self._is_half_revived = False
        """A start goes on when a check is stopped, and leaves a worker with no program."""

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        if self._is_half_revived or not self._worker.is_alive:
            self._is_half_revived = True
            await self._revive()
            self._is_half_revived = False
        outcomes: list[Outcome] = []
        try:
            await self._worker.ask(
                "run",
                json.dumps(jobs),
                lambda: jobs[min(len(outcomes), len(jobs) - 1)].seconds + self._grace,
                lambda part: outcomes.append(self._outcome_of(part)),
            )
        except WorkerLostError as error:
            outcomes.append(self._outcome_of_loss(error.cause))
        return outcomes[: len(jobs)]


def outcome_of_loss(cause: str) -> Outcome:
    if cause == "hung":
        return Outcome("", failure="time-limit", is_costly=True)
    return Outcome("", cause, "runtime-error", error="lost", is_costly=True)
