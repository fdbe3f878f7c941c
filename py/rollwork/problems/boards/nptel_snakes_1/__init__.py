"""NPTEL, Snakes and Ladders I."""

from rollwork.machines.board import Game
from rollwork.problems.boards import nptel
from rollwork.problems.boards.hand import editing_jumps
from rollwork.problems.boards.nptel_snakes_1.format import FORMAT
from rollwork.problems.boards.nptel_snakes_1.model import MODEL, Pairs
from rollwork.problems.judges import NPTEL, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import tr, trc


def _game(case: Pairs) -> Game:
    return Game(dict(case))


PROBLEM = Problem[Pairs](
    id="nptel-snakes-1",
    listing=Listing(
        NPTEL,
        trc("title of NPTEL's first problem", "Snakes and Ladders I"),
        other_titles=["Snakes and Ladders", "Snakes and Ladders 1"],
    ),
    machine="boards",
    statement=Statement(
        tr(
            "A board is a list of jumps. One that leads to a lower square is a snake, and one that "
            "leads to a higher square is a ladder. Count both kinds."
        ),
        tr("One line of `from:to` pairs, separated by commas."),
        tr("The number of snakes, a space and the number of ladders, with **no final newline**."),
    ),
    examples=(
        Example(tr("Four snakes and six ladders"), nptel.SAMPLE_BOARD),
        Example(tr("Squares are numbers, not text"), "9:31, 16:6, 80:100, 8:12\n"),
        Example(tr("The Milton Bradley board"), nptel.MILTON_BRADLEY),
    ),
    format=FORMAT,
    model=MODEL,
    hand=editing_jumps(_game, lambda case: case, lambda _, jumps: nptel.sorted_board(jumps), ()),
    game=_game,
)
