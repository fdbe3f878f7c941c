"""AOJ ITP1_11_B, Dice II."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from rollwork.machines.die import MOVES, NAMES, STANDARD, Die, Face, neighbour, orientations
from rollwork.problems.controls import Action, Button, Control, Field, Hand, Played, RefusedError
from rollwork.problems.dice import aoj
from rollwork.problems.dice.rolling import DIE, ROLL_PAD, rolled, trail_to, why_impossible
from rollwork.problems.formats import Format, one_case
from rollwork.problems.judges import AOJ
from rollwork.problems.models import Model
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.problems.scenes import DieScene
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.outline import COUNT, Outline
from rollwork.reading.reader import Line, Number, Reader
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, joined, listed, paragraph, tr, trc, trn

Question = tuple[Face, Face]
"""The numbers on top and in front."""

MOST_QUESTIONS = 24

_QUESTIONS = Number(tr("the number of questions"), limit=(1, MOST_QUESTIONS))
_ROLLS = Name("rolls", tr("Rolled"))


class Quiz(NamedTuple):
    die: Die
    questions: Sequence[Question]


def poses(die: Die) -> dict[Question, Die]:
    """The die as it lies for each question that it can be asked."""
    return {(each.top, each.south): each for each in orientations(die)}


@dataclass(frozen=True)
class QuizModel(Model[Quiz]):
    is_demonstration = True
    reply: Callable[[Die, Die], int] = lambda given, turned: turned.east

    def answer(self, case: Quiz) -> str:
        turned = map(poses(case.die).__getitem__, case.questions)
        return "".join(f"{self.reply(case.die, die)}\n" for die in turned)

    def trace(self, case: Quiz) -> Trace:
        """The die rolls from each question to the next by the shortest way."""
        dice = [case.die, *map(poses(case.die).__getitem__, case.questions)]
        routes_from = cache(orientations)
        routes = ["", *(routes_from(before)[after] for before, after in pairwise(dice))]
        cells = list(accumulate("".join(routes), neighbour, initial=(0, 0)))
        ends = list(accumulate(map(len, routes)))

        def at(step: int) -> Step:
            die, route = dice[step], routes[step] or None
            right = self.reply(case.die, die) if step else None
            shown = zip(aoj.LABELS, map(str, (die.top, die.south, right)), strict=False)
            facts = tuple(shown) if step else ()
            scene = DieScene(die, trail_to(cells, ends[step]), route, pips=False, facts=facts)
            caption = _describe(route, die, right, len(case.questions))
            event = {_ROLLS: route, aoj.ANSWER: right}
            return Step(scene, caption, event, {DIE: die}, Place(step and step + 1))

        return Trace(len(case.questions), at)


def _describe(route: str | None, die: Die, right: int | None, questions: int) -> Sentence:
    if right is None:
        return trn(
            "The die as given: {count:,} question to go.",
            "The die as given: {count:,} questions to go.",
            questions,
        )
    faces = {"top": die.top, "front": die.south, "right": right}
    if not route:
        return tr(
            "No roll: with {top} on top and {front} in front, {right} is on the right.", **faces
        )
    ways = joined(map(NAMES.__getitem__, route), trc("between the directions of rolls", ", then "))
    return tr(
        "Roll {ways}: with {top} on top and {front} in front, {right} is on the right.",
        ways=ways,
        **faces,
    )


def _read(reader: Reader) -> Quiz:
    line = reader.line(aoj.EXPECTED)
    die = aoj.read_die(line)
    if (n := _repeated(die)) is not None:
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
        if len(rights := _faces_on_the_right(die, *asked)) != 1:
            raise line.error(_refusal(*asked, is_ambiguous=bool(rights)))
        line.end()
        return asked

    number = reader.count(_QUESTIONS, lambda n: trn("{count:,} question", "{count:,} questions", n))
    return Quiz(die, reader.each(number, tr("a question"), read_question))


def _write(case: Quiz) -> str:
    questions = "".join(f"{top} {front}\n" for top, front in case.questions)
    return f"{aoj.write_dice(case.die)}{len(case.questions)}\n{questions}"


def _repeated(die: Die) -> Face | None:
    return next((face for face in die if die.count(face) > 1), None)


def _faces_on_the_right(die: Die, top: Face, front: Face) -> set[Face]:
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


def asked_of(die: Die, case: Quiz) -> Quiz:
    """The questions about the same faces, on a die with other numbers."""
    now = {(old.top, old.south): rolled(die, way) for old, way in orientations(case.die).items()}
    return Quiz(die, [(now[asked].top, now[asked].south) for asked in case.questions])


def _controls(case: Quiz) -> Sequence[Control]:
    die, values = case.die, sorted(set(case.die))
    faces = Field(aoj.LABELS[0], values, die.top), Field(aoj.LABELS[1], values, die.south)
    return (
        ROLL_PAD._replace(hint=tr("Each roll asks about the faces that it brings round.")),
        Control("ask", tr("Ask about"), faces, [Button(tr("Ask"))], effect="move"),
        aoj.faces_control("start", tr("Faces"), die),
    )


def _play(case: Quiz, step: int, action: Action) -> Played[Quiz]:
    if action.verb == "start":
        die = aoj.die_of(*action.args)
        if (n := _repeated(die)) is not None:
            raise RefusedError(tr("Another face already shows {n}; all six must differ.", n=n))
        return Played(asked_of(die, case))
    if action.verb == "roll":
        now = poses(case.die)[case.questions[step - 1]] if step else case.die
        after = now.roll(MOVES[action.args[0]])
        question = after.top, after.south
    else:
        question = action.args[0], action.args[1]
    if len(rights := _faces_on_the_right(case.die, *question)) != 1:
        reason = None if rights else why_impossible(*question)
        raise RefusedError(paragraph(tr("That question has no single answer."), reason))
    return Played(Quiz(case.die, (*case.questions[:step], question)))


MODEL = QuizModel()
PROBLEM = Problem(
    id="aoj-itp1-11-b",
    judge=AOJ,
    number="ITP1_11_B",
    title=trc("title of AOJ ITP1_11_B", "Dice II"),
    machine="dice",
    statement=Statement(
        tr(
            "A die has six different numbers on its faces. It can be turned any way up, but "
            "**never into its mirror image**, so the numbers on top and in front settle all the "
            "rest."
        ),
        paragraph(
            tr(
                "A line with a die. Then q, from 1 to 24. Then q questions `top front`: the "
                "numbers, not the positions, of two faces that share an edge."
            ),
            aoj.FACES,
        ),
        tr("For each question, a line with the number on the right."),
    ),
    examples=(
        Example(
            tr("One roll at a time"), "10 20 30 40 50 60\n5\n20 60\n40 60\n60 30\n50 30\n30 20\n"
        ),
        Example(tr("Swap top and front, and right becomes left"), "1 2 3 4 5 6\n2\n1 2\n2 1\n"),
        Example(tr("Numbers are not positions"), "3 6 1 5 2 4\n4\n3 6\n3 1\n3 2\n3 5\n"),
    ),
    format=Format(
        one_case(_read),
        _write,
        outline=Outline([aoj.DIE_OUTLINE, COUNT, f"{aoj.FACE_OUTLINE} {aoj.FACE_OUTLINE} +"]),
    ),
    model=MODEL,
    hand=Hand(_controls, _play, blank=Quiz(STANDARD, ())),
)
