"""Known mistakes in ZOJ 1208."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import product
from operator import eq

from rollwork.machines.die import Die, Face, neighbour, standard_die
from rollwork.problems.dice.kit.roll_mistakes import move_skipped, one_roll_wrong, reversing
from rollwork.problems.dice.zoj_1208.model import CLOSING, MODEL, OPENING, Walk, WalkModel
from rollwork.problems.kit import UNKNOWN, Mistake
from rollwork.problems.mistakes import Misprinted, carrying_over, first_case_only
from rollwork.problems.models import Model
from rollwork.problems.trace import Trace
from rollwork.sentences import tr

_REPORT = re.compile(r"(Initial.*top = (.)  front = (.)\n.*\n.*:  )top =..  front =..")


def _swapped(faces: str, position: str) -> Model[Walk]:
    roll, advance = reversing(faces, Die.roll), reversing(position, neighbour)
    return replace(MODEL, roll=roll, advance=advance)


def _accepting(accepts: Callable[[Face, Face], bool]) -> Model[Walk]:
    """Rolls an impossible die. The faces that a program then ends with are anyone's guess."""

    def start(top: Face, front: Face) -> Die | None:
        made_up = Die(top, 7 - top, 7 - front, front, east=0, west=0)
        return made_up if accepts(top, front) else standard_die(top, front)

    def guessed(report: re.Match[str]) -> str:
        unknown = f"{report[1]}top ={UNKNOWN}  front ={UNKNOWN}"
        return unknown if accepts(int(report[2]), int(report[3])) else report[0]

    return Misprinted(replace(MODEL, start=start), lambda text: _REPORT.sub(guessed, text))


@dataclass(frozen=True)
class _Echoing(WalkModel):
    """Lists every move, but makes only some."""

    first: int = 0
    stop: int | None = None

    def answer(self, case: Walk) -> str:
        report = super().answer(self._made(case))
        return re.sub("Moves:.*", " ".join(["Moves:", *case.moves]), report)

    def trace(self, case: Walk) -> Trace:
        return super().trace(self._made(case))

    def _made(self, case: Walk) -> Walk:
        return case._replace(moves=case.moves[self.first : self.stop])


def _from_the_last_cell(last: Walk, case: Walk) -> Walk:
    moves = last.moves if standard_die(last.top, last.front) else ""
    return case._replace(origin=reduce(neighbour, moves, last.origin))


def _in_widths(face: str, coordinate: str) -> Model[Walk]:
    def field(found: re.Match[str]) -> str:
        return found[1] + (coordinate if found[1][0] in "xy" else face) % int(found[2])

    return Misprinted(MODEL, lambda text: re.sub(r"(. =) *(-?\d+)", field, text))


def _without(pattern: str) -> Model[Walk]:
    return Misprinted(MODEL, lambda text: re.sub(pattern, "", text))


_WIDTHS = set(product(("%2d", "%d", " %2d"), ("%4d", "%d", " %d", "%3d", " %4d")))

MISTAKES = [
    Mistake(
        "mirror-image",
        tr("Your die is a mirror image: east and west are swapped."),
        tr("With 1 on top and 2 in front, which face is on the right? Which comes up going east?"),
        _swapped(faces="EW", position=""),
        _swapped(faces="EW", position="EW"),
    ),
    Mistake(
        "north-south",
        tr("North and south are swapped."),
        tr("The front faces south. Tip a real die away from you: which face comes up?"),
        _swapped(faces="NS", position=""),
        _swapped(faces="NS", position="NS"),
    ),
    *one_roll_wrong(lambda roll: replace(MODEL, roll=roll)),
    move_skipped(
        MODEL,
        lambda case, kept: case._replace(moves=case.moves[kept]),
        _Echoing(first=1),
        _Echoing(stop=-1),
    ),
    Mistake(
        "sign-of-y",
        tr("The sign of y is reversed."),
        tr("Rows of an array grow downwards, but this floor is a graph: look at what N does to y."),
        _swapped(faces="", position="NS"),
    ),
    Mistake(
        "opposite-faces",
        tr("A die with opposite faces on top and in front is not refused."),
        tr("Two different faces can still fail to share an edge."),
        _accepting(lambda top, front: top + front == 7),
    ),
    Mistake(
        "equal-faces",
        tr("A die with equal faces on top and in front is not refused."),
        tr("Opposite faces are not the only pair that no die can show."),
        _accepting(eq),
    ),
    Mistake(
        "nothing-refused",
        tr("Impossible dice are not refused, whether their faces are equal or opposite."),
        tr("Before rolling, ask whether the two faces can share an edge."),
        _accepting(lambda top, front: front in (top, 7 - top)),
    ),
    Mistake(
        "position-carried",
        tr("The position is carried over from one line to the next."),
        tr("Every line is a case of its own. Where do x and y get their first values?"),
        carrying_over(MODEL, _from_the_last_cell),
    ),
    Mistake(
        "first-line-only",
        tr("Only the first line of the input is read."),
        tr("Nothing says how many cases there are: they go on until the input ends."),
        first_case_only(MODEL),
    ),
    Mistake(
        "field-widths",
        tr("The numbers are printed with the wrong field widths."),
        tr("Count the columns from each = to the end of its number, for faces and coordinates."),
        *(_in_widths(*widths) for widths in sorted(_WIDTHS - {("%2d", "%4d")})),
    ),
    Mistake(
        "no-first-line",
        tr("The first line of the output is missing."),
        tr("Something is printed once, before any case."),
        _without(OPENING),
    ),
    Mistake(
        "no-last-line",
        tr("The last line of the output is missing."),
        tr("Something is printed once, after all cases."),
        _without(CLOSING),
    ),
    Mistake(
        "no-frame",
        tr("The first and the last line of the output are both missing."),
        tr("The cases are framed by two fixed lines."),
        _without(f"{OPENING}|{CLOSING}"),
    ),
    Mistake(
        "no-blank-line",
        tr("The blank line before a case is missing."),
        tr("Look at what comes before each report, for valid and invalid dice alike."),
        *(_without(f"\n(?={word})") for word in ("In", "Invalid", "Initial")),
    ),
]
