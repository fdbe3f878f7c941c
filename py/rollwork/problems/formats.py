"""How a problem's cases are written down."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from rollwork.problems.models import Case
from rollwork.reading.outline import Outline
from rollwork.reading.reader import Reader


class Format(NamedTuple, Generic[Case]):
    read: Callable[[Reader], Sequence[Case]]
    """Whatever the judge would never send must earn an error or a note: the checker gives a
    solution only what reads back without either."""
    write_case: Callable[[Case], str]
    head: str = ""
    """What comes before the cases, with {} for their number."""
    tail: str = ""
    outline: Outline = Outline(())
    """How the judge's lines look, by which a mistyped input is still known for this problem's."""

    def write(self, cases: Sequence[Case]) -> str:
        """The input as the judge would send it."""
        return self.head.format(len(cases)) + "".join(map(self.write_case, cases)) + self.tail


def one_case(read_case: Callable[[Reader], Case]) -> Callable[[Reader], Sequence[Case]]:
    return lambda reader: [reader.case(read_case)]
