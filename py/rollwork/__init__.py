"""Rollwork: online-judge problems about dice, gears, and snakes and ladders.

`solve`, `detect` and `InputError` are public. Every other name in this package is private.
"""

from rollwork.problems.catalogue import PROBLEMS as _PROBLEMS
from rollwork.problems.detection import read as _read
from rollwork.reading.errors import InputError

__all__ = ["InputError", "detect", "solve"]


def solve(text: str, problem: str | None = None) -> str:
    """The judge's output for an input. Without a problem's id, the problem is detected.

    Raises `InputError` for bad input, and `ValueError` for an unknown id.
    """
    if problem is not None and problem not in _PROBLEMS:
        raise ValueError(f"there is no problem {problem!r}; expected one of {', '.join(_PROBLEMS)}")
    return _read(text, _PROBLEMS[problem] if problem else None).output


def detect(text: str) -> str:
    """The id of the problem that an input is for.

    Raises `InputError` if it fits none, or several: then the message holds their ids.
    """
    return _read(text).problem.id
