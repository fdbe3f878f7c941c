"""Wires the parts of the page together."""

import gc

from rollwork.saving.drafts import Drafts
from rollwork.web import dom, offline, toast
from rollwork.web.hand import Hand
from rollwork.web.input_tools import InputTools
from rollwork.web.keeping import Keeper, LocalStore
from rollwork.web.later import Later, Panel
from rollwork.web.messages import Messages
from rollwork.web.output import Output
from rollwork.web.picker import Picker
from rollwork.web.player import Player
from rollwork.web.rules import Rules
from rollwork.web.stage import Stage
from rollwork.web.steps import Steps
from rollwork.web.tabs import Tabs
from rollwork.web.textbox import Textbox
from rollwork.web.transport import Transport
from rollwork.web.workspace import Change, Workspace


def _dismiss_toast(change: Change) -> None:
    """What was said about one input must not linger over the next."""
    if change.cause in ("replaced", "undone"):
        toast.dismiss()


def start() -> None:
    # Parts hear of a change in the order in which they are made here.
    workspace = Workspace()
    workspace.listen(_dismiss_toast)
    drafts = Drafts(LocalStore(), dom.window.location.pathname)
    textbox = Textbox(workspace)
    messages = Messages(workspace, textbox)
    Output(workspace)
    Picker(workspace, drafts)
    Rules(workspace)
    stage = Stage()
    player = Player(workspace, stage)
    Hand(workspace, player, stage)
    Transport(player, stage, textbox)
    steps = Steps(player)
    keeper = Keeper(workspace, drafts, player, messages)
    InputTools(workspace, drafts, messages)

    def checker() -> Panel:
        from rollwork.web.check.panel import CheckPanel

        return CheckPanel(workspace, player, drafts)

    def odds() -> Panel:
        from rollwork.web.odds.panel import OddsPanel

        return OddsPanel(workspace, player)

    Tabs(
        {
            "steps": steps.refresh,
            "check": Later("check", checker).open,
            "odds": Later("odds", odds).open,
            "rules": lambda: None,
        }
    )
    # What has been loaded so far is here to stay, and scanning it would drop frames.
    gc.freeze()
    gc.enable()
    keeper.restore()
    for control in dom.document.querySelectorAll("[data-needs-python]"):
        control.disabled = False
    dom.document.body.dataset.state = "ready"
    dom.after_paint(lambda: dom.spawn(offline.install()))
