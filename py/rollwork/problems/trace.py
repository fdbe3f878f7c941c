"""A case as steps: what the player, the captions and the table of steps are made from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rollwork.problems.scenes import Scene
from rollwork.reading.source import Place


class Step(NamedTuple):
    scene: Scene
    caption: str
    """What has just happened, in a plain sentence or two."""
    cells: Sequence[object]
    """The state as a row of the table, one value for each of the trace's columns."""
    place: Place | None = None
    """The input that this step acts on, with rows counted from the case's first."""


class Trace(NamedTuple):
    steps: int
    columns: Sequence[str]
    at: Callable[[int], Step]
    """The state after 0 to `steps` steps. Making a trace may take as long as solving the case;
    each call of `at` must then be quick, in any order."""
    in_input_order: bool = True
    """Whether steps 1 and up all have places, in the order of the input."""
