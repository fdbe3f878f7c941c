"""Baekjoon 16928, Snakes and Ladders."""

from rollwork.machines.board import GOAL
from rollwork.problems.boards.fewest_rolls import FewestRolls
from rollwork.problems.boards.lines import FEW_OUTLINE, JUMP_OUTLINE, START, JumpLines, write_jumps
from rollwork.problems.boards.moves import count_ladders, count_snakes
from rollwork.problems.boards.two_lists import HAND, LADDERS, RULES, SNAKES, Board
from rollwork.problems.formats import Format, one_case
from rollwork.problems.judges import BAEKJOON
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.reading.outline import Outline
from rollwork.reading.reader import Reader
from rollwork.sentences import paragraph, tr, trc


def _read(reader: Reader) -> Board:
    line = reader.line(tr("the numbers of ladders and snakes"))
    ladders, snakes = line.numbers(LADDERS, SNAKES)
    both = tr("{first} and {second}", first=count_ladders(ladders), second=count_snakes(snakes))
    reader.require_rows(ladders + snakes, both, line)
    lines = JumpLines(reader, ends=(START + 1, GOAL - 1))
    board = Board(lines.read(ladders, "ladder"), lines.read(snakes, "snake"))
    if board.game().best_route() is None:
        message = tr("no rolls lead to 100, so the answer is -1; on the judge's boards some do")
        reader.note("out of reach", message, line.row)
    return board


MODEL = FewestRolls(Board.game, Board.places)
PROBLEM = Problem(
    id="boj-16928",
    judge=BAEKJOON,
    number="16928",
    title=trc("title of Baekjoon 16928", "Snakes and Ladders"),
    seconds=1,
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
    format=Format(
        one_case(_read),
        lambda case: f"{len(case.ladders)} {len(case.snakes)}\n{write_jumps(case.jumps)}",
        # Soon after the counts comes a pair with a square of two digits, unlike in any map.
        outline=Outline([f"{FEW_OUTLINE} {FEW_OUTLINE}", JUMP_OUTLINE, f"{JUMP_OUTLINE} +"]),
    ),
    model=MODEL,
    hand=HAND,
    game=Board.game,
    asks_fewest_rolls=True,
)
