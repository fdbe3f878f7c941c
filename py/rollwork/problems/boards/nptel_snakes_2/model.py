"""The rules of NPTEL II."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rollwork.machines.board import GOAL, Game, Match, Roll, Square
from rollwork.problems.boards.moves import SQUARE, count_rolls, describe_move, move_event
from rollwork.problems.models import SteppingModel
from rollwork.problems.scenes import BoardScene
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.source import Place
from rollwork.sentences import paragraph, tr

_WON = Name("won", tr("Won"))


class State(NamedTuple):
    game: Game
    square: Square


@dataclass(frozen=True)
class Race(SteppingModel[Match, State, Roll]):
    game: Callable[[Match], Game] = lambda case: Game(dict(case.jumps), 0, GOAL, "overshoot")
    wins: Callable[[Square], bool] = lambda square: square >= GOAL

    def first_state(self, case: Match) -> State:
        game = self.game(case)
        return State(game, game.start)

    def commands_in(self, case: Match) -> Sequence[Roll]:
        return case.rolls

    def step(self, state: State, command: Roll) -> State:
        return State(state.game, state.game.move(state.square, command).end)

    def last_square(self, case: Match) -> Square:
        *_, last = self.states(case)
        return last.square

    def answer(self, case: Match) -> str:
        return "Yes" if self.wins(self.last_square(case)) else "No"

    def trace(self, case: Match) -> Trace:
        game = self.game(case)
        moves = game.play(case.rolls)

        def at(step: int) -> Step:
            move = moves[step - 1] if step else None
            square = move.end if move else game.start
            won = self.wins(square)
            scene = BoardScene(
                case.jumps, 10, [(0, square)], move=move, won=won, starts_off_board=True
            )
            event = move_event(move) | {_WON: "Yes" if won else "No"}
            if not move:
                rolls = count_rolls(len(moves))
                caption = (
                    tr("The token starts on {square}: {rolls} to go.", square=square, rolls=rolls)
                    if square
                    else tr("The token starts off the board, on 0: {rolls} to go.", rolls=rolls)
                )
                return Step(scene, caption, event, {SQUARE: square})
            caption = describe_move(move, game, won=won)
            if step == len(moves) and not won:
                caption = paragraph(caption, tr("The rolls are used up without a win."))
            place = Place(0, 2 * len(case.jumps) + step - 1)
            return Step(scene, caption, event, {SQUARE: square}, place)

        return Trace(len(moves), at)


MODEL = Race()
