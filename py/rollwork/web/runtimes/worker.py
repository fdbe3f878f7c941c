"""The page's side of a worker: asking it, and replacing it when a solution takes it down.

A message to a worker is `[request, value]`. Its answer is `["done", value]` or `["died", cause]`,
after any number of `["part", value]`.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from time import monotonic
from typing import Any

from pyodide.ffi import create_proxy

from rollwork.checking.runner import Job, Outcome
from rollwork.sentences import Sentence
from rollwork.web import dom

_GRACE = 2.0
"""A worker stops a slow run itself where it can, and so can say where the run was."""
_LONGEST_GAP = 0.5
"""While the page is busy or asleep it hears nothing, and that is not the worker's silence."""
_LOADER = "onmessage = (first) => import(%s).then(() => onmessage(first), reportError);"
"""A worker made from a blob inherits the page's content security policy. Firefox would not ask
the service worker for a static import, and so would fail offline."""


class WorkerLostError(Exception):
    """`cause` is `hung`, or what the worker said as it died."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class Worker:
    def __init__(self, script: str) -> None:
        loader = _LOADER % json.dumps(dom.absolute(script))
        self._address = dom.blob_address(loader, "text/javascript")
        self._worker: Any = None
        self._reply: asyncio.Future[Any] | None = None
        self._on_part: Callable[[Any], object] = lambda part: None
        self._silence = 0.0
        self._starting: asyncio.Task[Any] | None = None
        self._on_message = create_proxy(self._message)
        self._on_error = create_proxy(lambda _: self.end("its script could not be loaded"))

    @property
    def is_alive(self) -> bool:
        return self._worker is not None

    async def start(self, setup: Callable[[], object], seconds: float) -> None:
        """Asks a new worker "start", unless there is one. Those who call meanwhile wait for the
        same start, and it goes on if they are cancelled."""
        if self._starting is None or (self._starting.done() and not self.is_alive):
            self._starting = asyncio.ensure_future(self.ask("start", setup(), lambda: seconds))
        await asyncio.shield(self._starting)

    async def ask(
        self,
        request: str,
        value: object,
        patience: Callable[[], float],
        on_part: Callable[[Any], object] = lambda part: None,
    ) -> Any:
        """Starts a worker if there is none. It is ended if it is silent for `patience` seconds, or
        if the caller is cancelled."""
        if self._reply and not self._reply.done():
            self.end("stopped")  # Its answer to the last request would pass for this one's.
        if self._worker is None:
            self._worker = dom.window.Worker.new(self._address, dom.to_js({"type": "module"}))
            self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error
        self._reply = reply = asyncio.get_event_loop().create_future()
        self._on_part, self._silence, looked_at = on_part, 0.0, monotonic()
        self._worker.postMessage(dom.to_js([request, value]))
        try:
            while not (await asyncio.wait([reply], timeout=0.1))[0]:
                self._silence += min(monotonic() - looked_at, _LONGEST_GAP)
                looked_at = monotonic()
                if self._silence > patience():
                    self.end("hung")
        except asyncio.CancelledError:
            if reply.cancel():
                self.end("stopped")
            raise
        return reply.result()

    def end(self, cause: str) -> None:
        """There is no other way to stop a busy worker."""
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
            self._worker = None
        if self._reply and not self._reply.done():
            self._reply.set_exception(WorkerLostError(cause))

    def _message(self, event: dom.Event) -> None:
        kind, value = event.data
        self._silence = 0.0
        if kind == "part":
            self._on_part(value)
        elif kind == "died":
            self.end(value)
        elif self._reply and not self._reply.done():
            self._reply.set_result(value)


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

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        if not self._worker.is_alive:
            await self._revive()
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
