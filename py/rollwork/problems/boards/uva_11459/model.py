"""The rules of UVa 11459."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rollwork.machines.board import GOAL, Game, Match, Move, Roll, Square
from rollwork.problems.boards.lines import START
from rollwork.problems.boards.moves import SQUARE, count_rolls, describe_move, move_event
from rollwork.problems.boards.uva_11459 import fast
from rollwork.problems.models import SteppingModel
from rollwork.problems.scenes import BoardScene
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.source import Place
from rollwork.sentences import Sentence, paragraph, tr, trn

_MOST_TOKENS = 8
_PLAYER, _SQUARES = Name("player", tr("Player")), Name("squares", tr("Squares"))


class State(NamedTuple):
    game: Game
    squares: Mapping[int, Square]
    mover: int = 1
    is_over: bool = False


def game_of(case: Match) -> Game:
    return Game(dict(case.jumps), START, GOAL, "overshoot")


def _stopping_on_the_goal(game: Game, square: Square, roll: Roll) -> Move:
    return game.move(square, min(roll, game.goal - square))._replace(roll=roll)


@dataclass(frozen=True)
class TakingTurns(SteppingModel[Match, State, Roll]):
    start: Square = START
    move: Callable[[Game, Square, Roll], Move] = _stopping_on_the_goal
    ends_game: Callable[[Move], bool] = lambda move: move.end >= GOAL

    def first_state(self, case: Match) -> State:
        return State(game_of(case), dict.fromkeys(range(1, case.players + 1), self.start))

    def commands_in(self, case: Match) -> Sequence[Roll]:
        return case.rolls

    def step(self, state: State, command: Roll) -> State:
        game, squares, mover, is_over = state
        if is_over:
            return state
        move = self.move(game, squares[mover], command)
        after = {**squares, mover: move.end}
        return State(game, after, mover % len(squares) + 1, self.ends_game(move))

    def play(self, case: Match) -> fast.Positions:
        """As `states`, but fit for a million players."""
        return fast.play(fast.hashable(case), self.start, self.move, self.ends_game)

    def answer(self, case: Match) -> str:
        return fast.write_positions(self.play(case).in_order())

    def trace(self, case: Match) -> Trace:
        game, last = game_of(case), self.play(case)

        def at(step: int) -> Step:
            squares, left = last.after(step), len(case.rolls) - step
            mover = max(step - 1, 0) % case.players
            move = self.move(game, last.log[step - 1], case.rolls[step - 1]) if step else None
            # The mover's group of players, so that the same tokens stay in view for a while.
            first = max(0, min(mover - mover % _MOST_TOKENS, case.players - _MOST_TOKENS))
            shown = range(1, case.players + 1)[first : first + _MOST_TOKENS]
            scene = BoardScene(
                case.jumps,
                tokens=[(player, squares[player]) for player in shown],
                mover=mover + 1,
                move=move,
                won=move is not None and self.ends_game(move),
                facts=((tr("Players"), f"{case.players:,}"), (tr("Rolls left"), f"{left:,}")),
                tokens_left_out=case.players - len(shown),
            )
            event = {_PLAYER: move and mover + 1, **move_event(move), SQUARE: move and move.end}
            place = Place(len(case.jumps) + step) if step else None
            return Step(scene, _caption(case, scene, left), event, {_SQUARES: squares}, place)

        return Trace(last.turns, at)


def _caption(case: Match, scene: BoardScene, left: int) -> Sentence:
    if not (move := scene.move):
        return trn(
            "{count:,} player starts on {square}: {rolls} to go.",
            "{count:,} players start on {square}: {rolls} to go.",
            case.players,
            square=scene.tokens[0][1],
            rolls=count_rolls(left),
        )
    ignored = trn("{count:,} more roll is ignored.", "{count:,} more rolls are ignored.", left)
    is_stopped = move.landed == GOAL < move.start + move.roll
    return paragraph(
        tr("Player {player:,}.", player=scene.mover),
        describe_move(move, game_of(case), won=scene.won),
        tr("A roll past 100 stops there.") if is_stopped else None,
        ignored if scene.won and left else None,
    )


MODEL = TakingTurns()
