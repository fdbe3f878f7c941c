"""The model of the problems that ask for the fewest rolls."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rollwork.machines.board import Game, Move, Square
from rollwork.problems.boards.route import route_trace
from rollwork.problems.models import Case, Model
from rollwork.problems.trace import Trace
from rollwork.reading.source import Place


@dataclass(frozen=True)
class FewestRolls(Model[Case]):
    game: Callable[[Case], Game]
    places: Callable[[Case], Mapping[Square, Place]]
    """Where the jump from each square is written."""
    search: Callable[[Game], list[Move] | None] = Game.best_route

    def answer(self, case: Case) -> str:
        route = self.search(self.game(case))
        return f"{-1 if route is None else len(route)}\n"

    def trace(self, case: Case) -> Trace:
        game = self.game(case)
        return route_trace(game, self.search(game), self.places(case))
