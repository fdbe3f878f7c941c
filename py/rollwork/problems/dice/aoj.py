"""The die of the four AOJ problems: six numbers on a line, which may be any and may repeat."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from random import Random

from rollwork.machines.die import Die, Face
from rollwork.problems.controls import Control, Field
from rollwork.reading.reader import Line, Number

DIE = "six numbers from 0 to 100: the top, front (south), right (east), left, back and bottom"
EXPECTED = "a die of six numbers"
VALUES = range(101)
CLEAN_LINE = r"(?:\d+[ \t]+){5}\d+(?:\n|\Z)"
ROUGH_LINE = r"(?:[^\s,:NSEWnsew]+[ \t]+){4}.*(?:\n|\Z)"
"""For telltales: a die's line, and what might be one with a slip in it."""

SIDES = ("top", "front", "right", "left", "back", "bottom")
_FIELDS = [Number(f"the {side} face", least=None, limit=(0, VALUES[-1])) for side in SIDES]


def die_of(top: Face, south: Face, east: Face, west: Face, north: Face, bottom: Face) -> Die:
    """A die from its faces in the order of the input."""
    return Die(top, bottom, north, south, east, west)


def listed(die: Die) -> tuple[Face, ...]:
    """The faces in the order of the input."""
    return die.top, die.south, die.east, die.west, die.north, die.bottom


COUNTING = die_of(0, 1, 2, 3, 4, 5)
"""Each face shows its own position in the input, from 0."""


def read_die(line: Line) -> Die:
    return die_of(*line.numbers(*_FIELDS))


def write_die(die: Die) -> str:
    return " ".join(map(str, listed(die))) + "\n"


def faces_control(verb: str, label: str, die: Die) -> Control:
    """Sends the arguments of `die_of`."""
    fields = [
        Field(side.capitalize(), VALUES if face in VALUES else sorted([*VALUES, face]), face)
        for side, face in zip(SIDES, listed(die), strict=True)
    ]
    return Control(verb, label, fields)


def marked(*positions: int) -> Die:
    """A die of zeros, with 1 at these positions in the input."""
    return die_of(*(int(position in positions) for position in range(6)))


def random_die(rng: Random) -> Die:
    """About half of these have repeated values."""
    values = VALUES[: rng.choice((2, 3, 6, 10, len(VALUES), len(VALUES)))]
    if len(values) >= 6 and rng.random() < 0.7:
        return Die(*rng.sample(values, 6))
    return Die(*rng.choices(values, k=6))


def relabelled(die: Die, labels: Mapping[Face, Face]) -> Die:
    return Die(*(labels.get(face, face) for face in die))


def relabellings(dice: Sequence[Die]) -> Iterator[Mapping[Face, Face]]:
    """Plainer values. A die rolls the same whatever is written on it."""
    values = list(dict.fromkeys(face for die in dice for face in listed(die)))
    yield {value: order for order, value in enumerate(values)}
    yield from ({value: 0} for value in values)
    for low, high in combinations(sorted(values)[:7], 2):
        yield {high: low}
        yield {high: low, low: high}
