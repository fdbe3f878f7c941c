"""Which problem a text is for, found by letting every problem try to read it."""

import re
from collections.abc import Sequence

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import AnyDocument, Document, read_as
from rollwork.problems.problem import AnyProblem
from rollwork.reading.errors import InputError, quote
from rollwork.reading.reader import Reader
from rollwork.reading.source import Source

_Resemblance = tuple[float, bool, int]
"""Rows understood, whether the next row has the right length, and the tokens taken from it."""

# What showing or lacking a problem's detection pattern is worth, in rows understood.
_SHOWS_PATTERN = 2.5
_LACKS_PATTERN = -1.5


class UndetectedError(InputError):
    """Input that no single problem reads."""

    def __init__(
        self, message: str, line: int, column: int, suspects: Sequence[AnyProblem] = ()
    ) -> None:
        super().__init__(message, line, column)
        self.suspects = suspects
        """The problem that it resembles, all those that it fits, or none."""

    def __reduce__(self) -> tuple[type[InputError], tuple[str, int, int]]:
        """Only the public part crosses to another process: problems cannot be pickled."""
        return InputError, (self.message, self.line, self.column)


def read(text: str, problem: AnyProblem | None = None) -> AnyDocument:
    """Read a text as `problem`, or as the problem that it is found to be for."""
    return read_as(problem, text) if problem else _detect(Source(text))


def _detect(source: Source) -> AnyDocument:
    if not source.rows:
        found = "found a heading and no data" if source.notes else "the input is empty"
        raise UndetectedError(f"{found}; expected a judge's input", 1, 1)
    head = "\n".join(row[:200] for row in source.rows[:12])
    complete: list[AnyDocument] = []
    partial: list[tuple[_Resemblance, AnyProblem, AnyDocument | InputError]] = []
    for problem in PROBLEMS.values():
        reader = Reader(source)
        try:
            document = Document(problem, reader)
        except InputError as error:
            line = reader.last
            rows = (line.row if line else reader.row) + _pattern_worth(problem, head)
            score = (rows, line.has_right_length, line.taken) if line else (rows, False, 0)
            partial.append((score, problem, error))
        else:
            if not document.rows_left:
                complete.append(document)
                continue
            # Left-over lines count for nothing, and lose to an error in the first of them.
            rows = document.rows_read + _pattern_worth(problem, head)
            partial.append(((rows, False, -1), problem, document))
    if complete:
        return _the_only([each for each in complete if each.is_legal] or complete)
    return _the_closest(source, *max(partial, key=lambda attempt: attempt[0]))


def _pattern_worth(problem: AnyProblem, head: str) -> float:
    if not problem.format.detection_pattern:
        return 0
    return _SHOWS_PATTERN if re.search(problem.format.detection_pattern, head) else _LACKS_PATTERN


def _the_only(documents: list[AnyDocument]) -> AnyDocument:
    if len(documents) == 1:
        return documents[0]
    problems = [document.problem for document in documents]
    ids = ", ".join(problem.id for problem in problems)
    raise UndetectedError(
        f"this input fits several problems ({ids}); expected you to choose one",
        *documents[0].source.position(0, 0),
        problems,
    )


def _the_closest(
    source: Source, score: _Resemblance, problem: AnyProblem, outcome: AnyDocument | InputError
) -> AnyDocument:
    if score[0] <= 0 and not (len(source.rows) > 1 and score[1]) and score[2] <= 1:
        raise UndetectedError(
            f"found {quote(source.rows[0])}; expected the first line of a judge's input",
            *source.position(0, 0),
        )
    if isinstance(outcome, InputError):
        raise UndetectedError(outcome.message, outcome.line, outcome.column, [problem])
    return outcome
