"""What a judge's site puts round a Python solution."""

from typing import NamedTuple

from rollwork.languages.python import leetcode
from rollwork.problems.judges import Judge


class Harness(NamedTuple):
    output_variable: str = ""
    python_before: str = ""
    python_after: str = ""


def harness_of(judge: Judge) -> Harness:
    return Harness(judge.output_variable, *((leetcode.BEFORE, leetcode.AFTER) * bool(judge.method)))
