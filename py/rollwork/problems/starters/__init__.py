"""For each language, code that reads a problem's input and does no more."""

from rollwork.problems.starters import python
from rollwork.problems.starters.dialects import DIALECTS
from rollwork.problems.starters.layouts import written


def starter(problem_id: str, language_id: str) -> str:
    if language_id == "python":
        return python.STARTERS[problem_id]
    return written(problem_id, DIALECTS[language_id])
