"""Baekjoon 16928, Snakes and Ladders."""

from random import Random

from rollwork.problems.boards.lines import GOAL, START, JumpLines, write_jumps
from rollwork.problems.boards.two_lists import LADDERS, RULES, SNAKES, Board, TwoListsProblem
from rollwork.problems.legacy import Example, Statement
from rollwork.reading.errors import counted
from rollwork.reading.reader import Reader


class FewestRolls(TwoListsProblem):
    id = "boj-16928"
    judge = "Baekjoon 16928"
    title = "Snakes and Ladders"
    # Soon after the counts comes a pair with a square of two digits, which no map of numbers has.
    telltale = r"\A\S+(?:[ \t]+\S+){1,2}\n(?:.*\n)?(?=.*\d\d)\d+[ \t]+\d+(?:\n|\Z)"
    rows_between_lists = 0
    statement = Statement(
        rules=RULES + " No jump touches 1 or 100, no square belongs to two jumps, and 100 can "
        "always be reached.",
        input="`N M`, each from 1 to 15. Then N ladders and M snakes, one to a line as `from to`.",
        output="One number: the fewest rolls that reach 100.",
    )
    examples = (
        Example("The best route goes down a snake", "2 1\n2 60\n31 98\n65 30\n"),
        Example("A snake cannot be declined", "1 1\n2 88\n94 3\n"),
        Example(
            "The first ladder is not the best",
            "4 3\n3 24\n12 57\n36 48\n66 91\n30 9\n63 41\n97 78\n",
        ),
    )
    starter = (
        "n, m = map(int, input().split())\n"
        "ladders = [tuple(map(int, input().split())) for _ in range(n)]\n"
        "snakes = [tuple(map(int, input().split())) for _ in range(m)]\n"
    )

    def read_case(self, reader: Reader) -> Board:
        line = reader.line("the numbers of ladders and snakes")
        ladders, snakes = line.numbers(LADDERS, SNAKES)
        announced = f"{counted(ladders, 'ladder')} and {counted(snakes, 'snake')}"
        reader.require_rows(ladders + snakes, announced, line)
        lines = JumpLines(reader, ends=(START + 1, GOAL - 1))
        board = Board(lines.read(ladders, "ladder"), lines.read(snakes, "snake"))
        if not self._can_be_finished(board):
            message = "no rolls lead to 100, so the answer is -1; on the judge's boards some do"
            reader.note("out of reach", message, line.row)
        return board

    def _can_be_finished(self, case: Board) -> bool:
        return self.game(case).best_route() is not None

    def write_case(self, case: Board) -> str:
        return f"{len(case.ladders)} {len(case.snakes)}\n{write_jumps(case.jumps)}"

    def random_case(self, rng: Random, size: float) -> Board:
        while True:
            if self._can_be_finished(board := super().random_case(rng, size)):
                return board
