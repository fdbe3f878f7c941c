"""Solutions that run inside the test process, which is far quicker than starting one each time."""

import contextlib
import io
import sys
import tempfile
from pathlib import Path
from unittest import mock

from rollwork.checking.verdicts import Outcome


class FunctionRunner:
    """A solution given as a function from the input to the output, or to an `Outcome`."""

    slowdown = 1
    why_slower = "of nothing"

    def __init__(self, solve):
        self.solve = solve
        self.inputs = []

    def run(self, jobs):
        for job in jobs:
            self.inputs.append(job.input)
            result = self.solve(job.input)
            yield result if isinstance(result, Outcome) else Outcome(result)


def program_runner(problem, source):
    """A well-behaved Python program that uses `input`, `print` and the `sys` streams."""
    harness = problem.harness
    code = compile("\n".join([harness.python_before, source, harness.python_after]), "-", "exec")

    def solve(text):
        stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
        with (
            mock.patch.object(sys, "stdin", stdin),
            contextlib.redirect_stdout(io.StringIO()) as out,
        ):
            exec(code, {"__name__": "__main__"})
        return out.getvalue()

    def solve_into_file(text):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "output")
            path.touch()
            with mock.patch.dict("os.environ", {harness.output_variable: str(path)}):
                return solve(text) + path.read_text()

    return FunctionRunner(solve_into_file if harness.output_variable else solve)
