"""The page's side of javac, which all of its Java programs share, and the download of Java."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollwork.languages.java.harness import CORE_CLASSES, java_source
from rollwork.languages.workers import Browser, Progress, UnavailableError, WorkerLostError
from rollwork.sentences import tr

LONGEST_WAIT = 120
_FIRST_BYTE = 600
"""`rollwork serve` fetches Java when it is first asked for."""
_NEXT_BYTE = 60
_MOST_ERRORS = 3
_HARNESS = "RollworkPage", "RollworkRewriter", "RollworkNames", "RollworkScanner", *CORE_CLASSES

STARTING = tr("Starting Java…")
# None of these advises `Check.java`, as the problem may be one from files, which has none.
_LEFT_OUT = tr(
    "This copy of the page cannot run Java. Check on the command line with `rollwork check`."
)
_OLD_BROWSER = tr(
    "This browser is too old to run Java. Update it, or check on the command line with "
    "`rollwork check`."
)


class Compiled(NamedTuple):
    classes: object
    """They are passed between workers as they are. None if there are errors."""
    errors: str
    """As `RollworkCompiler` words them."""


class Javac:
    def __init__(self, browser: Browser) -> None:
        if "java" not in browser.settings:
            raise UnavailableError(_LEFT_OUT)
        self.folder = browser.address(browser.settings["java"])
        self.harness: object = None
        """Its classes, once javac has started."""
        self._worker = browser.worker(browser.settings["java_worker"])
        self._turn = asyncio.Lock()
        self._is_ready = False

    async def start(self, progress: Progress) -> None:
        async with self._turn:
            await self._start(progress)

    async def compile(self, sources: Mapping[str, str]) -> Compiled:
        """It may raise `WorkerLostError`, if the code is too much for the compiler."""
        async with self._turn:
            await self._start(lambda *_: None)
            return await self._compile(sources, is_harness=False)

    async def _start(self, progress: Progress) -> None:
        if self._is_ready and self._worker.is_alive:
            return
        self._is_ready = False
        self._worker.end("stopped")  # A start that was stopped halfway cannot be taken up again.
        patience = _FIRST_BYTE

        def hear(part: Sequence[int]) -> None:
            nonlocal patience
            patience = _NEXT_BYTE
            done, total = part
            text = tr(
                "Downloading Java, once: {done:.1f} of {total:.1f} MB",
                done=done / 1e6,
                total=total / 1e6,
            )
            progress(*((text, done / total) if done < total else (STARTING, None)))

        progress(STARTING, None)
        try:
            await self._worker.ask("download", self.folder, lambda: patience, hear)
            await self._worker.ask("startJavac", self.folder, lambda: LONGEST_WAIT)
            sources = {f"{name}.java": java_source(name) for name in _HARNESS}
            self.harness, errors = await self._compile(sources, is_harness=True)
        except WorkerLostError as error:
            raise not_loaded(error) from None
        assert not errors, errors
        self._is_ready = True

    async def _compile(self, sources: Mapping[str, str], *, is_harness: bool) -> Compiled:
        request = {"sources": dict(sources), "isHarness": is_harness}
        answer = await self._worker.ask("compile", request, lambda: LONGEST_WAIT)
        errors = json.loads(answer.errors)[:_MOST_ERRORS]
        said = "".join(f"Main.java:{line}: error: {text}\n" for line, text in errors)
        return Compiled(getattr(answer, "classes", None), said)


def not_loaded(error: WorkerLostError) -> UnavailableError:
    if error.cause == "WasmGC":
        return UnavailableError(_OLD_BROWSER)
    text = tr(
        "Java could not be loaded ({cause}). Check your connection and try again, or check on "
        "the command line with `rollwork check`.",
        cause=error.cause,
    )
    return UnavailableError(text)
