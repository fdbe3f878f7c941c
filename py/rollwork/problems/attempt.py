"""One problem's try at a text, and its second tries if the text does not read as it stands."""

from contextlib import suppress
from functools import cached_property, lru_cache

from rollwork.problems.document import AnyDocument, Document, is_legal
from rollwork.problems.problem import AnyProblem
from rollwork.reading.errors import InputError
from rollwork.reading.outline import ROWS_SEEN
from rollwork.reading.reader import Reader
from rollwork.reading.reflow import Tokens, can_reflow
from rollwork.reading.source import Source

TWO_SLIPS = 2
# Each of these is less likely than one typo that shows, which has a misfit of 1.
_UNSEEN_FAULT = 1.25
_BEYOND_THE_LIMITS = 1.4
_LEFT_OVER = 1.9
_FAULT_BEFORE_AN_EARLY_END = 0.25
"""Only enough to break a tie: with a count of 0, a sound input ends early too."""

_SURELY_LAID_OUT = 1000
"""After this many good rows a fault is a typo, and trying again would only slow each keystroke."""


class Attempt:
    """One problem's reading of a source, which gave a document or else an error."""

    def __init__(self, problem: AnyProblem, source: Source) -> None:
        self.problem, self.source = problem, source
        self.reader = reader = Reader(source)
        self.document: AnyDocument | None = None
        self.error: InputError | None = None
        try:
            self.document = Document(problem, reader)
        except InputError as error:
            self.error = error
        self.rows_understood = reader.last.row if self.error and reader.last else reader.row

    @cached_property
    def misfit(self) -> float:
        """About how many slips lie between the text and an input of this problem."""
        total, good_rows = self.problem.format.outline.misfit(self.source.rows)
        if self.document and self.document.fits:
            return _BEYOND_THE_LIMITS if total else 0
        seen = min(len(self.source.rows), ROWS_SEEN)
        if self.document:
            is_sound = self.rows_understood > 1 and good_rows >= min(self.rows_understood, seen)
            least = 1 if self.document.is_within_limits else _BEYOND_THE_LIMITS
            return max(least, min(total, _LEFT_OVER) if is_sound else total)
        if not total:
            # If every row is sound and there are too few, the count is one plain slip.
            return 1 if self.error is self.reader.shortfall else _UNSEEN_FAULT
        # An error before the first row that looks wrong is a second fault.
        if self.reader.last and self.reader.last.row < good_rows:
            return total + (1 if good_rows < seen else _FAULT_BEFORE_AN_EARLY_END)
        # So is a ragged grid under a first line that cannot be read.
        outline = self.problem.format.outline
        return total + (not self.rows_understood and outline.is_ragged(self.source.rows))

    def is_legal_with_first_token_split(self) -> bool:
        """Whether a count has only run into the line after it."""
        first, *rest = self.source.rows
        texts = ("\n".join([first[:at], first[at:], *rest]) for at in (1, 2, 3))
        return any(is_legal(self.problem, text) for text in texts)

    @property
    def is_nothing_alike(self) -> bool:
        rows, line = min(len(self.source.rows), ROWS_SEEN), self.reader.last
        has_begun = self.rows_understood or (line and line.taken > 1)
        return self.misfit > 1.5 * rows and not has_begun

    def at_its_best(self) -> AnyDocument:
        """The document, by any means. Raises the first error if there is none."""
        if document := self.before_output() or self.document or self.reflowed():
            return document
        assert self.error
        raise self.error

    def before_output(self) -> AnyDocument | None:
        """The rows that were understood, if all the others are the output for them."""
        rows = self.rows_understood
        if not 0 < rows < len(self.source.rows):
            return None
        document = Attempt(self.problem, self.source.with_output_from(rows)).document
        rest = self.source.rows[rows:]
        # The first row settles most cases, without splitting megabytes.
        if document and rest[0].split()[0] in document.output[:200].split():
            return document if document.output.split() == " ".join(rest).split() else None
        return None

    def reflowed(self) -> AnyDocument | None:
        """The same tokens in the rows that the format wants, if it wants them all."""
        if self.error and self.rows_understood < _SURELY_LAID_OUT and can_reflow(self.source):
            with suppress(InputError):
                if source := _tokens(self.source).regrouped(self.problem.format.read):
                    return Document(self.problem, Reader(source), is_reflowed=True)
        return None


_tokens = lru_cache(maxsize=1)(Tokens)
