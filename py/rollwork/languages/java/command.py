"""Java on the command line: all tests in one JVM, and another only when a test leaves it stuck."""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress

from rollwork.checking.runner import Job, Outcome
from rollwork.languages.base import CompileError, Computer, Solution
from rollwork.languages.java.harness import SHARED_CLASSES, SLOWDOWN, adapted, java_source
from rollwork.languages.java.outcomes import WHY_SLOWER, cautions_for, outcome_of, refusal_of

_SERVER = "RollworkServer"
_QUICK_START = "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"
_LIMITS = "-Xss64m", "-Xmx1g"
_SECONDS_TO_START = 120
_SECONDS_TO_ANSWER = 20
"""Beyond a test's own limit, which the harness keeps unless the whole JVM hangs."""


class JvmRunner:
    slowdown = SLOWDOWN
    why_slower = WHY_SLOWER
    batch = 1

    def __init__(self, solution: Solution, host: Computer) -> None:
        self._solution = solution
        self._host = host
        self._cautions = cautions_for(solution)
        judge, folder = solution.problem.judge, host.folder / "java"
        folder.mkdir()
        harness = {f"{name}.java": java_source(name) for name in (_SERVER, *SHARED_CLASSES)}
        texts = {
            "solution.txt": adapted(solution.source, judge),
            "stand-ins.txt": java_source("StandIns"),
        }
        for name, text in (harness | texts).items():
            (folder / name).write_bytes(text.encode(errors="replace"))
        javac = [*host.find("javac"), *(f"-J{flag}" for flag in _QUICK_START)]
        is_compiled, said = host.compile([*javac, *(str(folder / name) for name in harness)])
        if not is_compiled:
            raise OSError(f"Java is checked with JDK 11 or later, and this one said:\n{said}")
        self._command = [
            *host.find("java"),
            *(*_QUICK_START, *_LIMITS, "-XX:-OmitStackTraceInFastThrow"),
            *(f"-D{name}=1" for name in judge.macros),
            *("-cp", str(folder), _SERVER, str(folder), judge.method),
        ]
        self._jvm = host.start(self._command, limits_memory=False)
        self._is_ready = False

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        try:
            return [await self._run(job) for job in jobs]
        except CompileError as error:
            return [error.outcome]

    async def _run(self, job: Job) -> Outcome:
        if not self._is_ready:
            await self._wait_until_ready()
        text = b64encode(job.input.encode())
        request = b"%d %d %s\n" % (job.seconds * 1000, job.most_output, text)
        state, fields = await self._ask(request, 2 * job.seconds + _SECONDS_TO_ANSWER)
        if state != "ready":
            self._host.stop(self._jvm)
            self._jvm = self._host.start(self._command, limits_memory=False)
            self._is_ready = False
        if state == "hung":
            return Outcome("", failure="time-limit", is_costly=True)
        if state == "ended":
            return Outcome("", fields[0] or "The JVM ended.\n", "runtime-error", is_costly=True)
        return outcome_of(fields, self._solution)._replace(cautions=self._cautions)

    async def _wait_until_ready(self) -> None:
        state, fields = await self._ask(b"", _SECONDS_TO_START)
        if state == "refused":
            raise CompileError(refusal_of(fields[0], self._solution))
        if state != "ready":
            raise OSError(f"java did not start\n{''.join(fields)}".rstrip())
        self._is_ready = True

    async def _ask(self, request: bytes, seconds: float) -> tuple[str, list[str]]:
        try:
            return await asyncio.wait_for(asyncio.to_thread(self._exchange, request), seconds)
        except TimeoutError:
            return "hung", []
        except asyncio.CancelledError:
            self._host.stop(self._jvm)  # or the thread would go on waiting for it
            raise

    def _exchange(self, request: bytes) -> tuple[str, list[str]]:
        requests, answers, trouble = self._jvm.stdin, self._jvm.stdout, self._jvm.stderr
        assert requests and answers and trouble
        said = b""
        with suppress(OSError):
            requests.write(request)
            requests.flush()
        with suppress(ValueError):  # The pipes are closed when the JVM is stopped.
            for line in answers:
                if line.startswith(b"rollwork "):
                    _, state, *fields = line.rstrip(b"\r\n").split(b" ")
                    return state.decode(), [b64decode(each).decode() for each in fields]
                said = (said + line)[-2000:]
            said += trouble.read()
        return "ended", [said.decode(errors="replace").strip()]
