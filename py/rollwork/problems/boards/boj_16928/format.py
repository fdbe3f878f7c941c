"""How the input of Baekjoon 16928 is read and written."""

from rollwork.machines.board import GOAL
from rollwork.problems.boards.lines import FEW_OUTLINE, JUMP_OUTLINE, START, JumpLines, write_jumps
from rollwork.problems.boards.moves import count_ladders, count_snakes
from rollwork.problems.boards.two_lists import LADDERS, MOST_OF_A_KIND, SNAKES, Board
from rollwork.problems.formats import Format, one_case
from rollwork.problems.layout import numbers, once, table
from rollwork.reading.reader import Reader
from rollwork.sentences import tr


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


FORMAT = Format(
    one_case(_read),
    lambda case: f"{len(case.ladders)} {len(case.snakes)}\n{write_jumps(case.jumps)}",
    # Soon after the counts comes a pair with a square of two digits, unlike in any map.
    once(
        numbers("n m", f"{FEW_OUTLINE} {FEW_OUTLINE}"),
        table("ladders", ("n", MOST_OF_A_KIND), JUMP_OUTLINE),
        table("snakes", ("m", MOST_OF_A_KIND), JUMP_OUTLINE),
    ),
)
