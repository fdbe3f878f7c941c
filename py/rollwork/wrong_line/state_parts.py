"""A machine's state as parts, each of which a solution may keep in a place of its own."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Literal, NamedTuple

from rollwork.machines.die import Die
from rollwork.machines.gears import poles
from rollwork.problems.scenes import BoardScene, DieScene
from rollwork.problems.trace import Step, Value

Plain = int | str | list[list[int]]
"""A gear is the string of its poles, and a heading is its move."""

_MOST = 64


class Part(NamedTuple):
    kind: Literal["face", "gear", "token", "grid", "heading", "number"]
    key: str
    """That of the step's named value."""
    which: int | str = ""
    """The side of a die, the index of a gear or the number of a player."""

    @property
    def id(self) -> str:
        return f"{self.key}.{self.which}".rstrip(".")


State = dict[Part, Plain]

ROW, COLUMN = Part("number", "row"), Part("number", "column")
HEADING = Part("heading", "heading")


def parts_of(step: Step) -> State:
    return dict(part for name, value in step.state.items() for part in _parts(name.key, value))


def _parts(key: str, value: Value) -> Iterator[tuple[Part, Plain]]:
    if isinstance(value, Die):
        yield from ((Part("face", key, side), face) for side, face in value._asdict().items())
    elif isinstance(value, bytes):
        yield from ((Part("gear", key, i), poles(gear)) for i, gear in enumerate(value[:_MOST]))
    elif isinstance(value, Mapping):
        yield from ((Part("token", key, player), value[player]) for player in islice(value, _MOST))
    elif isinstance(value, int):
        yield Part("token" if key == "square" else "number", key), value
    elif isinstance(value, str):
        yield Part("heading", key), value
    elif value is not None:
        yield Part("grid", key), [list(row) for row in value]


def on_the_way(part: Part, before: Step, step: Step) -> list[Plain]:
    """What a part may rightly hold in the middle of a step: a square before its jump, say."""
    scene, earlier = step.scene, before.scene
    if isinstance(scene, BoardScene) and scene.move and part.which in ("", scene.mover):
        return [scene.move.landed, scene.move.start + scene.move.roll]
    if isinstance(scene, DieScene) and isinstance(earlier, DieScene) and scene.move:
        if part.kind == "face" and scene.trail[-1] != earlier.trail[-1]:
            return [getattr(earlier.die.roll(scene.move), str(part.which))]
        if part == HEADING:
            return [scene.move]
    return []
