"""The page as languages see it: its settings, and workers that can be asked and replaced."""

import asyncio
import json
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import config

from rollwork.languages.workers import WorkerLostError
from rollwork.web import dom
from rollwork.web.lazy_parts import SETTINGS

_LONGEST_GAP = 0.5
"""While the page is busy or asleep it hears nothing, and that is not the worker's silence."""
_LOADER = "onmessage = (first) => import(%s).then(() => onmessage(first), reportError);"
"""A worker made from a blob inherits the page's content security policy. Firefox would not ask
the service worker for a static import, and so would fail offline."""


class Worker:
    """A `languages.workers.Worker`."""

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


class PageBrowser:
    """A `languages.workers.Browser`."""

    def __init__(self) -> None:
        self.settings: Mapping[str, Any] = {"interpreter": config["interpreter"], **SETTINGS}

    def address(self, relative: str) -> str:
        return dom.absolute(relative)

    def worker(self, script: str) -> Worker:
        return Worker(script)
