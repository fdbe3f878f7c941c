"""How the input of The Quickest Way Up is read and written."""

from rollwork.machines.board import GOAL
from rollwork.problems.boards.lines import FEW_OUTLINE, JUMP_OUTLINE, START, JumpLines, write_jumps
from rollwork.problems.boards.moves import count_ladders, count_snakes
from rollwork.problems.boards.two_lists import LADDERS, MOST_OF_A_KIND, SNAKES, Board
from rollwork.problems.formats import Format
from rollwork.problems.layout import counted, numbers, table
from rollwork.reading.reader import CASE_COUNT, Reader

MOST_CASES = 10
# A few bytes make a case, and each costs a search of the whole board.
_CASES = CASE_COUNT._replace(most=1_000, limit=(1, MOST_CASES))


def _read(reader: Reader) -> Board:
    lines = JumpLines(reader, ends=(START, GOAL))
    ladders = lines.read(reader.count(LADDERS, count_ladders), "ladder")
    return Board(ladders, lines.read(reader.count(SNAKES, count_snakes), "snake"))


FORMAT = Format(
    lambda reader: reader.counted_cases(_read, _CASES),
    lambda case: "".join(f"{len(jumps)}\n{write_jumps(jumps)}" for jumps in case),
    counted(
        numbers("n", FEW_OUTLINE),
        table("ladders", ("n", MOST_OF_A_KIND), JUMP_OUTLINE),
        numbers("m", FEW_OUTLINE),
        table("snakes", ("m", MOST_OF_A_KIND), JUMP_OUTLINE),
    ),
)
