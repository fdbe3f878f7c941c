"""ZOJ 1208, Roll the Die!"""

from collections.abc import Sequence

from rollwork.machines.die import standard_die
from rollwork.problems.controls import Action, Control, Field, Hand, Played, RefusedError
from rollwork.problems.dice import rolling
from rollwork.problems.dice.rolling import ROLL_PAD, why_impossible
from rollwork.problems.dice.zoj_1208.format import FORMAT
from rollwork.problems.dice.zoj_1208.model import MODEL, Walk
from rollwork.problems.judges import ZOJ, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.problems.table import FACE_LABELS
from rollwork.sentences import paragraph, tr, trc

FACES = range(1, 7)


def _controls(case: Walk) -> Sequence[Control]:
    top = Field(FACE_LABELS["top"], FACES, case.top)
    front = Field(FACE_LABELS["south"], FACES, case.front)
    return ROLL_PAD, Control("start", tr("Start with"), (top, front))


def _play(case: Walk, step: int, action: Action) -> Played[Walk]:
    if action.verb == "start":
        return Played(Walk(action.args[0], action.args[1], case.moves))
    if standard_die(case.top, case.front) is None:
        reason = why_impossible(case.top, case.front)
        raise RefusedError(paragraph(tr("This die cannot roll."), reason))
    return Played(case._replace(moves=rolling.with_roll(case.moves, step, action)))


PROBLEM = Problem(
    id="zoj-1208",
    listing=Listing(
        ZOJ,
        trc("title of ZOJ 1208", "Roll the Die!"),
        number="1208",
        seconds=2,
        in_addresses=["91827364707"],
    ),
    machine="dice",
    statement=Statement(
        tr(
            "A die rests on the cell (0, 0) of an endless floor; north is +y and east is +x. "
            "Opposite faces add up to 7, the front faces south, and with 1 on top and 2 in front, "
            "3 is on the right. Each move tips the die over a bottom edge onto the next cell: "
            "north brings the front to the top, and east brings the left face to the top."
        ),
        tr(
            "One case per line, until the input ends: the top face, the front face, and 1 to 35 "
            "moves from `N S E W`, all separated by spaces. Equal or opposite faces are **valid "
            "input** with an answer of their own."
        ),
        tr(
            "A fixed first and last line, and for each case a blank line and a report. Faces are "
            "printed 2 wide and coordinates 4 wide, straight after the `=`. No line ends in a "
            "space."
        ),
    ),
    examples=(
        Example(
            tr("Three walks and two impossible dice"),
            "1 2 W W W N\n1 2 N W W W\n1 6 S S S W W W W W\n3 3 N N S\n"
            "4 6 E W W S S S S E S S S S S S S E E S S S S S S E\n",
        ),
        Example(tr("Round a square: home, but not the same way up"), "1 2 N E S W\n"),
        Example(tr("Four equal rolls restore the faces"), "1 2 E E E E\n1 2 N N N N\n"),
    ),
    format=FORMAT,
    model=MODEL,
    hand=Hand(_controls, _play, blank=Walk(1, 2, "")),
)
