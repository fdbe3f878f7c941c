"""A run on a small input of one case, beside the right run."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollwork.checking.recording import Data, Path, Recording
from rollwork.wrong_line.loops import Ends
from rollwork.wrong_line.readings import Reading, places
from rollwork.wrong_line.state_parts import Part, State

Readings = Mapping[Part, Reading]


class Sample(NamedTuple):
    right: Sequence[State]
    own: Sequence[Mapping[Path, Data]]
    """At the start of the loop, and after each pass."""
    expected: Sequence[int]
    got: Sequence[int]
    """The numbers in the output."""
    size: tuple[int, int]
    """Of the map, if there is one."""

    def read(self, followed: Readings, step: int) -> State:
        own, start = self.own[step], self.right[0]
        values = {p: r.value(own.get, start) for p, r in followed.items() if p in start}
        return {part: value for part, value in values.items() if value is not None}

    def wrong(self, followed: Readings, step: int) -> set[Part]:
        right = self.right[min(step, len(self.right) - 1)]
        return {part for part, value in self.read(followed, step).items() if value != right[part]}


def numbers_in(output: str) -> list[int]:
    return [int(word) for word in re.findall(r"-?\d{1,18}", output)]


def held(run: Recording, ends: Ends, names: set[str]) -> list[dict[Path, Data]]:
    """The loop's own variables come first, to win against other names for the same thing."""
    scope = run.lines[ends[-1]].function + ":"
    variables = [variable for variable in run.changed_at if variable.partition(":")[2] in names]
    variables.sort(key=lambda variable: not variable.startswith(scope))
    return [
        dict(place for v in variables for place in places((v,), run.value(v, end))) for end in ends
    ]
