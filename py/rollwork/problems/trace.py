"""A case as steps: what the player, the table and every comparison of runs are made from."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rollwork.machines.die import Die
from rollwork.machines.gears import Train
from rollwork.problems.scenes import Scene
from rollwork.reading.source import Place
from rollwork.sentences import Sentence

Grid = Sequence[Sequence[int]]
Value = int | str | Die | Train | Grid | Mapping[int, int] | None
"""The mapping is from players to their squares, or from squares to their distances. None is a
value that this step does not have."""


class Name(NamedTuple):
    key: str
    label: Sentence


class Step(NamedTuple):
    scene: Scene
    caption: Sentence
    """What has just happened, in a plain sentence or two."""
    event: Mapping[Name, Value]
    """What this step did: the move, the roll, what was printed."""
    state: Mapping[Name, Value]
    """Everything that a solution must keep from this step to the next. All the steps of a trace
    have the same names, here and in `event`."""
    place: Place | None = None
    """The input that this step acts on, with rows counted from the case's first."""


class Trace(NamedTuple):
    steps: int
    at: Callable[[int], Step]
    """The state after 0 to `steps` steps. Making a trace may take as long as solving the case;
    each call of `at` must then be quick, in any order."""
    in_input_order: bool = True
    """Whether steps 1 and up all have places, in the order of the input."""
