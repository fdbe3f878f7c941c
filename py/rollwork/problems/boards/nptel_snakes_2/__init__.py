"""NPTEL, Snakes and Ladders II."""

from rollwork.machines.board import Match
from rollwork.problems.boards import nptel
from rollwork.problems.boards.hand import editing_jumps, with_rolling
from rollwork.problems.boards.nptel_snakes_2.format import FORMAT
from rollwork.problems.boards.nptel_snakes_2.model import MODEL
from rollwork.problems.controls import Action, Played, RefusedError
from rollwork.problems.judges import NPTEL, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import tr, trc

_EDITING = editing_jumps(
    MODEL.game,
    lambda case: case.jumps,
    lambda case, jumps: case._replace(jumps=nptel.sorted_board(jumps)),
    blank=Match(1, (), ()),
)
_HAND = with_rolling(_EDITING, MODEL.last_square)


def _play(case: Match, step: int, action: Action) -> Played[Match]:
    """Neither line of this format can be empty."""
    played = _HAND.play(case, step, action)
    if not played.case.jumps:
        raise RefusedError(tr("Add a snake or ladder first: this input needs at least one."))
    if not played.case.rolls:
        added = tr("This input also needs at least one roll, so it was given a roll of 1.")
        return Played(played.case._replace(rolls=(1,)), added)
    return played


PROBLEM = Problem(
    id="nptel-snakes-2",
    listing=Listing(
        NPTEL,
        trc("title of NPTEL's second problem", "Snakes and Ladders II"),
        other_titles=["Snakes and Ladders", "Snakes and Ladders 2"],
    ),
    machine="boards",
    statement=Statement(
        tr(
            "The token starts **off the board, on 0**. Each roll moves it forward, and if it lands "
            "where a snake or ladder starts, it takes that one jump. Reaching 100 **or going "
            "beyond it** wins."
        ),
        tr("A line of `from:to` pairs, then a line of rolls, both separated by commas."),
        tr("`Yes` if the token ends on 100 or beyond, else `No`, with **no final newline**."),
    ),
    examples=(
        Example(tr("Past 100 still wins"), nptel.SAMPLE_BOARD + "6, 3, 4, 3, 5\n"),
        Example(tr("One short of the goal"), "3:51, 55:20, 26:93\n3, 4, 6, 6\n"),
        Example(
            tr("The Milton Bradley board"), nptel.MILTON_BRADLEY + "1, 6, 5, 6, 4, 6, 1, 6, 3, 4\n"
        ),
    ),
    format=FORMAT,
    model=MODEL,
    hand=_HAND._replace(play=_play),
    game=MODEL.game,
)
