"""Solutions that run inside the test process, which is far quicker than starting one each time."""

import asyncio
import contextlib
import io
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from rollwork.checking import pipeline
from rollwork.checking.progress import Budget
from rollwork.checking.runner import Outcome
from rollwork.cli.reporting import as_json
from rollwork.languages.python.sandbox.leetcode import call_for_each_line
from rollwork.tasks.built_in import built_in


class FunctionRunner:
    """A solution given as a function from the input to the output, or to an `Outcome`."""

    slowdown = 1
    why_slower = "Nothing slows it."
    batch = 8

    def __init__(self, solve):
        self.solve = solve
        self.inputs = []

    async def run(self, jobs):
        self.inputs += [job.input for job in jobs]
        results = [self.solve(job.input) for job in jobs]
        return [each if isinstance(each, Outcome) else Outcome(each) for each in results]


def wait_for(work):
    """In a thread of its own, because Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, work).result()


def reported(result, problem):
    """A result as `check --json` gives it, and itself as `result`."""
    return SimpleNamespace(**as_json(result, problem), result=result)


async def verdict_of(problem, runner, *, explained=False, only=None, **budget):
    """Up to the verdict and the mistake, unless the whole explanation is wanted."""
    results = pipeline.check(built_in(problem.id), runner, Budget(**budget), only=only)
    async with contextlib.aclosing(results):
        return reported(await (pipeline.last(results) if explained else anext(results)), problem)


def check(problem, runner, **options):
    return wait_for(verdict_of(problem, runner, **options))


def catching_crashes(runner):
    """For a program that may raise: that is then a runtime error, as in a real runner."""

    def solve(text):
        try:
            return runner.solve(text)
        except Exception as error:
            return Outcome("", repr(error), "runtime-error", type(error).__name__)

    return FunctionRunner(solve)


def program_runner(problem, source):
    """A well-behaved Python program that uses `input`, `print` and the `sys` streams."""
    judge, code = problem.judge, compile(source, "-", "exec")

    def solve(text):
        stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
        with (
            mock.patch.object(sys, "stdin", stdin),
            contextlib.redirect_stdout(io.StringIO()) as out,
        ):
            if judge.method:
                call_for_each_line(code, judge.method, {"__name__": "__main__"})
            else:
                exec(code, {"__name__": "__main__"})
        return out.getvalue()

    def solve_into_file(text):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "output")
            path.touch()
            with mock.patch.dict("os.environ", {judge.output_variable: str(path)}):
                return solve(text) + path.read_text()

    return FunctionRunner(solve_into_file if judge.output_variable else solve)
