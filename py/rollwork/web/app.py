"""Makes the session and the panels. The order of the panels does not matter."""

import gc
from typing import TYPE_CHECKING

from rollwork.session.address import Address
from rollwork.session.hand import Hand
from rollwork.session.session import Session
from rollwork.session.storage import MemoryStore, Store
from rollwork.web import dom, locale, offline
from rollwork.web.address_bar import AddressBar
from rollwork.web.hand import HandPanel
from rollwork.web.input_tools import InputTools
from rollwork.web.lazy_parts import SETTINGS, Lazy
from rollwork.web.messages import Messages
from rollwork.web.other_problems import OtherProblems
from rollwork.web.output import Output
from rollwork.web.page import Page
from rollwork.web.picker import Picker
from rollwork.web.presenting import Presenting
from rollwork.web.recent import RecentInputs
from rollwork.web.rules import Rules
from rollwork.web.stage import Stage
from rollwork.web.steps import Steps
from rollwork.web.storage import BrowserStore
from rollwork.web.tabs import Tabs
from rollwork.web.textbox import Textbox
from rollwork.web.toast import Toast
from rollwork.web.transport import Transport

if TYPE_CHECKING:
    from rollwork.web.check.panel import CheckPanel
    from rollwork.web.classroom.panel import ClassPanel


def start() -> None:
    is_embedded = dom.document.documentElement.hasAttribute("data-embed")
    stores: list[Store] = [
        MemoryStore() if is_embedded else BrowserStore(name)
        for name in ("localStorage", "sessionStorage")
    ]
    session = Session(stores[0], stores[1], dom.window.location.pathname)
    page, hand = Page(session), Hand(session)
    address = Address(session, has_collection="collection" in SETTINGS)
    locale.follow(page)
    dom.document.documentElement.removeAttribute("data-first-screen")
    dom.by_id("stage").replaceChildren()

    def make_checker() -> "CheckPanel":
        from rollwork.web.check.panel import CheckPanel

        return CheckPanel(page)

    def make_odds() -> object:
        from rollwork.web.odds.panel import OddsPanel

        return OddsPanel(page)

    def make_classroom() -> "ClassPanel":
        from rollwork.web.classroom.panel import ClassPanel

        return ClassPanel(page, checker)

    checker, odds = Lazy(page, ["tests", "check"], make_checker), Lazy(page, ["odds"], make_odds)
    others = OtherProblems(page, checker)
    page.panels += [
        *(panel(page) for panel in (Textbox, RecentInputs, Messages, Output, Picker)),
        *(panel(page) for panel in (Rules, Steps, Transport, Presenting, Toast)),
        Stage(page, hand),
        # These listen for keys and files anywhere in the page, and an embed is only to be watched.
        *(() if is_embedded else (others, InputTools(page, hand, others), HandPanel(page, hand))),
        Tabs(page, checker, odds, Lazy(page, ["tests", "check", "class"], make_classroom)),
        AddressBar(page, address, checker),
    ]
    # What has been loaded so far is here to stay, and scanning it would drop frames.
    gc.freeze()
    gc.enable()
    if pasted := dom.by_id("input").value:
        session.replace(pasted)
    for control in dom.document.querySelectorAll("[data-needs-python]"):
        control.disabled = False
    dom.document.body.dataset.state = "ready"
    page.render()
    if not is_embedded:
        page.after_paint(offline.install)
