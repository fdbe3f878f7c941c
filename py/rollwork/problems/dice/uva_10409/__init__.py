"""UVa 10409, Die Game."""

from rollwork.problems.controls import Hand, Played
from rollwork.problems.dice.rolling import ROLL_PAD, with_roll
from rollwork.problems.dice.top_face import RULES, Rolls
from rollwork.problems.dice.uva_10409.format import FORMAT
from rollwork.problems.dice.uva_10409.model import MODEL, START
from rollwork.problems.judges import AOJ, UVA, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import paragraph, tr, trc

PROBLEM = Problem(
    id="uva-10409",
    listing=Listing(
        UVA, trc("title of UVa 10409", "Die Game"), number="10409", in_addresses=["problem=1350"]
    ),
    twins=[Listing(AOJ, trc("title of UVa 10409", "Die Game"), number="1210")],
    machine="dice",
    statement=Statement(
        paragraph(
            tr(
                "Every game starts afresh, with **1 on top, 2 to the north and 3 to the west**. "
                "Opposite faces add up to 7."
            ),
            RULES,
        ),
        tr(
            "Games, until a line `0`. Each has n, from 1 to 1,024, and then n lines of `north`, "
            "`east`, `south` or `west`."
        ),
        tr("For each game, a line with the face that ends on top."),
    ),
    examples=(
        Example(
            tr("The same rolls in another order"),
            "3\neast\nnorth\nnorth\n3\nnorth\nnorth\neast\n3\nnorth\neast\nnorth\n0\n",
        ),
        Example(tr("Every game starts afresh"), "1\nwest\n1\nwest\n2\nwest\nwest\n0\n"),
        Example(
            tr("Round a square: home, but not the same way up"), "4\nnorth\neast\nsouth\nwest\n0\n"
        ),
    ),
    format=FORMAT,
    model=MODEL,
    hand=Hand(
        lambda case: [ROLL_PAD],
        lambda case, step, action: Played(Rolls(START, with_roll(case.moves, step, action))),
        blank=Rolls(START, ""),
    ),
)
