"""The odds of the board in view. They are worked out in short slices, so typing never waits."""

import asyncio
from time import monotonic
from typing import TypeVar

from rollwork.drawing.chart import length_chart
from rollwork.drawing.stage import draw
from rollwork.machines.board import Game, Jump, Move, Square
from rollwork.odds.chain import NoOddsError
from rollwork.odds.effects import effects
from rollwork.odds.heat import whereabouts
from rollwork.odds.summary import Summary, summarise
from rollwork.odds.wording import describe_effect, figure
from rollwork.odds.pausable import Pausable
from rollwork.problems.games import MILTON_BRADLEY, name_of, route_trace
from rollwork.problems.scenes import BoardScene
from rollwork.reading.errors import counted
from rollwork.web import dom
from rollwork.web.canvas import Canvas
from rollwork.web.player import Feature, Player
from rollwork.web.tables import table
from rollwork.web.workspace import AUTO, Change, Workspace

T = TypeVar("T")

_SLICE = 0.008
_MOST_ROLLS_MAPPED = 100


class OddsPanel:
    def __init__(self, workspace: Workspace, player: Player) -> None:
        self._workspace = workspace
        self._player = player
        self._finish = dom.by_id("finish")
        self._slider = dom.by_id("heat-rolls")
        self._heat_map = Canvas(dom.by_id("odds-heat"))
        self._problem: object = None
        self._case: object = None
        self._game: Game | None = None
        self._route: list[Move] | None = None
        self._heat: list[dict[Square, float]] = []
        self._task: asyncio.Task[None] | None = None
        player.listen(self._follow)
        dom.on(self._finish, "change", lambda _: self.opened())
        dom.on(self._slider, "input", lambda _: self._show_heat())
        dom.on_click("play-fewest", self._play_fewest)
        dom.on_click(
            "odds-example",
            lambda: workspace.edit(MILTON_BRADLEY, Change("replaced", is_supplied=True), AUTO),
        )

    def opened(self) -> None:
        self._case = object()
        self._follow()

    def _follow(self) -> None:
        document = self._player.document
        case = document.cases[self._player.case] if document and document.cases else None
        if dom.by_id("panel-odds").hidden:
            return
        dom.by_id("play-fewest").disabled = not self._player.is_live
        if case is self._case:
            return
        self._case = case
        game = (
            document.problem.game(case)
            if document and document.problem.game and case is not None
            else None
        )
        dom.by_id("odds").hidden = game is None
        dom.by_id("odds-none").hidden = game is not None
        if document and game:
            if document.problem is not self._problem:
                self._problem = document.problem
                self._finish.value = game.finish
            start = f"on {game.start}" if game.start else "off the board"
            whose = "this problem’s rule" if self._finish.value == game.finish else "a house rule"
            dom.by_id("odds-rules").textContent = f"That is {whose}. The token starts {start}."
            game = game._replace(finish=self._finish.value)
        if game != self._game:
            self._game = game
            if self._task:
                self._task.cancel()
            if game:
                dom.by_id("odds").setAttribute("aria-busy", "true")
                self._task = dom.spawn(self._work_out(game))

    async def _work_out(self, game: Game) -> None:
        self._route = None
        try:
            summary = await _in_slices(summarise(game))
        except NoOddsError as error:
            dom.by_id("odds-explanation").textContent = str(error)
            dom.by_id("odds-results").hidden = True
        else:
            self._show_summary(summary)
            dom.by_id("odds-effects").textContent = "Working…"
            self._heat = await _in_slices(whereabouts(game, _MOST_ROLLS_MAPPED))
            self._show_heat()
            rows = (
                (name_of(jump).capitalize(), f"{jump.start} → {jump.end}", describe_effect(rolls))
                for jump, rolls in await _in_slices(effects(game))
            )
            dom.by_id("odds-effects").innerHTML = table(("Jump", "Squares", "Effect"), rows)
        dom.by_id("odds").setAttribute("aria-busy", "false")

    def _show_summary(self, summary: Summary) -> None:
        self._route = summary.route
        dom.by_id("odds-explanation").textContent = summary.explanation or ""
        dom.by_id("odds-results").hidden = False
        marks = {
            "Likeliest": summary.likeliest,
            "Median": summary.median,
            "Expected": summary.expected,
        }
        fewest = None if summary.route is None else len(summary.route)
        for name, value in {**marks, "Fewest": fewest}.items():
            dom.by_id(f"odds-{name.lower()}").textContent = figure(value)
        dom.by_id("play-fewest").hidden = not summary.route
        chart = dom.by_id("odds-chart")
        known = {name: value for name, value in marks.items() if value is not None}
        if any(summary.chances):
            chart.innerHTML = length_chart(summary.chances, known, narrow=chart.clientWidth < 450)
        else:
            chart.textContent = "No game ends."

    def _show_heat(self) -> None:
        if self._game is None or not self._heat:
            return
        game, rolls = self._game, int(self._slider.value)
        dom.by_id("heat-title").textContent = f"Where the token is after {counted(rolls, 'roll')}"
        scene = BoardScene(
            [Jump(*pair) for pair in game.jumps.items()],
            side=round(game.goal**0.5),
            starts_off_board=game.start == 0,
            heat=self._heat[rolls],
        )
        self._heat_map.show(draw(scene, narrow=True))

    def _play_fewest(self) -> None:
        if self._game and self._route:
            title = f"The shortest game on this board: {counted(len(self._route), 'roll')}."
            self._player.present(Feature(title, route_trace(self._game, self._route)))
            self._player.toggle()
            dom.focus_in_place(dom.by_id("play"))
            dom.by_id("player").scrollIntoView(dom.to_js({"block": "nearest"}))


async def _in_slices(work: Pausable[T]) -> T:
    while True:
        await asyncio.sleep(0.001)
        until = monotonic() + _SLICE
        try:
            while monotonic() < until:
                next(work)
        except StopIteration as end:
            result: T = end.value
            return result
