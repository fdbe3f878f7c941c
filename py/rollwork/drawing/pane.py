"""What the stage asks of a machine's drawing, and what it gets back."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from rollwork.drawing.svg import Box
from rollwork.sentences import Sentence

Value = TypeVar("Value")

Shape = Literal["wide", "narrow", "half", "strip"]
"""The whole of a wide or a narrow stage, or one run's half of a wide or a narrow one."""

SIZES: dict[Shape, tuple[int, int]] = {
    "wide": (720, 400),
    "narrow": (360, 410),
    "half": (354, 400),
    "strip": (360, 204),
}
TITLE = Box(2, 2, 350, 24)


class Pane(NamedTuple):
    size: tuple[int, int]
    label: Sentence
    layers: Sequence[str]
    """As many in every frame of a step, and each as seldom changed as can be."""
    title: Box = TITLE
    """The place that half of a comparison leaves for its title."""


class Same(Generic[Value]):
    """A cache's key for a part of a scene that is too big to compare in every frame."""

    def __init__(self, value: Value) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value
