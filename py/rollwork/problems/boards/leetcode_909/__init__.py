"""LeetCode 909, Snakes and Ladders."""

from rollwork.machines.board import as_jumps
from rollwork.problems.boards.hand import editing_jumps
from rollwork.problems.boards.leetcode_909.format import FORMAT
from rollwork.problems.boards.leetcode_909.model import MODEL, Matrix
from rollwork.problems.judges import LEETCODE, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import tr, trc

PROBLEM = Problem(
    id="leetcode-909",
    listing=Listing(
        LEETCODE,
        trc("title of LeetCode 909", "Snakes and Ladders"),
        number="909",
        other_titles=["蛇梯棋"],
        in_addresses=["problems/snakes-and-ladders"],
    ),
    machine="boards",
    statement=Statement(
        tr(
            "The squares of an n × n board are numbered from 1 at the bottom left, and each row "
            "runs the opposite way to the one below it. The token starts on 1. In each move you "
            "choose a square 1 to 6 further on, up to n². If a snake or ladder starts there, the "
            "token must take it, but **only one jump per move**: it rests at the end even if "
            "another starts there. Jumps may share an end, and none starts on 1 or n²."
        ),
        tr(
            "A JSON matrix with n from 2 to 20, **top row first**. `-1` is a plain square, and any "
            "other number is where that square's jump leads."
        ),
        tr(
            "The fewest moves that reach n², or `-1`. A solution is a class `Solution` whose "
            "method `snakesAndLadders(self, board)` returns that number."
        ),
    ),
    examples=(
        Example(
            tr("The best route goes down a snake"),
            "[[-1,-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1,-1],"
            "[-1,20,-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1,-1,49],[-1,-1,-1,-1,-1,-1,-1],"
            "[-1,-1,25,-1,-1,-1,-1]]\n",
        ),
        Example(
            tr("One jump per move"),
            "[[-1,-1,-1,-1,-1],[-1,25,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],"
            "[-1,-1,19,-1,-1]]\n",
        ),
        Example(tr("No way through"), "[[-1,3,2,1],[1,2,3,4],[-1,-1,-1,-1],[-1,-1,8,-1]]\n"),
    ),
    format=FORMAT,
    model=MODEL,
    hand=editing_jumps(
        Matrix.game,
        lambda case: as_jumps(case.jumps.items()),
        lambda case, jumps: Matrix(case.side, dict(sorted(jumps))),
        Matrix(6, {}),
        "restart",
    ),
    game=Matrix.game,
    asks_fewest_rolls=True,
)
