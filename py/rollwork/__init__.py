"""Rollwork: online-judge problems about dice, gears, and snakes and ladders.

`solve`, `detect` and `InputError` are public. Every other name in this package is private.
"""

from rollwork.reading.errors import InputError

__all__ = ["InputError", "detect", "solve"]

# The problems are imported on first use: the process that runs a checked solution imports this
# package for every test, and needs none of them.


def solve(text: str, problem: str | None = None) -> str:
    """The judge's output for an input. Without a problem's id, the problem is detected.

    Raises `InputError` for bad input, and `ValueError` for an unknown id.
    """
    from rollwork.problems.catalogue import PROBLEMS
    from rollwork.problems.detection import read

    if problem is not None and problem not in PROBLEMS:
        raise ValueError(f"there is no problem {problem!r}; expected one of {', '.join(PROBLEMS)}")
    return read(text, PROBLEMS[problem] if problem else None).output


def detect(text: str) -> str:
    """The id of the problem that an input is for.

    Raises `InputError` if it fits none, or several: then the message holds their ids.
    """
    from rollwork.problems.detection import read

    return read(text).problem.id
