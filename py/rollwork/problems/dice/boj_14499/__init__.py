"""Baekjoon 14499, Rolling a Die."""

from rollwork.problems.controls import Action, Hand, Played, RefusedError
from rollwork.problems.dice import maps
from rollwork.problems.dice.boj_14499.format import FORMAT, VALUES
from rollwork.problems.dice.boj_14499.model import MODEL, Trip
from rollwork.problems.dice.rolling import ROLL_PAD, with_roll
from rollwork.problems.judges import BAEKJOON, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import tr, trc


def _play(case: Trip, step: int, action: Action) -> Played[Trip]:
    if action.verb == "roll":
        return Played(case._replace(moves=with_roll(case.moves, step, action)))
    row, column, number = action.args
    if number and (row, column) == (case.row, case.column):
        raise RefusedError(tr("The die starts on that cell, so it must hold 0."))
    return Played(case._replace(grid=maps.with_number(case.grid, row, column, number)))


PROBLEM = Problem(
    id="boj-14499",
    listing=Listing(
        BAEKJOON,
        trc("title of Baekjoon 14499", "Rolling a Die"),
        number="14499",
        seconds=2,
        other_titles=["주사위 굴리기"],
    ),
    machine="dice",
    statement=Statement(
        tr(
            "A die with 0 on every face stands on a map of numbers. Each command tips it onto the "
            "next cell; one that would leave the map is **skipped, and prints nothing**. If the "
            "cell that the die lands on holds 0, the bottom face is copied to the cell. Otherwise "
            "the cell's number is copied to the bottom face, and the cell becomes 0."
        ),
        tr(
            "`N M x y K`: N rows and M columns, each from 1 to 20; the start, on **row x and "
            "column y**, counted from 0; and K, from 1 to 1,000. Then N rows of M numbers from 0 "
            "to 9, north first, with 0 at the start. Then a line of K commands: `1` east, `2` "
            "west, `3` north, `4` south."
        ),
        tr("After each roll, a line with the number on top. There may be no lines at all."),
    ),
    examples=(
        Example(
            tr("Numbers picked up and put down"),
            "3 4 1 0 12\n2 0 7 0\n0 5 8 3\n6 0 0 9\n1 1 1 1 4 2 2 3 3 2 4 1\n",
        ),
        Example(
            tr("x is the row, and y the column"), "3 3 0 2 6\n1 2 0\n3 4 5\n6 7 8\n2 2 4 4 1 1\n"
        ),
        Example(
            tr("A number travels, and leaves a copy"), "1 6 0 0 9\n0 7 0 0 0 0\n1 1 1 1 1 2 2 2 2\n"
        ),
    ),
    format=FORMAT,
    model=MODEL,
    hand=Hand(
        lambda case: (ROLL_PAD, maps.number_control(case.grid, VALUES)),
        _play,
        blank=Trip([[0] * 4] * 4, 0, 0, ""),
    ),
)
