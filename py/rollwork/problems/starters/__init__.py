"""For each language, code that reads a problem's input and does no more."""

from rollwork.problems.starters import python

_STARTERS = {"python": python.STARTERS}


def starter(problem_id: str, language_id: str) -> str:
    return _STARTERS.get(language_id, {}).get(problem_id, "")
