"""How a problem's cases are written down."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from rollwork.problems.layout import Layout
from rollwork.problems.models import Case
from rollwork.reading.outline import Outline
from rollwork.reading.reader import Reader


class Format(NamedTuple, Generic[Case]):
    read: Callable[[Reader], Sequence[Case]]
    """Whatever the judge would never send must earn an error or a note: the checker gives a
    solution only what reads back without either."""
    write_case: Callable[[Case], str]
    layout: Layout

    @property
    def outline(self) -> Outline:
        """How the judge's lines look, by which a mistyped input is still known for this one's."""
        return self.layout.outline

    def write(self, cases: Sequence[Case]) -> str:
        """The input as the judge would send it."""
        written = "".join(map(self.write_case, cases))
        return self.layout.head.format(len(cases)) + written + self.layout.tail


def one_case(read_case: Callable[[Reader], Case]) -> Callable[[Reader], Sequence[Case]]:
    return lambda reader: [reader.case(read_case)]
