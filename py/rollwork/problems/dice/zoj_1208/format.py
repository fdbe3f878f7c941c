"""How the input of ZOJ 1208 is read and written."""

import re
from collections.abc import Sequence
from functools import partial

from rollwork.machines.die import Face
from rollwork.problems.dice import rolling
from rollwork.problems.dice.zoj_1208 import fast
from rollwork.problems.dice.zoj_1208.model import Walk
from rollwork.problems.formats import Format
from rollwork.problems.layout import Layout
from rollwork.reading.outline import Outline
from rollwork.reading.reader import Line, Number, Reader
from rollwork.sentences import Sentence, tr

MOST_MOVES = 35
_TIDY_LINE = re.compile(rf"[1-6] [1-6](?: [NSEW]){{1,{MOST_MOVES}}}+")


def _no_such_face(face: Face) -> Sentence:
    return tr("there is no face {face}; faces are numbered 1 to 6", face=face)


_TOP = Number(tr("the top face"), 1, 6, refusal=_no_such_face)
_FRONT = Number(tr("the front face"), 1, 6, refusal=_no_such_face)


def _read(reader: Reader) -> Sequence[Walk]:
    read_tidy = partial(fast.read_tidy, Walk)
    return reader.case_per_line(_TOP.name, _read_walk, _TIDY_LINE, read_tidy)


def _read_walk(line: Line) -> Walk:
    walk = Walk(line.number(_TOP), line.number(_FRONT), rolling.read_moves(line))
    line.check_limit(tr("the number of moves"), len(walk.moves), (1, MOST_MOVES))
    return walk


FORMAT = Format(
    _read,
    lambda case: " ".join([f"{case.top} {case.front}", *case.moves]) + "\n",
    Layout(Outline(["[1-6] [1-6] (?i:[NSEW]+) ... (?i:[NSEW]+) +"])),
)
