"""What a run of a solution amounts to."""

import re
from typing import Literal, NamedTuple

Failure = Literal["runtime-error", "time-limit", "output-limit", "compile-error"]
Verdict = Literal["passed", "wrong-answer", "presentation"] | Failure

TITLES: dict[Verdict, str] = {
    "passed": "Passed",
    "wrong-answer": "Wrong answer",
    "presentation": "Presentation error",
    "runtime-error": "Runtime error",
    "time-limit": "Time limit exceeded",
    "output-limit": "Output limit exceeded",
    "compile-error": "Compile error",
}

STDERR_ALLOWANCE = 20_000_000
STDERR_KEPT = 4_000

WEBASSEMBLY_IS_SLOWER = "Python is slower in a browser's WebAssembly"
NOT_THE_JUDGES = "The judge would not send this input: see the notes under it."

_NUMBER = re.compile(r"[0-9]+")


class Job(NamedTuple):
    """One run to be made."""

    input: str
    seconds: float
    most_output: int


class Outcome(NamedTuple):
    stdout: str
    stderr: str = ""
    failure: Failure | None = None


def output_allowance(expected: str) -> int:
    """Enough for stray debug prints to show as a wrong answer, yet quick to reach in a loop."""
    return 200_000 + 3 * len(expected)


def trimmed(output: str) -> str:
    """An output less what judges overlook: line-end styles, trailing spaces, final newlines."""
    if " \n" in output or "\r" in output or "\t\n" in output:
        output = "\n".join(line.rstrip(" \t\r") for line in output.split("\n"))
    return output.rstrip(" \t\n")


def judge(expected: str, outcome: Outcome) -> Verdict:
    if outcome.failure:
        return outcome.failure
    if outcome.stdout == expected or trimmed(outcome.stdout) == trimmed(expected):
        return "passed"
    if "".join(outcome.stdout.split()) != "".join(expected.split()):
        return "wrong-answer"
    # "1 11" and "11 1" differ in whitespace alone, but are two different answers.
    got, wanted = _NUMBER.findall(outcome.stdout), _NUMBER.findall(expected)
    return "wrong-answer" if len(got) == len(wanted) and got != wanted else "presentation"


def overlooked(expected: str, got: str) -> str | None:
    """A note on how an output that passed is not the expected one to the byte."""
    got = got.replace("\r\n", "\n")
    if got == expected:
        return None
    if got.rstrip("\n") != expected.rstrip("\n"):
        return "Some lines end in spaces that the expected output lacks. That passes here."
    if expected.endswith("\n") or not expected:
        return "The output differs in its final newlines. That passes here."
    return "The output ends with a newline, and the judge's has none. That passes here."
