"""Present: the stage alone and full screen, with the answer held back until the last step."""

from contextlib import suppress

from rollwork.sentences import tr, translated
from rollwork.session.presented_answer import presented_answer
from rollwork.web import dom
from rollwork.web.page import Page

_LONGEST_IN_LARGE_TYPE = 50


class Presenting:
    def __init__(self, page: Page) -> None:
        self._page, self._player = page, page.session.player
        page.on_click("present", self._toggle)
        page.on(dom.document, "fullscreenchange", self._screen_changed)
        dom.listen(dom.document, "keydown", self._key)

    def render(self) -> None:
        player = self._player
        dom.mark("body", "data-presenting", player.is_presenting)
        dom.put("present", textContent=tr("Leave") if player.is_presenting else tr("Present"))
        dom.put("answer", hidden=not player.is_presenting)
        if dom.is_new("answer", player.is_presenting, player.hides_answer, player.traces):
            answer = translated(presented_answer(player) or "")
            dom.put("answer", textContent=answer)
            dom.mark("answer", "data-long", len(answer) > _LONGEST_IN_LARGE_TYPE)

    def _toggle(self) -> None:
        self._player.is_presenting = not self._player.is_presenting
        self._page.focus("play")
        self._page.spawn(self._fill_screen())

    async def _fill_screen(self) -> None:
        # A phone may refuse. The stage then fills the window instead.
        with suppress(dom.JsException, AttributeError):
            if self._player.is_presenting:
                await dom.document.documentElement.requestFullscreen()
            else:
                await dom.document.exitFullscreen()

    def _screen_changed(self, _: dom.Event) -> None:
        self._player.is_presenting &= not dom.is_none(dom.document.fullscreenElement)

    def _key(self, event: dom.Event) -> None:
        if getattr(event, "key", "") == "Escape" and self._player.is_presenting:
            self._page.act(self._toggle)
