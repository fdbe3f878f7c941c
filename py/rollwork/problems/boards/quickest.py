"""What the problems that ask for the fewest rolls have in common."""

from abc import abstractmethod
from collections.abc import Mapping

from rollwork.machines.board import Game, Square
from rollwork.problems.boards.route import route_trace
from rollwork.problems.boards.searches import Search
from rollwork.problems.legacy import Case, Problem, Trace
from rollwork.reading.source import Place


class QuickestProblem(Problem[Case]):
    machine = "Boards"

    def __init__(self, search: Search = Game.best_route) -> None:
        self._search = search

    @abstractmethod
    def game(self, case: Case) -> Game: ...

    @abstractmethod
    def places(self, case: Case) -> Mapping[Square, Place]:
        """Where the jump from each square is written."""

    def answer(self, case: Case) -> str:
        route = self._search(self.game(case))
        return f"{-1 if route is None else len(route)}\n"

    def trace(self, case: Case) -> Trace:
        game = self.game(case)
        return route_trace(game, self._search(game), self.places(case))
