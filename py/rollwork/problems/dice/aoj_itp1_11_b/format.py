"""How the input of Dice II is read and written."""

from rollwork.machines.die import Die, Face, orientations
from rollwork.problems.dice import aoj
from rollwork.problems.dice.aoj_itp1_11_b.model import Question, Quiz
from rollwork.problems.formats import Format, one_case
from rollwork.problems.layout import numbers, once, row, table
from rollwork.reading.reader import Line, Number, Reader
from rollwork.sentences import Sentence, listed, tr, trn

MOST_QUESTIONS = 24

_QUESTIONS = Number(tr("the number of questions"), limit=(1, MOST_QUESTIONS))


def _read(reader: Reader) -> Quiz:
    line = reader.line(aoj.EXPECTED)
    die = aoj.read_die(line)
    if (n := repeated(die)) is not None:
        message = tr("{n} is on more than one face; the judge's six numbers all differ", n=n)
        reader.note("repeated", message, line.row)

    def read_face(line: Line, name: Sentence) -> Face:
        if (n := line.number(Number(name, least=None))) not in die:
            shown = listed(sorted(set(die)))
            raise line.error(tr("no face shows {n}; expected one of {shown}", n=n, shown=shown))
        return n

    def read_question(line: Line) -> Question:
        line.expect_length(2)
        asked = read_face(line, tr("the number on top")), read_face(line, tr("the number in front"))
        if len(rights := faces_on_the_right(die, *asked)) != 1:
            raise line.error(_refusal(*asked, is_ambiguous=bool(rights)))
        line.end()
        return asked

    number = reader.count(_QUESTIONS, lambda n: trn("{count:,} question", "{count:,} questions", n))
    return Quiz(die, reader.each(number, tr("a question"), read_question))


def _write(case: Quiz) -> str:
    questions = "".join(f"{top} {front}\n" for top, front in case.questions)
    return f"{aoj.write_dice(case.die)}{len(case.questions)}\n{questions}"


def repeated(die: Die) -> Face | None:
    return next((face for face in die if die.count(face) > 1), None)


def faces_on_the_right(die: Die, top: Face, front: Face) -> set[Face]:
    return {each.east for each in orientations(die) if (each.top, each.south) == (top, front)}


def _refusal(top: Face, front: Face, *, is_ambiguous: bool) -> Sentence:
    if is_ambiguous:
        return tr(
            "{a} on top and {b} in front fits this die in more than one way; "
            "expected two faces that settle which is on the right",
            a=top,
            b=front,
        )
    if top == front:
        return tr(
            "{a} cannot be both on top and in front; "
            "expected two faces that settle which is on the right",
            a=top,
        )
    return tr(
        "{a} and {b} are opposite faces; expected two faces that settle which is on the right",
        a=top,
        b=front,
    )


FORMAT = Format(
    one_case(_read),
    _write,
    once(
        row("faces", 6, aoj.DIE_OUTLINE),
        numbers("q"),
        table("questions", ("q", MOST_QUESTIONS), f"{aoj.FACE_OUTLINE} {aoj.FACE_OUTLINE}"),
    ),
)
