"""UVa 10409, Die Game."""

import re
from collections.abc import Sequence

from rollwork.machines.die import Die, Move
from rollwork.problems.controls import Hand, Played
from rollwork.problems.dice.rolling import ROLL_PAD, with_roll
from rollwork.problems.dice.top_face import RULES, Rolls, TopFaceModel
from rollwork.problems.formats import Format
from rollwork.problems.judges import UVA
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.reading.outline import COUNT, Outline
from rollwork.reading.reader import Line, Number, Reader
from rollwork.reading.source import Place
from rollwork.sentences import paragraph, tr, trc, trn, verbatim

START = Die(top=1, bottom=6, north=2, south=5, east=4, west=3)
MOST_ROLLS = 1024

_ROLLS = Number(tr("the number of rolls"), limit=(1, MOST_ROLLS))
_WORDS = {"N": "north", "S": "south", "E": "east", "W": "west"}
_DIRECTION = tr("a direction: north, east, south or west")
_ZERO = re.compile(r"[-+]?0+")


def _read(reader: Reader) -> Sequence[Rolls]:
    """There is always a case to show: a closing 0 that comes first is one with no output."""
    cases = [reader.case(_read_game)]
    while cases[0].moves and not _read_end(reader):
        cases.append(reader.case(_read_game))
    return cases


def _read_game(reader: Reader) -> Rolls:
    number = reader.count(_ROLLS, lambda n: trn("{count:,} roll", "{count:,} rolls", n))
    return Rolls(START, "".join(reader.each(number, _DIRECTION, _read_direction)))


def _read_direction(line: Line) -> Move:
    line.expect_length(1)
    word = line.word(_DIRECTION)
    if word.lower() not in _WORDS.values():
        raise line.unexpected(word, _DIRECTION)
    line.end()
    return word[0].upper()


def _read_end(reader: Reader) -> bool:
    """Whether the games are over. Takes the closing 0."""
    if not reader.rows_left:
        message = tr("the input ends without the line 0 that the judge sends after the last game")
        reader.note("no closing 0", message, reader.row - 1)
        return True
    return bool(_ZERO.fullmatch(reader.source.rows[reader.row]) and reader.line(verbatim(0)))


class _UntilZero(TopFaceModel):
    def answer(self, case: Rolls) -> str:
        return super().answer(case) if case.moves else ""


MODEL = _UntilZero(Place, pips=True)
PROBLEM = Problem(
    id="uva-10409",
    judge=UVA,
    number="10409",
    title=trc("title of UVa 10409", "Die Game"),
    machine="dice",
    statement=Statement(
        paragraph(
            tr(
                "Every game starts afresh, with **1 on top, 2 to the north and 3 to the west**. "
                "Opposite faces add up to 7."
            ),
            RULES,
        ),
        tr(
            "Games, until a line `0`. Each has n, from 1 to 1,024, and then n lines of `north`, "
            "`east`, `south` or `west`."
        ),
        tr("For each game, a line with the face that ends on top."),
    ),
    examples=(
        Example(
            tr("The same rolls in another order"),
            "3\neast\nnorth\nnorth\n3\nnorth\nnorth\neast\n3\nnorth\neast\nnorth\n0\n",
        ),
        Example(tr("Every game starts afresh"), "1\nwest\n1\nwest\n2\nwest\nwest\n0\n"),
        Example(
            tr("Round a square: home, but not the same way up"), "4\nnorth\neast\nsouth\nwest\n0\n"
        ),
    ),
    format=Format(
        _read,
        lambda case: "\n".join([str(len(case.moves)), *map(_WORDS.__getitem__, case.moves), ""]),
        tail="0\n",
        outline=Outline([COUNT, "(?i:north|east|south|west) +", r"\d+"], again_from=1),
    ),
    model=MODEL,
    hand=Hand(
        lambda case: [ROLL_PAD],
        lambda case, step, action: Played(Rolls(START, with_roll(case.moves, step, action))),
        blank=Rolls(START, ""),
    ),
)
