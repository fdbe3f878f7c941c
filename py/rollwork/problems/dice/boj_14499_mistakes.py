"""Known mistakes in Baekjoon 14499.

Tipping the faces the wrong way is not among them: the die starts blank, so its mirror image
prints the same numbers.
"""

from collections.abc import Sequence

from rollwork.problems.dice.boj_14499 import CopyingDie, Rules
from rollwork.problems.legacy import Mistake


def mistakes() -> Sequence[Mistake]:
    return [
        Mistake(
            "x-as-column",
            "x is read as the column and y as the row.",
            "This is not a graph. Which of N and M is the limit on x?",
            CopyingDie(Rules(x_is_row=False)),
        ),
        Mistake(
            "cell-not-cleared",
            "A cell is not cleared after it gives its number to the die.",
            "What should the die find if it comes back to the same cell?",
            CopyingDie(Rules(clears_cell=False)),
        ),
        Mistake(
            "cell-not-written",
            "A cell that holds 0 does not take the number on the bottom face.",
            "Numbers go both ways between the die and the map.",
            CopyingDie(Rules(writes_cell=False)),
        ),
        Mistake(
            "face-cleared",
            "The bottom face is cleared after it gives its number to a cell.",
            "The two kinds of copying are not quite alike. Which one leaves a 0 behind?",
            CopyingDie(Rules(keeps_face=False)),
        ),
        Mistake(
            "skipped-prints",
            "A command that would leave the map prints a line.",
            "Need the output have as many lines as there are commands?",
            CopyingDie(Rules(prints_skipped=True)),
        ),
        Mistake(
            "skipped-tips",
            "A command that would leave the map still turns the die's faces.",
            "What has already changed by the time you check the edge?",
            CopyingDie(Rules(tips_skipped=True)),
        ),
        Mistake(
            "east-west",
            "East and west are swapped.",
            "Which way does command 1 go, and what does that do to the column?",
            CopyingDie(Rules(commands="WENS")),
        ),
        Mistake(
            "north-south",
            "North and south are swapped.",
            "The first row of the map is its north edge. What does going north do to the row?",
            CopyingDie(Rules(commands="EWSN")),
        ),
        Mistake(
            "command-order",
            "The commands 1 to 4 are taken for the wrong directions.",
            "Check your table of directions against the statement, one number at a time.",
            *(CopyingDie(Rules(commands=order)) for order in ("NESW", "ESWN", "NSEW", "NSWE")),
        ),
        Mistake(
            "bottom-printed",
            "The bottom face is printed instead of the top.",
            "Can a number that was just picked up from the map be seen from above?",
            CopyingDie(Rules(prints_top=False)),
        ),
    ]
