"""How a problem's input is laid out in lines.

A layout is stated once, and gives the outline by which mistyped input is known, the lines round the
cases, and the starters in every language. Each `looks` is a line of an `Outline`.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rollwork.reading.outline import COUNT, Outline

Length = int | tuple[str, int]
"""A fixed number, or the name of a number that was read earlier with its greatest value."""


class Part(NamedTuple):
    """One or more lines, which a starter reads into the variable `name`."""

    kind: Literal["numbers", "row", "letters", "table", "column", "words"]
    name: str
    outline: Sequence[str]
    length: Length = 0
    width: Length = 0


class Layout(NamedTuple):
    """A format that these parts cannot describe gives only its outline, and its own starters."""

    outline: Outline
    parts: Sequence[Part] = ()
    """Those of one case."""
    cases: Literal["one", "counted", "until zero"] = "one"
    head: str = ""
    """What comes before the cases, with {} for their number."""
    tail: str = ""


def numbers(names: str, looks: str = COUNT) -> Part:
    """A line with a number for each name."""
    return Part("numbers", names, [looks])


def row(name: str, length: Length, looks: str) -> Part:
    """A line of numbers."""
    return Part("row", name, [looks], length)


def letters(name: str, most: int, looks: str) -> Part:
    """A line with one word, which may be empty."""
    return Part("letters", name, [looks], most)


def table(name: str, length: Length, looks: str, *, width: Length = 0, least: int = 1) -> Part:
    """Lines of numbers, by default as many in each as `looks` has."""
    return Part("table", name, _lines(length, looks, least), length, width or len(looks.split()))


def column(name: str, length: Length, looks: str) -> Part:
    """Lines of one number each."""
    return Part("column", name, _lines(length, looks), length)


def words(name: str, length: Length, looks: str) -> Part:
    """Lines of one word each, of at most 8 characters."""
    return Part("words", name, _lines(length, looks), length)


def once(*parts: Part) -> Layout:
    return Layout(Outline(_outline(parts)), parts)


def counted(*parts: Part) -> Layout:
    """A line with the number of cases, then the parts of each."""
    return Layout(Outline([COUNT, *_outline(parts)], again_from=1), parts, "counted", head="{}\n")


def until_zero(*parts: Part) -> Layout:
    """Each case is a line with `n`, then the parts. An `n` of 0 ends the input."""
    outline = Outline([COUNT, *_outline(parts), r"\d+"], again_from=1)
    return Layout(outline, parts, "until zero", tail="0\n")


def _lines(length: Length, looks: str, least: int = 1) -> list[str]:
    return [looks] * length if isinstance(length, int) else [*[looks] * (least - 1), f"{looks} +"]


def _outline(parts: Sequence[Part]) -> list[str]:
    return [line for part in parts for line in part.outline]
