"""The address bar, Share, and the way back from a link."""

from html import escape
from typing import TYPE_CHECKING

from rollwork.sentences import tr
from rollwork.session.address import Address, new_visit
from rollwork.session.links import LinkError
from rollwork.web import dom, transfer
from rollwork.web.lazy_parts import Lazy
from rollwork.web.page import Page

if TYPE_CHECKING:
    from rollwork.web.check.panel import CheckPanel

_FRAME = (
    '<iframe src="{}" width="700" height="450" title="Rollwork" loading="lazy" '
    'style="border:0;max-width:100%"></iframe>'
)


class AddressBar:
    def __init__(self, page: Page, address: Address, checker: "Lazy[CheckPanel]") -> None:
        self._page, self._address, self._checker = page, address, checker
        self._shown = 0, ""
        self._arrive()
        page.on(dom.window, "popstate", lambda _: self._arrive())
        page.on(dom.window, "pagehide", lambda _: page.session.leave())
        page.on_click("share", self._share)
        page.on_click("share-code", lambda: checker.then(self._share_code))
        page.on_click("leave-demonstration", self._leave_linked_code)
        page.on_click("copy-frame", self._copy_frame)
        page.on_click("way-back", self._go_back)

    def render(self) -> None:
        dom.put("from-link", hidden=self._address.way_back is None)
        if link := self._address.take_for_checker():
            self._checker.then(lambda panel: panel.open_link(link))
        visit, fragment = now = self._address.current()
        name = self._page.session.problem_in_view.name
        dom.put("whole-page", textContent=name, href=f"./#{fragment}")
        if now != self._shown:
            history = dom.window.history
            change = history.replaceState if visit == self._shown[0] else history.pushState
            change(visit, "", _page_address(dom.window.location.search, fragment))
            self._shown = now

    def _arrive(self) -> None:
        state = dom.window.history.state
        fragment = dom.window.location.hash.removeprefix("#")
        # A fragment typed over another keeps that one's state.
        is_known = isinstance(state, int) and (
            state != self._shown[0] or fragment == self._shown[1]
        )
        self._shown = state if is_known else new_visit(), fragment
        dom.window.history.replaceState(self._shown[0], "")
        self._address.arrive(*self._shown)

    def _go_back(self) -> None:
        if own := self._address.way_back:
            self._page.session.show(own)
            self._page.focus("input")

    def _leave_linked_code(self) -> None:
        """The user's own code comes back with their own input, and so with its problem."""
        if self._page.session.linked_code and (own := self._address.before_link):
            self._page.session.show(own)

    def _share_code(self, panel: "CheckPanel") -> None:
        try:
            link, done = panel.link_to_code()
            fragment = self._address.share_code(link)
        except LinkError as error:
            self._page.session.notices.say(error.args[0])
        else:
            refused = tr("The link is in the address bar. Your code is in it.")
            transfer.copy(self._page, _page_address("", fragment), done, refused)

    def _share(self) -> None:
        if fragment := self._fragment():
            done, refused = (
                tr("Copied a link to this input and step."),
                tr("The link is in the address bar."),
            )
            transfer.copy(self._page, _page_address("", fragment), done, refused)

    def _copy_frame(self) -> None:
        if fragment := self._fragment():
            frame = _FRAME.format(escape(_page_address("?embed", fragment)))
            transfer.copy(self._page, frame, tr("Copied the HTML that embeds the stage."))

    def _fragment(self) -> str | None:
        try:
            return self._address.share()
        except LinkError as error:
            self._page.session.notices.say(error.args[0])
            return None


def _page_address(query: str, fragment: str) -> str:
    return dom.absolute(dom.window.location.pathname) + query + (fragment and f"#{fragment}")
