"""Which problem a text is for, found by letting every problem try to read it."""

import re
from collections.abc import Sequence

from rollwork.problems.attempt import TWO_SLIPS, Attempt
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import AnyDocument
from rollwork.problems.mentions import mentioned
from rollwork.problems.problem import AnyProblem
from rollwork.reading.errors import InputError, quote
from rollwork.reading.outline import ROWS_SEEN
from rollwork.reading.source import Source
from rollwork.sentences import Sentence, joined, listed, tr, trc

_FEW_TOKENS = 12
_PLAIN_NUMBERS = re.compile(r"(?:-?\d{1,6}(?:\s+|$))+")


class UndetectedError(InputError):
    """Input that no single problem reads."""

    def __init__(
        self,
        message: Sentence,
        line: int,
        column: int,
        suspects: Sequence[AnyProblem] = (),
        mentioned: Sequence[AnyProblem] = (),
        offered: Sequence[AnyProblem] = (),
    ) -> None:
        super().__init__(message, line, column)
        self.suspects = suspects
        """The problem that it resembles, all those that it fits, or none."""
        self.mentioned = mentioned
        """The problems that the text names, if it is a name or an address."""
        self.offered = offered or mentioned
        """The problems that the user may settle the matter by choosing."""

    def __reduce__(self) -> tuple[type[InputError], tuple[str, int, int]]:
        """Only the public part crosses to another process: problems cannot be pickled."""
        return InputError, (self.message, self.line, self.column)


def read(text: str, problem: AnyProblem | None = None) -> AnyDocument:
    """Read a text as `problem`, or as the problem that it is found to be for."""
    try:
        if problem:
            return Attempt(problem, Source(text)).at_its_best()
        document = _detect(Source(text))
    except InputError:
        if problems := mentioned(text):
            message = tr("this is a problem's name and not its input; expected its sample input")
            raise UndetectedError(message, 1, 1, mentioned=problems) from None
        raise
    document.name_problem_in_notes()
    return document


def _detect(source: Source) -> AnyDocument:
    if not source.rows:
        if source.notes:
            message = tr("found a heading and no data; expected a judge's input")
        else:
            message = tr("the input is empty; expected a judge's input")
        raise UndetectedError(message, 1, 1)
    attempts = [Attempt(problem, source) for problem in PROBLEMS.values()]
    whole = [each.document for each in attempts if each.document and each.document.fits]
    if legal := [document for document in whole if document.is_within_limits]:
        return _the_only(legal)

    attempts.sort(key=_distance)
    closest = attempts[0]
    for attempt in attempts:
        # A few stray numbers can be an answer by chance, so the rest must be beyond doubt.
        if attempt is closest or (attempt.document and attempt.document.is_within_limits):
            document = attempt.before_output()
            if document and (attempt is closest or document.is_within_limits):
                return document
    if closest.document in whole:
        second = attempts[1]
        if (
            closest.misfit
            and second.misfit < TWO_SLIPS
            and second.is_legal_with_first_token_split()
        ):
            return _the_closest(second)
        return _the_only(whole)
    if not closest.document and (reflowed := _reflowed(attempts)):
        return _the_only(reflowed)
    return _the_closest(closest)


def _distance(attempt: Attempt) -> tuple[float, bool, int, bool, int]:
    """How unlike its problem a text is: first by its looks, then by how far reading got."""
    line = attempt.reader.last if attempt.error else None
    return (
        attempt.misfit,
        attempt.reader.shortfall is not None,
        -attempt.rows_understood,
        not (line and line.has_right_length),
        # Left-over lines count for nothing, and lose to an error in the first of them.
        -line.taken if line else int(not attempt.error),
    )


def _reflowed(attempts: Sequence[Attempt]) -> list[AnyDocument]:
    """The tokens must be legal for a problem. They count as another's than the closest only if
    that is unlikely to be chance: any twelve small numbers could be two dice."""
    closest = attempts[0]
    widths = [len(row.split(None, _FEW_TOKENS)) for row in closest.source.rows[: _FEW_TOKENS + 1]]
    has_a_layout = len(widths) > 1 and max(widths) > 1
    may_be_chance = has_a_layout and (closest.misfit < TWO_SLIPS or sum(widths) <= _FEW_TOKENS)
    documents = map(Attempt.reflowed, [closest] if may_be_chance else attempts)
    return [document for document in documents if document and document.fits]


def _the_only(documents: list[AnyDocument]) -> AnyDocument:
    if len(documents) == 1:
        return documents[0]
    fitted = {document.problem for document in documents}
    problems = [problem for problem in PROBLEMS.values() if problem in fitted]
    message = tr(
        "this input fits several problems ({problems}); expected you to choose one",
        problems=listed(problem.id_or_name for problem in problems),
    )
    raise UndetectedError(message, *documents[0].source.position(0, 0), problems, offered=problems)


def _the_closest(attempt: Attempt) -> AnyDocument:
    source, error = attempt.source, attempt.error
    if document := attempt.document:
        return _with_lines_left_over(document) if document.rows_left else document
    assert error
    if attempt.is_nothing_alike:
        found = quote(source.rows[0])
        message = tr("found {found}; expected the first line of a judge's input", found=found)
        raise UndetectedError(_with_doubt(message), *source.position(0, 0))
    message = _with_doubt(error.message) if attempt.misfit >= TWO_SLIPS else error.message
    raise UndetectedError(message, error.line, error.column, [attempt.problem])


def _with_lines_left_over(document: AnyDocument) -> AnyDocument:
    """Many problems have inputs of plain numbers, and the start of one may be ours by chance."""
    problem, source = document.problem, document.source
    rows, end = source.rows, len(source.rows) - document.rows_left
    if not all(_PLAIN_NUMBERS.fullmatch(row[:200]) for row in rows[: min(end + 1, ROWS_SEEN)]):
        return document
    # A line like those before it suggests a count that is too low, and a lone value an output.
    is_explained = not problem.format.outline.misfit(rows).total or len(rows[end].split()) == 1
    if not is_explained:
        found = quote(rows[end])
        message = tr("found {found} after a complete input; expected nothing more", found=found)
        place = source.position(end, 0)
        raise UndetectedError(_with_doubt(message), *place, [problem], offered=[problem])
    line, _ = source.position(end, 0)
    document.notes = [
        note._replace(message=_with_doubt(note.message)) if note.line == line else note
        for note in document.notes
    ]
    return document


def _with_doubt(message: Sentence) -> Sentence:
    doubt = tr("It may be a problem that Rollwork does not cover")
    return joined((message, doubt), trc("between messages that have no full stop", ". "))
