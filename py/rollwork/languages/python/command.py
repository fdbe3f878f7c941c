"""Python on the command line: a warm interpreter for each core, which forks for each test."""

import asyncio
import json
import os
import sys
from collections.abc import Sequence
from itertools import chain, takewhile, zip_longest
from pathlib import Path
from typing import Any

from rollwork.checking.runner import Job, Outcome, Runner
from rollwork.languages.base import CompileError, Computer, Solution
from rollwork.languages.python.outcomes import Explainer, program_of
from rollwork.languages.python.sandbox.crashes import compiled
from rollwork.languages.python.sandbox.facts import FACTS_MARK, Run
from rollwork.languages.shared_state import SharedState
from rollwork.sentences import tr

_PACKAGE = Path(__file__).resolve().parents[2]
_BOOT = """\
import sys
for name, folder in zip(("rollwork", "rollwork.languages.python"), sys.argv[1:]):
    sys.modules[name] = package = type(sys)(name)
    package.__path__ = [folder]
from rollwork.languages.python.sandbox.%s import main
sys.path.append(sys.argv[4])
main(sys.argv[3])
"""
"""Bare packages, as the real ones import all of Rollwork, and a large process is slow to fork."""


def prepare(solution: Solution, host: Computer) -> Runner:
    program, explain = program_of(solution), Explainer(solution)
    if isinstance(error := compiled(program), Run):
        raise CompileError(explain(error))
    runner: Runner
    if hasattr(os, "fork"):
        runner = _ForkingRunner(solution, host, explain)
    else:
        command = _command("process", solution, host)
        runner = host.process_for_each(command, explain=lambda raw: explain(_with_facts(raw)))
    return SharedState(solution.problem, runner) if program.method else runner


class ForkServer:
    """An interpreter that holds a solution, and answers `sandbox.requests` about it."""

    def __init__(self, solution: Solution, host: Computer) -> None:
        self._process = host.start(_command("forking", solution, host))

    def send(self, request: str, value: object) -> None:
        assert self._process.stdin
        self._process.stdin.write(json.dumps([request, value]).encode() + b"\n")
        self._process.stdin.flush()

    async def reply(self) -> tuple[list[Any], Any]:
        """The parts of the answer, and the answer, as they came from JSON."""
        assert self._process.stdout
        loop, is_ready = asyncio.get_running_loop(), asyncio.Event()
        # By its number, as an interruption closes the file before it cancels this.
        loop.add_reader(pipe := self._process.stdout.fileno(), is_ready.set)
        try:
            await is_ready.wait()
        finally:
            loop.remove_reader(pipe)
        if not (line := self._process.stdout.readline()):
            raise OSError("the Python that runs the tests has stopped")
        parts, answer = json.loads(line)
        return parts, answer


class _ForkingRunner:
    slowdown = 2.0
    why_slower = tr("It is given longer here, because it shares the machine with other tests.")
    batch = 128

    def __init__(self, solution: Solution, host: Computer, explain: Explainer) -> None:
        self._servers = [ForkServer(solution, host) for _ in range(min(host.cores, 16))]
        self._explain = explain

    async def run(self, jobs: Sequence[Job]) -> Sequence[Outcome]:
        servers = self._servers[: len(jobs)]
        for at, server in enumerate(servers):
            server.send("run", jobs[at :: len(servers)])
        answers = [await server.reply() for server in servers]
        in_order = chain.from_iterable(zip_longest(*(parts for parts, _ in answers)))
        return [self._explain(Run(*run)) for run in takewhile(bool, in_order)]

    async def record(self, request: object) -> Sequence[Any]:
        self._servers[0].send("record", request)
        runs: list[Any] = (await self._servers[0].reply())[1]
        return runs


def _command(module: str, solution: Solution, host: Computer) -> list[str]:
    program = host.folder / "program.json"
    if not program.exists():
        program.write_text(json.dumps(program_of(solution)))
    paths = _PACKAGE, Path(__file__).resolve().parent, program, solution.folder
    # A judge has neither the user's PYTHON… variables nor their locale.
    return [sys.executable, "-E", "-B", "-P", "-X", "utf8", "-c", _BOOT % module, *map(str, paths)]


def _with_facts(outcome: Outcome) -> Run:
    stderr, mark, facts = outcome.stderr.rpartition(FACTS_MARK)
    if not mark or outcome.failure != "runtime-error":
        return Run(outcome.stdout, outcome.stderr, outcome.failure)
    run = Run(*json.loads(facts.partition("\n")[0]))
    return run._replace(stdout=outcome.stdout, stderr=stderr)
