"""The page's side of Clang, which C and C++ share."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from rollwork.languages.native import clang, testlib
from rollwork.languages.native.mending import mended
from rollwork.languages.native.source import Suffix, Unit
from rollwork.languages.workers import Browser, Progress, UnavailableError, WorkerLostError
from rollwork.sentences import tr

_FIRST_BYTE = 600
"""`rollwork serve` makes the compiler when it is first asked for."""
_NEXT_BYTE = 60
_LONGEST_COMPILE = 120
_MOST_MENDS = 8
_WARM_UP = {
    "c": '#include <stdio.h>\nint main() { int a[2], i = 0; while (scanf("%d", &a[i]) > 0); }',
    "cpp": "int main() { std::vector<std::deque<short>> v(2); for (auto &d : v) d.push_back(1); }",
}
"""A browser compiles each part of Clang as it is first used."""


class Bytes(Protocol):
    """A `Uint8Array`, which is passed between workers as it is."""

    def to_bytes(self) -> bytes: ...


class Compiled(NamedTuple):
    unit: Unit
    said: str
    program: Bytes | None


class Compiler:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._worker = browser.worker(browser.settings["compiler_worker"])
        self._ready: set[Suffix] = set()
        self._testlib = ""
        """What the worker has precompiled."""
        self._turn = asyncio.Lock()

    async def start(self, suffix: Suffix, progress: Progress) -> None:
        async with self._turn:
            await self._start(suffix, progress)

    async def compile(self, unit: Unit, *, optimised: bool = False) -> Compiled:
        """It may raise `WorkerLostError`, if the code is too much for the compiler."""
        async with self._turn:
            await self._start(unit.suffix)
            if quick := await self._with_testlib_precompiled(unit, optimised):
                return quick
            best = None
            for _ in range(_MOST_MENDS):
                compiled = await self._compile(unit, optimised)
                if is_compiled := compiled.program is not None:
                    best = compiled
                elif best:  # A mend for a mere warning has made it worse.
                    break
                if (unit := mended(unit, compiled.said, is_compiled=is_compiled)) == compiled.unit:
                    break
            return best or compiled

    async def locate(self, compiled: Compiled, addresses: Sequence[str]) -> list[str]:
        """What `addr2line` says of each address."""
        async with self._turn:
            await self._start(compiled.unit.suffix)
            request = {"program": compiled.program, "addresses": list(addresses)}
            said = await self._worker.ask("locate", request, lambda: _LONGEST_COMPILE)
            return str(said).split("\n\n")

    async def _with_testlib_precompiled(self, unit: Unit, optimised: bool) -> Compiled | None:
        """None if that does not work. The plain way then gives the true errors."""
        if not (header := testlib.header_for(unit)):
            return None
        if header != self._testlib:
            request = {
                "command": clang.precompiling_testlib(),
                "files": {testlib.HEADER: header},
                "name": testlib.PRECOMPILED,
            }
            if not await self._worker.ask("precompile", request, lambda: _LONGEST_COMPILE):
                return None
            self._testlib = header
        compiled = await self._compile(testlib.after_header(unit, header), optimised)
        return None if compiled.program is None else compiled._replace(unit=unit)

    async def _start(self, suffix: Suffix, progress: Progress = lambda *_: None) -> None:
        if not self._worker.is_alive:
            self._ready.clear()
            self._testlib = ""
        if suffix in self._ready:
            return
        if "compiler" not in self._browser.settings:
            raise UnavailableError(
                tr(
                    "This copy of the page has no C or C++ compiler. Serve it with “rollwork "
                    "serve”, or check on the command line."
                )
            )
        patience = _FIRST_BYTE
        starting = tr("Starting the compiler…")

        def hear(part: Sequence[int]) -> None:
            nonlocal patience
            patience = _NEXT_BYTE
            done, total = part
            text = tr(
                "Downloading the compiler, once: {done:.0f} of {total:.0f} MB",
                done=done / 1e6,
                total=total / 1e6,
            )
            progress(*((text, done / total) if done < total else (starting, None)))

        progress(starting, None)
        request = {
            "folder": self._browser.address(self._browser.settings["compiler"]),
            "wantsCpp": suffix == "cpp",
        }
        try:
            await self._worker.ask("start", request, lambda: patience, hear)
            await self._compile(Unit(suffix, _WARM_UP[suffix]), optimised=False)
        except WorkerLostError as error:
            text = tr(
                "The compiler could not be loaded ({cause}). Check your connection and try again.",
                cause=error.cause,
            )
            raise UnavailableError(text) from None
        self._ready.add(suffix)

    async def _compile(self, unit: Unit, optimised: bool) -> Compiled:
        request = {
            "compiling": clang.compiling(unit, optimised=optimised),
            "linking": clang.linking(unit, optimised=optimised),
            "files": clang.files(unit),
        }
        answer = await self._worker.ask("compile", request, lambda: _LONGEST_COMPILE)
        return Compiled(unit, answer.said, getattr(answer, "program", None))
