"""Trying a route of one's own on a board. It goes on the stage, and leaves the text alone."""

from rollwork.machines.board import Game, Roll
from rollwork.problems.games import attempt_trace
from rollwork.sentences import tr
from rollwork.session.player import Player, TemporaryView


class OwnRoute:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._shown: TemporaryView | None = None
        self._rolls: tuple[Roll, ...] = ()
        self._undone: tuple[Roll, ...] = ()

    @property
    def is_shown(self) -> bool:
        return self._shown is not None and self._shown is self._player.temporary_view

    def roll(self, roll: Roll) -> None:
        """From the step in view, or from the start once the goal is reached."""
        game, rolls = self._game, self._rolls[: self._player.step] if self.is_shown else ()
        is_won = rolls and game.play(rolls)[-1].end >= game.goal
        self._undone = ()
        self._show((*(() if is_won else rolls), roll))

    def undo(self, *, redo: bool) -> None:
        """A roll at a time. With none left it does nothing, so a key held down spares the input."""
        rolls, undone = self._rolls, self._undone
        if redo and undone:
            self._undone = undone[1:]
            self._show((*rolls, undone[0]))
        elif rolls and not redo:
            self._undone = (rolls[-1], *undone)
            self._show(rolls[:-1])
            self._player.came_from = None

    @property
    def can_undo(self) -> bool:
        return bool(self._rolls)

    @property
    def _game(self) -> Game:
        document = self._player.own
        assert document and document.problem.game
        return document.problem.game(document.cases[self._player.case])

    def _show(self, rolls: tuple[Roll, ...]) -> None:
        player, game = self._player, self._game
        assert player.own
        self._rolls = rolls
        self._shown = TemporaryView(
            tr("Your own route"),
            player.own,
            attempt_trace(game, rolls),
            presented=attempt_trace(game, rolls, hides_the_best=True),
        )
        player.show(self._shown, player.case, len(rolls))
