"""The page's side of the worker: starting it, asking it, and ending it when it cannot answer."""

import asyncio
import io
import json
import zipfile
from collections.abc import Callable
from time import monotonic
from typing import Any, NamedTuple

from pyodide.ffi import create_proxy
from pyscript import config

from rollwork.checking.report import Phase
from rollwork.web import dom
from rollwork.web.later import IMPORT_ROOT, SETTINGS, absolute

_GRACE = 2.0
"""The worker stops a slow run itself, unless that is stuck in C or in a `finally` block."""
_LOOK_EVERY = 0.1
_LONGEST_START = 120
_LOADER = "onmessage = (first) => import(%s).then(() => onmessage(first), reportError);"
"""A worker made from a blob inherits the page's content security policy. Firefox would not ask
the service worker for a static import, and so would fail offline."""


class Run(NamedTuple):
    phase: Phase
    done: int
    seconds: float
    input: str


class WorkerLostError(Exception):
    """`cause` is `stopped`, `hung`, `stack`, `memory` or a message."""

    def __init__(self, cause: str, run: Run | None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.run = run


class Worker:
    def __init__(self) -> None:
        self.is_ready = False
        self._worker: Any = None
        self._reply: asyncio.Future[str] | None = None
        self._run: Any = None
        self._heard_at = 0.0
        self._on_message = create_proxy(self._message)
        self._on_error = create_proxy(lambda _: self.end("its script could not be loaded"))

    async def start(self) -> None:
        script = _LOADER % json.dumps(absolute(SETTINGS["worker"]))
        blob = dom.window.Blob.new(dom.to_js([script]), dom.to_js({"type": "text/javascript"}))
        address = dom.window.URL.createObjectURL(blob)
        self._worker = dom.window.Worker.new(address, dom.to_js({"type": "module"}))
        self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error
        stdlib = SETTINGS.get("worker_stdlib")
        setup = {
            "interpreter": absolute(config["interpreter"]),
            "stdlib": stdlib and absolute(stdlib),
            "files": _core_archive(),
        }
        limit = dom.Timer(lambda: self.end("it took too long"))
        limit.start(_LONGEST_START)
        try:
            await self._send(dom.to_js(setup))
        finally:
            limit.cancel()
            dom.window.URL.revokeObjectURL(address)
        self.is_ready = True

    async def ask(self, request: dict[str, object], on_run: Callable[[Run], None]) -> Any:
        reply = self._send(json.dumps(request))
        while not (await asyncio.wait([reply], timeout=_LOOK_EVERY))[0]:
            if run := self._last_run():
                on_run(run)
                if monotonic() - self._heard_at > run.seconds + _GRACE:
                    self.end("hung")
        return json.loads(reply.result())

    def end(self, cause: str = "stopped") -> None:
        """There is no other way to stop a busy worker."""
        self.is_ready = False
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
            self._worker = None
        if self._reply and not self._reply.done():
            self._reply.set_exception(WorkerLostError(cause, self._last_run()))

    def _send(self, message: object) -> asyncio.Future[str]:
        if self._worker is None:
            raise WorkerLostError("stopped", None)
        self._run = None
        self._reply = asyncio.get_event_loop().create_future()
        self._worker.postMessage(message)
        return self._reply

    def _last_run(self) -> Run | None:
        return None if self._run is None else Run(*list(self._run)[1:])

    def _message(self, event: dom.Event) -> None:
        data = event.data
        kind = data[0]
        if kind == "run":
            self._run, self._heard_at = data, monotonic()
        elif kind == "idle":  # The time that the engine takes is not the solution's.
            self._heard_at = monotonic()
        elif kind == "crashed":
            self.end(data[1])
        elif self._reply and not self._reply.done():
            self._reply.set_result(data[1] if kind == "answer" else "")


def _core_archive() -> bytes:
    """The very files that the page runs, so that the two cannot disagree."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in (IMPORT_ROOT / "rollwork").rglob("*.py*"):
            name = path.relative_to(IMPORT_ROOT)
            if name.parts[1] not in ("web", "drawing") and "__pycache__" not in name.parts:
                archive.writestr(str(name), path.read_bytes())
    return buffer.getvalue()
