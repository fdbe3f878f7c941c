"""What a run of a solution amounts to."""

import re
from typing import Literal

from rollwork.checking.runner import Failure, Outcome

Verdict = Literal["passed", "wrong-answer", "presentation"] | Failure

Overlooked = Literal["trailing spaces", "final newlines", "added newline"]

_NUMBER = re.compile(r"[0-9]+")


def output_allowance(expected: str) -> int:
    """Enough for stray debug prints to show as a wrong answer, yet quick to reach in a loop."""
    return 200_000 + 3 * len(expected)


def trimmed(output: str) -> str:
    """An output less what judges overlook: line-end styles, trailing spaces, final newlines."""
    if " \n" in output or "\r" in output or "\t\n" in output:
        output = "\n".join(line.rstrip(" \t\r") for line in output.split("\n"))
    return output.rstrip(" \t\n")


def judge(expected: str, outcome: Outcome, *, needs_final_newline: bool = False) -> Verdict:
    if outcome.failure:
        return outcome.failure
    if outcome.stdout == expected or trimmed(outcome.stdout) == trimmed(expected):
        is_unended = outcome.stdout.strip() and not outcome.stdout.rstrip(" \t").endswith("\n")
        return "presentation" if is_unended and needs_final_newline else "passed"
    if "".join(outcome.stdout.split()) != "".join(expected.split()):
        return "wrong-answer"
    # "1 11" and "11 1" differ in whitespace alone, but are two different answers.
    got, wanted = _NUMBER.findall(outcome.stdout), _NUMBER.findall(expected)
    return "wrong-answer" if len(got) == len(wanted) and got != wanted else "presentation"


def overlooked(expected: str, got: str) -> Overlooked | None:
    """How an output that passed is not the expected one to the byte."""
    got = got.replace("\r\n", "\n")
    if got == expected or trimmed(got) != trimmed(expected):
        return None
    if got.rstrip("\n") != expected.rstrip("\n"):
        return "trailing spaces"
    return "final newlines" if expected.endswith("\n") or not expected else "added newline"
