"""The odds of the board in view. They are worked out in short slices, so typing never waits."""

import asyncio
from time import monotonic
from typing import TypeVar

from rollwork.drawing.chart import length_chart
from rollwork.drawing.stage import draw
from rollwork.machines.board import Game, Move, Square
from rollwork.odds.chain import NoOddsError
from rollwork.odds.effects import effects
from rollwork.odds.heat import whereabouts
from rollwork.odds.pausable import Pausable
from rollwork.odds.summary import Summary, summarise
from rollwork.odds.wording import describe_effect, figure
from rollwork.problems.games import board_scene, name_of, route_trace
from rollwork.sentences import paragraph, tr, translated, trc, trn
from rollwork.session.player import TemporaryView
from rollwork.web import dom
from rollwork.web.live_svg import LiveSvg
from rollwork.web.page import Page
from rollwork.web.tables import table

T = TypeVar("T")

_SLICE = 0.008
_MOST_ROLLS_MAPPED = 100


class OddsPanel:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._slider = dom.by_id("heat-rolls")
        self._heat_map = LiveSvg(dom.by_id("odds-heat"))
        self._game: Game | None = None
        self._route: list[Move] | None = None
        self._heat: list[dict[Square, float]] = []
        self._task: asyncio.Task[object] | None = None
        page.panels.append(self)
        page.on("finish", "change", lambda e: self._session.choose_finish(e.target.value))
        page.on(self._slider, "input", lambda _: self._show_heat())
        page.on_click("play-fewest", self._play_fewest)

    def render(self) -> None:
        session, player = self._session, self._session.player
        document = player.document
        if session.open_panel != "odds" or not (document and document.problem.game):
            return
        dom.put("play-fewest", disabled=not session.is_stage_current)
        if not dom.is_new("odds", document, player.case, session.finish):
            return
        own = document.problem.game(document.cases[player.case])
        game = own._replace(finish=session.finish or own.finish)
        dom.set_value(dom.by_id("finish"), game.finish)
        whose = tr("That is this problem’s rule.") if game == own else tr("That is a house rule.")
        start = tr("The token starts on {square}.", square=game.start)
        rules = paragraph(whose, start if game.start else tr("The token starts off the board."))
        dom.put("odds-rules", textContent=rules)
        if dom.is_new("game", game):
            self._game, self._route = game, None
            if self._task:
                self._task.cancel()
            dom.mark("odds", "aria-busy", "true")
            self._task = self._page.spawn(self._work_out(game))

    async def _work_out(self, game: Game) -> None:
        try:
            summary = await _in_slices(summarise(game))
        except NoOddsError as error:
            dom.put("odds-explanation", textContent=error.args[0])
            dom.put("odds-results", hidden=True)
        else:
            self._show_summary(summary)
            dom.by_id("odds-effects").textContent = translated(tr("Working…"))
            self._heat = await _in_slices(whereabouts(game, _MOST_ROLLS_MAPPED))
            self._show_heat()
            rows = (
                (name_of(jump), f"{jump.start} → {jump.end}", describe_effect(rolls))
                for jump, rolls in await _in_slices(effects(game))
            )
            headings = tr("Jump"), tr("Squares"), tr("Effect")
            dom.by_id("odds-effects").innerHTML = table(headings, rows)
        dom.mark("odds", "aria-busy", "false")

    def _show_summary(self, summary: Summary) -> None:
        self._route = summary.route
        dom.put("odds-explanation", textContent=summary.explanation or "")
        dom.put("odds-results", hidden=False)
        dom.put("odds-expected", textContent=figure(summary.expected, decimals=4))
        dom.put("odds-median", textContent=figure(summary.median))
        dom.put("odds-likeliest", textContent=figure(summary.likeliest))
        dom.put(
            "odds-fewest", textContent=figure(None if self._route is None else len(self._route))
        )
        dom.put("play-fewest", hidden=not summary.route)
        marks = {
            tr("Likeliest"): summary.likeliest,
            tr("Median"): summary.median,
            trc("the mean, in a chart", "Expected"): summary.expected,
        }
        chart = dom.by_id("odds-chart")
        known = {name: value for name, value in marks.items() if value is not None}
        if any(summary.chances):
            chart.innerHTML = length_chart(summary.chances, known, narrow=chart.clientWidth < 450)
        else:
            chart.textContent = translated(tr("No game ends."))

    def _show_heat(self) -> None:
        if self._game and self._heat:
            rolls = int(self._slider.value)
            title = trn(
                "Where the token is after {count} roll",
                "Where the token is after {count} rolls",
                rolls,
            )
            dom.put("heat-title", textContent=title)
            scene = board_scene(self._game)._replace(heat=self._heat[rolls])
            self._heat_map.show(draw(scene, narrow=True))

    def _play_fewest(self) -> None:
        player = self._session.player
        if self._game and self._route and player.document:
            title = trn(
                "The shortest game on this board: {count:,} roll.",
                "The shortest game on this board: {count:,} rolls.",
                len(self._route),
            )
            trace = route_trace(self._game, self._route)
            player.show(
                TemporaryView(title, player.document, trace, finish=self._game.finish), player.case
            )
            player.toggle()
            self._page.focus("play")
            self._page.bring_into_view("player")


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
