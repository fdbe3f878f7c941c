"""HackerRank, Snakes and Ladders: The Quickest Way Up."""

from rollwork.problems.boards.fewest_rolls import FewestRolls
from rollwork.problems.boards.hackerrank_quickest_way_up.format import FORMAT
from rollwork.problems.boards.two_lists import HAND, RULES, Board
from rollwork.problems.judges import HACKERRANK, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import paragraph, tr, trc

MODEL = FewestRolls(Board.game, lambda case: case.places(rows_between_lists=1))
PROBLEM = Problem(
    id="hackerrank-quickest-way-up",
    listing=Listing(
        HACKERRANK,
        trc("title of HackerRank's problem", "The Quickest Way Up"),
        other_titles=["Snakes and Ladders: The Quickest Way Up"],
        in_addresses=["the-quickest-way-up"],
    ),
    machine="boards",
    statement=Statement(
        paragraph(
            RULES,
            tr(
                "No square belongs to two jumps. A ladder may end on 100 and a snake on 1, but "
                "no jump starts on either. **100 may be out of reach.**"
            ),
        ),
        tr(
            "The number of cases, from 1 to 10. Each case has the number of ladders, from 1 to 15, "
            "and a line `from to` for each; then the number of snakes and their lines, likewise."
        ),
        tr(
            "For each case a line with the fewest rolls that reach 100, or `-1`. A solution may "
            "print it, or write it to the file named by the environment variable `OUTPUT_PATH`."
        ),
    ),
    examples=(
        Example(
            tr("Down a snake, then a ladder to 100"),
            "2\n2\n2 60\n31 98\n1\n65 30\n2\n5 43\n52 100\n2\n49 11\n87 24\n",
        ),
        Example(
            tr("Six snakes in a row cannot be passed"),
            "1\n1\n4 38\n6\n71 50\n72 33\n73 54\n74 25\n75 56\n76 17\n",
        ),
    ),
    format=FORMAT,
    model=MODEL,
    hand=HAND,
    game=Board.game,
    asks_fewest_rolls=True,
)
