"""A text that has been read as one problem's input."""

import gc
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Generic

from rollwork.problems.models import Case
from rollwork.problems.problem import AnyProblem, Problem
from rollwork.problems.trace import Trace
from rollwork.reading.errors import InputError, Note
from rollwork.reading.reader import Reader
from rollwork.reading.source import Place, Source
from rollwork.sentences import tr, trn

_MOST_SEARCHED = 200


class Document(Generic[Case]):
    def __init__(self, problem: Problem[Case], reader: Reader, is_reflowed: bool = False) -> None:
        self.problem = problem
        with _collector_paused():
            self.cases: Sequence[Case] = problem.format.read(reader)
        self.source = reader.source
        self.rows_left = reader.rows_left
        self._starts, self._ends = reader.case_starts, reader.case_ends
        self.is_within_limits = not reader.notes
        """Whether the judge could have sent these cases, however they were laid out."""
        if reader.rows_left:
            message = trn(
                "ignored {count:,} line from here on: the input is complete before that",
                "ignored {count:,} lines from here on: the input is complete before that",
                reader.rows_left,
            )
            reader.note("left over", message, reader.row)
        self.is_legal = not reader.notes and self.source.has_only_data
        """Whether the judge could have sent this text, but for spacing and headings."""
        self.fits = not reader.rows_left and (self.is_within_limits or not is_reflowed)
        """Whether the text is this problem's with nothing left over, and not by mere chance."""
        if is_reflowed:
            message = tr("line breaks are missing or out of place; read the values in order")
            reader.note("reflowed", message, 0)
        self.notes: list[Note] = sorted(self.source.notes + reader.notes, key=lambda n: n.line)

    def name_problem_in_notes(self) -> None:
        """For a problem that was detected: a note may be the only sign of a wrong guess."""
        problem = self.problem.id_or_name
        self.notes = [
            Note(tr("{note} (read as {problem})", note=message, problem=problem), *place)
            for message, *place in self.notes
        ]

    @cached_property
    def output(self) -> str:
        return self.problem.model.output(self.cases)

    def row(self, case: int, place: Place) -> int:
        return self._starts[case] + place.row

    def span(self, case: int, place: Place) -> tuple[int, int]:
        """Where in the text a step's place starts and ends."""
        return self.source.span(place._replace(row=self.row(case, place)))

    def case_at(self, offset: int) -> int:
        return max(0, bisect_right(self._starts, self.source.row_at(offset)) - 1)

    def step_at(self, offset: int, case: int, trace: Trace) -> int:
        """The step that acts on the input under a caret, or else the last one before it."""

        def span(step: int) -> tuple[int, int]:
            place = trace.at(step).place
            return self.span(case, place) if place else (-1, -1)

        steps = range(1, trace.steps + 1)
        if trace.in_input_order:
            return bisect_right(steps, offset, key=lambda step: span(step)[0])
        spans = map(span, steps[:_MOST_SEARCHED])
        return next((n for n, (start, end) in enumerate(spans, 1) if start <= offset <= end), 0)

    def with_case(self, index: int, case: Case) -> str:
        """The text with one case written anew, and all that surrounds it as it was."""
        start = self.source.span(Place(self._starts[index]))[0]
        end = self.source.span(Place(self._ends[index] - 1))[1]
        text, margin = self.source.text, self.source.margin
        if self.source.has_bare_output:
            # Only being the right answer marked it as the output, and now it may be right no more.
            last = self.source.span(Place(len(self.source.rows) - 1))[1]
            text = f"{text[:last]}\n{margin}Output:{text[last:]}"
        written = self.problem.format.write_case(case).rstrip("\n")
        return text[:start] + written.replace("\n", f"\n{margin}") + text[end:]


AnyDocument = Document[Any]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Cases hold no cycles, and scanning a hundred thousand of them again and again is slow."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def read_as(problem: Problem[Case], text: str) -> Document[Case]:
    """With the judge's line breaks. `detection.read` is for what people paste."""
    return Document(problem, Reader(Source(text)))


def is_legal(problem: AnyProblem, text: str) -> bool:
    """Whether the judge could send this: within its limits, and clear of what it leaves open."""
    try:
        return read_as(problem, text).is_legal
    except InputError:
        return False
