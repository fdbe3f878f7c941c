"""Baekjoon 23288, Rolling a Die 2."""

from collections.abc import Sequence

from rollwork.problems.controls import Action, Button, Control, Hand, Played, RefusedError
from rollwork.problems.dice import maps
from rollwork.problems.dice.boj_23288.format import FORMAT, MOST_READ, VALUES
from rollwork.problems.dice.boj_23288.model import MODEL, Journey
from rollwork.problems.dice.rolling import MOVE
from rollwork.problems.judges import BAEKJOON, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import tr, trc


def _controls(case: Journey) -> Sequence[Control]:
    hint = tr("The die steers itself.")
    onward = Control("move", MOVE.label, (), [Button(tr("Roll on"))], hint, effect="move")
    return onward, maps.number_control(case.grid, VALUES)


def _play(case: Journey, step: int, action: Action) -> Played[Journey]:
    if action.verb == "set":
        return Played(Journey(maps.with_number(case.grid, *action.args), case.moves))
    if step >= MOST_READ:
        raise RefusedError(tr("The die can make at most {most:,} moves.", most=MOST_READ))
    return Played(Journey(case.grid, step + 1))


PROBLEM = Problem(
    id="boj-23288",
    listing=Listing(
        BAEKJOON,
        trc("title of Baekjoon 23288", "Rolling a Die 2"),
        number="23288",
        seconds=2,
        other_titles=["주사위 굴리기 2"],
    ),
    machine="dice",
    statement=Statement(
        tr(
            "A die stands in the north-west corner of a map, heading east, with **1 on top, 2 to "
            "the north and 3 to the east**; opposite faces add up to 7. In each move it rolls one "
            "cell ahead, after **reversing its heading for good** if that cell is off the map. It "
            "scores the number B that it lands on, times the size of the region of Bs joined to "
            "that cell edge to edge. Then its heading turns a quarter clockwise if the bottom face"
            " is greater than B, and anticlockwise if it is less."
        ),
        tr(
            "`N M K`: N rows and M columns, each from 2 to 20, and K moves, from 1 to 1,000. Then "
            "N rows of M numbers from 1 to 9, north first."
        ),
        tr("One number: the total score."),
    ),
    examples=(
        Example(
            tr("Regions large and small"), "4 5 12\n2 3 7 7 4\n5 2 2 7 4\n5 5 1 7 7\n3 5 1 1 8\n"
        ),
        Example(tr("Equal numbers go straight on, and the edge reverses"), "2 3 5\n1 3 1\n9 9 9\n"),
        Example(tr("Corners do not join a region"), "3 3 4\n1 2 1\n2 1 2\n1 2 1\n"),
    ),
    format=FORMAT,
    model=MODEL,
    hand=Hand(_controls, _play, blank=Journey([[1] * 4] * 4, 0)),
)
