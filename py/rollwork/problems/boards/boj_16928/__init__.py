"""Baekjoon 16928, Snakes and Ladders."""

from rollwork.problems.boards.boj_16928.format import FORMAT
from rollwork.problems.boards.fewest_rolls import FewestRolls
from rollwork.problems.boards.two_lists import HAND, RULES, Board
from rollwork.problems.judges import BAEKJOON, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import paragraph, tr, trc

MODEL = FewestRolls(Board.game, Board.places)
PROBLEM = Problem(
    id="boj-16928",
    listing=Listing(
        BAEKJOON,
        trc("title of Baekjoon 16928", "Snakes and Ladders"),
        number="16928",
        seconds=1,
        other_titles=["뱀과 사다리 게임"],
    ),
    machine="boards",
    statement=Statement(
        paragraph(
            RULES,
            tr(
                "No jump touches 1 or 100, no square belongs to two jumps, and 100 can always be "
                "reached."
            ),
        ),
        tr("`N M`, each from 1 to 15. Then N ladders and M snakes, one to a line as `from to`."),
        tr("One number: the fewest rolls that reach 100."),
    ),
    examples=(
        Example(tr("The best route goes down a snake"), "2 1\n2 60\n31 98\n65 30\n"),
        Example(tr("A snake cannot be declined"), "1 1\n2 88\n94 3\n"),
        Example(
            tr("The first ladder is not the best"),
            "4 3\n3 24\n12 57\n36 48\n66 91\n30 9\n63 41\n97 78\n",
        ),
    ),
    format=FORMAT,
    model=MODEL,
    hand=HAND,
    game=Board.game,
    asks_fewest_rolls=True,
)
