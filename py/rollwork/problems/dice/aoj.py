"""The die of the four AOJ problems: six numbers on a line, which may be any and may repeat."""

from rollwork.machines.die import Die, Face
from rollwork.problems.controls import Control, Field
from rollwork.problems.table import FACE_LABELS
from rollwork.problems.trace import Name
from rollwork.reading.reader import Line, Number
from rollwork.sentences import Sentence, tr

FACES = tr(
    "A die is six numbers from 0 to 100: "
    "the top, front (south), right (east), left, back and bottom."
)
EXPECTED = tr("a die of six numbers")
ANSWER = Name("answer", tr("Answer"))
VALUES = range(101)
FACE_OUTLINE = r"(?:\d\d?|100)"
DIE_OUTLINE = " ".join([FACE_OUTLINE] * 6)

SIDES = {
    "top": tr("the top face"),
    "south": tr("the front face"),
    "east": tr("the right face"),
    "west": tr("the left face"),
    "north": tr("the back face"),
    "bottom": tr("the bottom face"),
}
LABELS = [FACE_LABELS[side] for side in SIDES]
_FIELDS = [Number(name, least=None, limit=(0, VALUES[-1])) for name in SIDES.values()]


def die_of(top: Face, south: Face, east: Face, west: Face, north: Face, bottom: Face) -> Die:
    """A die from its faces in the order of the input."""
    return Die(top, bottom, north, south, east, west)


def listed(die: Die) -> tuple[Face, ...]:
    """The faces in the order of the input."""
    return die.top, die.south, die.east, die.west, die.north, die.bottom


def read_die(line: Line) -> Die:
    return die_of(*line.numbers(*_FIELDS))


def write_dice(*dice: Die) -> str:
    return "".join(" ".join(map(str, listed(die))) + "\n" for die in dice)


def faces_control(verb: str, label: Sentence, die: Die) -> Control:
    """Sends the arguments of `die_of`."""
    faces = zip(LABELS, listed(die), strict=True)
    return Control(verb, label, [Field(side, sorted({*VALUES, n}), n) for side, n in faces])
