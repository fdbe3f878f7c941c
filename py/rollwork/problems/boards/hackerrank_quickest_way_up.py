"""HackerRank, Snakes and Ladders: The Quickest Way Up."""

from collections.abc import Iterator, Sequence
from random import Random

from rollwork.machines.board import Jump
from rollwork.problems.boards.lines import GOAL, START, JumpLines, write_jumps
from rollwork.problems.boards.two_lists import (
    LADDERS,
    RULES,
    SNAKES,
    Board,
    TwoListsProblem,
    board_of,
    wall,
)
from rollwork.problems.legacy import Example, Harness, Statement
from rollwork.reading.reader import Number, Reader

_MOST_CASES = 10
# A few bytes make a case, and each costs a search of the whole board.
_CASES = Number("the number of cases", least=1, most=1_000, limit=(1, _MOST_CASES))


class QuickestWayUp(TwoListsProblem):
    id = "hackerrank-quickest-way-up"
    judge = "HackerRank"
    title = "The Quickest Way Up"
    harness = Harness(output_variable="OUTPUT_PATH")
    most_cases = _MOST_CASES
    full_size_tests = 5
    rows_between_lists = 1
    statement = Statement(
        rules=RULES + " No square belongs to two jumps. A ladder may end on 100, but nothing else "
        "touches 1 or 100. **100 may be out of reach.**",
        input="The number of cases, from 1 to 10. Each case has the number of ladders, from 1 to "
        "15, and a line `from to` for each; then the number of snakes and their lines, likewise.",
        output="For each case a line with the fewest rolls that reach 100, or `-1`. A solution "
        "may print it, or write it to the file named by the environment variable `OUTPUT_PATH`.",
    )
    examples = (
        Example(
            "Down a snake, then a ladder to 100",
            "2\n2\n2 60\n31 98\n1\n65 30\n2\n5 43\n52 100\n2\n49 11\n87 24\n",
        ),
        Example(
            "Six snakes in a row cannot be passed",
            "1\n1\n4 38\n6\n71 50\n72 33\n73 54\n74 25\n75 56\n76 17\n",
        ),
    )
    starter = (
        "import os\n\n"
        'with open(os.environ["OUTPUT_PATH"], "w") as output:\n'
        "    for _ in range(int(input())):\n"
        "        ladders = [tuple(map(int, input().split())) for _ in range(int(input()))]\n"
        "        snakes = [tuple(map(int, input().split())) for _ in range(int(input()))]\n"
    )

    def read(self, reader: Reader) -> Sequence[Board]:
        return [reader.case(self.read_case) for _ in range(reader.count(_CASES, "case"))]

    def read_case(self, reader: Reader) -> Board:
        lines = JumpLines(reader, ends=(START + 1, GOAL))
        ladders = lines.read(reader.count(LADDERS, "ladder"), "ladder")
        return Board(ladders, lines.read(reader.count(SNAKES, "snake"), "snake"))

    def write(self, cases: Sequence[Board]) -> str:
        return f"{len(cases)}\n{super().write(cases)}"

    def write_case(self, case: Board) -> str:
        return "".join(f"{len(listed)}\n{write_jumps(listed)}" for listed in case)

    def edge_cases(self) -> Iterator[Sequence[Board]]:
        yield from super().edge_cases()
        to_the_goal, closed = board_of([(2, GOAL), (4, 3)]), board_of([(2, 3), *wall(94, 6)])
        yield [to_the_goal]
        yield [board_of([(99, GOAL), (3, 2)])]
        yield [closed]
        yield [board_of([(20, GOAL), *wall(11, 6)])]
        # Whatever is left over from one case changes the answer to the next.
        yield [to_the_goal, board_of([(5, 6), (8, 7)])]
        yield [closed, board_of([(5, 6), (8, 7)])]

    def random_case(self, rng: Random, size: float) -> Board:
        board = super().random_case(rng, size)
        if rng.random() < 0.2:
            *others, last = board.ladders
            return Board([*others, Jump(last.start, GOAL)], board.snakes)
        return board
