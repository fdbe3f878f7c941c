"""AOJ ITP1_11_B, Dice II."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from rollwork.machines.die import MOVES, NAMES, Die, Face, neighbour, orientations
from rollwork.problems.controls import Action, Button, Control, Field, RefusedError
from rollwork.problems.dice import aoj
from rollwork.problems.dice.rolling import FACE_COLUMNS, ROLL_PAD, mirrored, rolled, trail_to
from rollwork.problems.generators.cuts import with_one_changed, without_runs
from rollwork.problems.legacy import Example, Mistake, Problem, Statement, Step, Trace, scaled
from rollwork.problems.scenes import DieScene
from rollwork.reading.errors import counted
from rollwork.reading.reader import Line, Number, Reader
from rollwork.reading.source import Place

Question = tuple[Face, Face]
"""The numbers on top and in front."""

_MOST_QUESTIONS = 24
_QUESTIONS = Number("the number of questions", limit=(1, _MOST_QUESTIONS))
_TOP = Number("the number on top", least=None)
_FRONT = Number("the number in front", least=None)


class Quiz(NamedTuple):
    die: Die
    questions: Sequence[Question]


class DiceTwo(Problem[Quiz]):
    id = "aoj-itp1-11-b"
    judge = "AOJ ITP1_11_B"
    title = "Dice II"
    machine = "Dice"
    telltale = rf"\A(?:{aoj.CLEAN_LINE}(?![NSEWnsew])|{aoj.ROUGH_LINE}\S+\n\S+[ \t]+\S+(?:\n|\Z))"
    statement = Statement(
        rules="A die has six different numbers on its faces. It can be turned any way up, but "
        "**never into its mirror image**, so the numbers on top and in front settle all the rest.",
        input=f"A line of {aoj.DIE}. Then q, from 1 to 24. Then q questions `top front`: the "
        "numbers, not the positions, of two faces that share an edge.",
        output="For each question, a line with the number on the right.",
    )
    examples = (
        Example("One roll at a time", "10 20 30 40 50 60\n5\n20 60\n40 60\n60 30\n50 30\n30 20\n"),
        Example("Swap top and front, and right becomes left", "1 2 3 4 5 6\n2\n1 2\n2 1\n"),
        Example("Numbers are not positions", "3 6 1 5 2 4\n4\n3 6\n3 1\n3 2\n3 5\n"),
    )
    starter = (
        "faces = list(map(int, input().split()))\n"
        "questions = [tuple(map(int, input().split())) for _ in range(int(input()))]\n"
    )

    def __init__(self, misread: Callable[[Die], Die] = lambda die: die) -> None:
        self._misread = misread

    def read_case(self, reader: Reader) -> Quiz:
        line = reader.line(aoj.EXPECTED)
        die = aoj.read_die(line)
        if (value := _repeated(die)) is not None:
            message = f"{value} is on more than one face; the judge's six numbers all differ"
            reader.note("repeated", message, line.row)

        def read_question(line: Line) -> Question:
            line.expect_length(2)
            top, front = _read_face(line, _TOP, die), _read_face(line, _FRONT, die)
            if reason := _why_unanswerable(die, (top, front)):
                raise line.error(f"{reason}; expected two faces that settle which is on the right")
            line.end()
            return top, front

        number = reader.count(_QUESTIONS, "question")
        return Quiz(die, reader.each(number, "a question", read_question))

    def write_case(self, case: Quiz) -> str:
        questions = "".join(f"{top} {front}\n" for top, front in case.questions)
        return f"{aoj.write_die(case.die)}{len(case.questions)}\n{questions}"

    def right(self, die: Die, turned: Die) -> int:
        """What is printed for `die` when it has been turned as a question asks."""
        return turned.east

    def _poses(self, die: Die) -> dict[Question, Die]:
        return {(each.top, each.south): each for each in orientations(self._misread(die))}

    def answer(self, case: Quiz) -> str:
        poses = self._poses(case.die)
        return "".join(f"{self.right(case.die, poses[asked])}\n" for asked in case.questions)

    def trace(self, case: Quiz) -> Trace:
        """The die rolls from each question to the next by the shortest way."""
        poses, routes_from = self._poses(case.die), cache(orientations)
        dice, routes, cells, ends = [self._misread(case.die)], [""], [(0, 0)], [0]
        for question in case.questions:
            routes.append(routes_from(dice[-1])[poses[question]])
            dice.append(poses[question])
            for move in routes[-1]:
                cells.append(neighbour(cells[-1], move))
            ends.append(len(cells) - 1)

        def at(step: int) -> Step:
            die, route = dice[step], routes[step]
            scene = DieScene(die, trail_to(cells, ends[step]), pips=False)
            if not step:
                caption = f"The die as given: {counted(len(case.questions), 'question')} to go."
                return Step(scene, caption, ("", die.top, die.south, die.east), Place(0))
            right = self.right(case.die, die)
            how = "Roll " + ", then ".join(map(NAMES.__getitem__, route)) if route else "No roll"
            return Step(
                scene._replace(
                    move=route or None,
                    facts=(("Top", str(die.top)), ("Front", str(die.south)), ("Right", str(right))),
                ),
                f"{how}: with {die.top} on top and {die.south} in front, {right} is on the right.",
                (route, die.top, die.south, right),
                Place(step + 1),
            )

        return Trace(len(case.questions), ("Rolls", *FACE_COLUMNS), at)

    def controls(self, case: Quiz) -> Sequence[Control]:
        die, values = case.die, sorted(set(case.die))
        faces = Field("Top", values, die.top), Field("Front", values, die.south)
        return (
            ROLL_PAD._replace(hint="Each roll asks about the faces that it brings round."),
            Control("ask", "Ask about", faces, [Button("Ask")]),
            aoj.faces_control("start", "Faces", die),
        )

    def play(self, case: Quiz, step: int, action: Action) -> tuple[Quiz, int]:
        if action.verb == "start":
            die = aoj.die_of(*action.args)
            if (value := _repeated(die)) is not None:
                raise RefusedError(f"Another face already shows {value}; all six must differ.")
            return _on(die, case), step
        if action.verb == "roll":
            now = self._poses(case.die)[case.questions[step - 1]] if step else case.die
            after = now.roll(MOVES[action.args[0]])
            question = after.top, after.south
        else:
            question = action.args[0], action.args[1]
        if reason := _why_unanswerable(case.die, question):
            raise RefusedError(f"That question has no answer: {reason}.")
        return Quiz(case.die, (*case.questions[:step], question)), step + 1

    def edge_cases(self) -> Iterator[Sequence[Quiz]]:
        for die in (aoj.COUNTING, aoj.die_of(6, 4, 5, 1, 3, 2)):
            for question in self._poses(die):
                yield [Quiz(die, [question])]
        for question in self._poses(aoj.COUNTING):
            yield [Quiz(aoj.COUNTING, [question, (0, 1)])]
        highest = aoj.die_of(100, 99, 98, 97, 96, 95)
        yield [Quiz(highest, list(self._poses(highest)))]

    def random_case(self, rng: Random, size: float) -> Quiz:
        die = Die(*rng.sample(rng.choice((range(1, 7), range(10), aoj.VALUES)), 6))
        number = scaled(rng, size, 1, _MOST_QUESTIONS)
        return Quiz(die, rng.choices(list(self._poses(die)), k=number))

    def simpler(self, case: Quiz) -> Iterator[Quiz]:
        die, questions = case
        for fewer in without_runs(questions):
            yield Quiz(die, fewer)
        yield _on(aoj.COUNTING, case)
        for labels in aoj.relabellings([die]):
            yield _on(aoj.relabelled(die, labels), case)
        poses = sorted(self._poses(die))
        for changed in with_one_changed(questions, lambda _: poses):
            yield Quiz(die, changed)

    def mistakes(self) -> Sequence[Mistake]:
        return [
            Mistake(
                "left-face",
                "The left face is printed: the die is mirrored, or top and front are swapped.",
                "Ask about the first two numbers of the die's line. Which one must come out?",
                DiceTwo(mirrored),
            ),
            Mistake(
                "position-printed",
                "The right face's position in the input, 1 to 6, is printed instead of its number.",
                "The two are the same only on a die listed as 1 2 3 4 5 6.",
                _PrintsPosition(),
            ),
            Mistake(
                "order-ignored",
                "A question and its reverse get the same answer.",
                "Hold a real die, then bring its front to the top and its top to the front.",
                _IgnoresOrder(),
            ),
            Mistake(
                "first-question-only",
                "Only the first question is answered.",
                "What is the number on the second line for?",
                _FirstQuestionOnly(),
            ),
        ]


def _read_face(line: Line, field: Number, die: Die) -> Face:
    face = line.number(field)
    if face not in die:
        shown = ", ".join(map(str, sorted(set(die))))
        raise line.error(f"no face shows {face}; expected one of {shown}")
    return face


def _repeated(die: Die) -> Face | None:
    return next((face for face in die if die.count(face) > 1), None)


def _why_unanswerable(die: Die, question: Question) -> str | None:
    top, front = question
    rights = {each.east for each in orientations(die) if (each.top, each.south) == question}
    if len(rights) > 1:
        return f"{top} on top and {front} in front fits this die in more than one way"
    if rights:
        return None
    if top == front:
        return f"{top} cannot be both on top and in front"
    return f"{top} and {front} are opposite faces"


def _on(die: Die, case: Quiz) -> Quiz:
    """The questions about the same faces, on a die with other numbers."""
    labels = {}
    for old, route in orientations(case.die).items():
        new = rolled(die, route)
        labels[old.top, old.south] = new.top, new.south
    return Quiz(die, [labels[question] for question in case.questions])


class _PrintsPosition(DiceTwo):
    def right(self, die: Die, turned: Die) -> int:
        return aoj.listed(die).index(turned.east) + 1


class _IgnoresOrder(DiceTwo):
    """Takes whichever of the two faces is listed first to be on top."""

    def right(self, die: Die, turned: Die) -> int:
        position = aoj.listed(die).index
        return turned.east if position(turned.top) < position(turned.south) else turned.west


class _FirstQuestionOnly(DiceTwo):
    def answer(self, case: Quiz) -> str:
        return super().answer(Quiz(case.die, case.questions[:1]))
