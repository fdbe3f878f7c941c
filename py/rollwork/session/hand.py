"""Playing by hand: a problem's controls, and how each edits the text."""

import sys
from collections.abc import Sequence

from rollwork.problems.controls import Action, Control, RefusedError
from rollwork.problems.games import ROLL_PAD, chosen_roll
from rollwork.sentences import Sentence, tr, trn
from rollwork.session.history import Snapshot
from rollwork.session.own_route import OwnRoute
from rollwork.session.session import Change, Session

_ATTEMPT_PAD = ROLL_PAD._replace(verb="attempt", label=tr("Try your own route"))


class Hand:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._controls: tuple[object, int, Sequence[Control]] = None, 0, ()
        self._picked: tuple[Change, Action] | None = None
        self._route = OwnRoute(session.player)

    @property
    def controls(self) -> Sequence[Control]:
        player = self._session.player
        document = player.own
        if (
            document is None
            or not document.cases
            or (player.temporary_view and not self._route.is_shown)
        ):
            return ()
        if self._controls[:2] != (document, player.case):
            own = document.problem.hand.controls(document.cases[player.case])
            pad = [_ATTEMPT_PAD] if document.problem.asks_fewest_rolls else []
            self._controls = document, player.case, [*pad, *own]
        return self._controls[2]

    @property
    def is_usable(self) -> bool:
        session = self._session
        return bool(self.controls) and not (session.input.error or session.is_reading)

    @property
    def picked(self) -> Action | None:
        """The first part of an action that takes several picks in the picture."""
        is_current = self._picked and self._picked[0] is self._session.change and self.is_usable
        return self._picked[1] if self._picked and is_current else None

    @property
    def prompt(self) -> Sentence | None:
        if not self.picked:
            return None
        return tr(
            "From {square}: now pick where it leads, or press Escape.", square=self.picked.args[0]
        )

    @property
    def can_undo(self) -> bool:
        return self._route.can_undo if self._route.is_shown else self._session.history.can_undo

    def undo(self, *, redo: bool = False) -> None:
        """What the user did last: a roll of their own route, or else a change of the input."""
        (self._route if self._route.is_shown else self._session).undo(redo=redo)

    def cancel_pick(self) -> None:
        self._picked = None

    def pick(self, action: Action) -> None:
        control = self._control(action.verb)
        if control is None:
            return
        earlier = self.picked.args if self.picked and self.picked.verb == action.verb else ()
        action = Action(action.verb, (*earlier, *action.args))
        if len(action.args) < len(control.fields):
            self._picked = self._session.change, action
        elif earlier != action.args[1:] or not earlier:
            self.play(action)
        else:  # The same square again takes the pick back.
            self.cancel_pick()

    def play(self, action: Action) -> None:
        self.cancel_pick()
        control = self._control(action.verb)
        try:
            if control is _ATTEMPT_PAD:
                self._route.roll(chosen_roll(action))
            elif control:
                self._edit(control, action)
        except RefusedError as refusal:
            self._session.notices.say(refusal.args[0])

    def _control(self, verb: str) -> Control | None:
        return next((c for c in self.controls if c.verb == verb and self.is_usable), None)

    def _edit(self, control: Control, action: Action) -> None:
        session, player = self._session, self._session.player
        player.close_temporary_view()
        document, before, last = player.own, session.snapshot, player.last_step
        assert document
        is_move, is_placed = control.effect == "move", player.is_placed and not player.is_playing
        step = last if is_move and not is_placed else player.step
        case, remark, unplayed = document.problem.hand.play(
            document.cases[player.case], step, action
        )
        if session.input.is_blank:
            text = document.problem.format.write([case])
        else:
            text = document.with_case(player.case, case)
        replaced = last - step + unplayed if is_move else 0
        if is_move:
            step += 1
        elif control.effect == "restart":
            step = 0
        elif step == last > 0:
            step = sys.maxsize  # The last step still, however many there now are.

        def arrive() -> None:
            # An edit can take the chosen step away, as an impossible die has no steps at all.
            player.is_placed = is_placed and control.effect == "edit" and player.step == step
            if is_move:
                player.animate_arrival()
            lost = trn(
                "That move replaced {count:,} later step.",
                "That move replaced {count:,} later steps.",
                replaced,
            )
            if said := lost if replaced else remark:
                session.notices.say(said, tr("Undo"), lambda: session.show(before))

        choice = session.input.choice_for(text, document.problem)
        after = Snapshot(text, choice, "user", player.case, step)
        if replaced:
            session.kept.keep_as_it_is()
        session.apply(Change("played", after, then=arrive))
