"""The table of steps, which is derived from each step's named values."""

from collections.abc import Iterator, Mapping
from itertools import islice

from rollwork.machines.die import Die
from rollwork.machines.gears import poles
from rollwork.problems.trace import Name, Step, Value
from rollwork.sentences import Sentence, tr, trc

_MOST_GEARS = 8
_MOST_NUMBERS = 36
"""A longer train or a larger map is left to the picture."""

FACE_LABELS = {
    "top": trc("face", "Top"),
    "south": trc("face", "Front"),
    "east": trc("face", "Right"),
    "west": trc("face", "Left"),
    "north": trc("face", "Back"),
    "bottom": trc("face", "Bottom"),
}


def row(step: Step) -> list[tuple[Sentence, object]]:
    """Each column's heading, with this step's cell."""
    values = *step.event.items(), *step.state.items()
    return [cell for name, value in values for cell in _cells(name, value)]


def _cells(name: Name, value: Value) -> Iterator[tuple[Sentence, object]]:
    if value is None or isinstance(value, int | str):
        yield name.label, "" if value is None else value
    elif isinstance(value, Die):
        yield from ((label, getattr(value, side)) for side, label in FACE_LABELS.items())
    elif isinstance(value, bytes):
        for number, gear in enumerate(value if len(value) <= _MOST_GEARS else (), 1):
            yield tr("Gear {number}", number=number), poles(gear)
    elif isinstance(value, Mapping):
        pairs = " ".join(f"{key}:{value[key]}" for key in islice(value, _MOST_GEARS))
        yield name.label, pairs + " …" * (len(value) > _MOST_GEARS)
    elif len(value) * len(value[0]) <= _MOST_NUMBERS:
        yield name.label, " / ".join(" ".join(map(str, numbers)) for numbers in value)
