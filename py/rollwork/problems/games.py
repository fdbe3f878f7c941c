"""What the page and the command line can do with the `Game` of any board problem."""

from rollwork.problems.boards.hand import ROLL_PAD, chosen_roll
from rollwork.problems.boards.moves import count_rolls, name_of
from rollwork.problems.boards.nptel import MILTON_BRADLEY
from rollwork.problems.boards.route import attempt_trace, board_scene, route_trace
from rollwork.problems.boards.wave import search_trace

__all__ = [
    "MILTON_BRADLEY",
    "ROLL_PAD",
    "attempt_trace",
    "board_scene",
    "chosen_roll",
    "count_rolls",
    "name_of",
    "route_trace",
    "search_trace",
]
