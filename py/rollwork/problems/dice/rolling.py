"""What the problems about one rolling die have in common."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce

from rollwork.machines.die import MOVES, NAMES, Cell, Die, Face, Move
from rollwork.problems.controls import Action, Button, Control
from rollwork.problems.trace import Name
from rollwork.reading.reader import Line
from rollwork.sentences import Sentence, tr, trc

Roll = Callable[[Die, Move], Die]

DIE, MOVE = Name("die", tr("Die")), Name("move", tr("Move"))

_LABELS = {"W": tr("← West"), "N": tr("↑ North"), "S": tr("↓ South"), "E": tr("→ East")}
_BUTTONS = [
    Button(label, (MOVES.index(move),), tr("Roll {way}", way=NAMES[move]), key=move)
    for move, label in _LABELS.items()
]
ROLL_PAD = Control("roll", trc("verb", "Roll"), buttons=_BUTTONS, effect="move")

_A_MOVE = tr("a move: N, S, E or W")
_LONGEST_TRAIL = 400


def with_roll(moves: str, step: int, action: Action) -> str:
    """The moves up to a step, and then the one that `ROLL_PAD` sent."""
    return moves[:step] + MOVES[action.args[0]]


def trail_to(cells: Sequence[Cell], step: int) -> Sequence[Cell]:
    """The recent part of a path, which is all that a picture has room for."""
    return cells[max(0, step - _LONGEST_TRAIL) : step + 1]


def rolled(die: Die, moves: Iterable[Move], roll: Roll = Die.roll) -> Die:
    return reduce(cache(roll), moves, die)


def mirrored(die: Die) -> Die:
    return die._replace(east=die.west, west=die.east)


def describe_roll(move: Move, die: Die) -> Sentence:
    return tr("Roll {way}: {top} comes to the top.", way=NAMES[move], top=die.top)


def why_impossible(top: Face, front: Face) -> Sentence:
    if top == front:
        return tr("{top} cannot be both on top and in front.", top=top)
    return tr("{top} and {front} are opposite faces.", top=top, front=front)


def read_moves(line: Line) -> str:
    """The rest of a line as move letters, in either case, with or without spaces."""
    words = []
    while line.peek():
        word = line.word(_A_MOVE)
        if stray := word.lstrip(MOVES + MOVES.lower()):
            raise line.unexpected(stray[0], _A_MOVE, within=len(word) - len(stray))
        words.append(word)
    return "".join(words).upper()
