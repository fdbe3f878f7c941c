"""The wrong run that is set beside the right one."""

from collections.abc import Sequence
from contextlib import suppress

from rollwork.problems.document import AnyDocument
from rollwork.problems.kits import KITS
from rollwork.sentences import tr
from rollwork.session.check.divergence import divergence
from rollwork.session.links import Link
from rollwork.session.player import TemporaryView, WrongRun
from rollwork.session.session import Session
from rollwork.wrong_line.own_states import own_trace


def with_mistake(document: AnyDocument, mistake: str) -> tuple[WrongRun, tuple[int, int]] | None:
    """`mistake` is as in a link. Also gives the case and the step at which the two runs part."""
    id, _, index = mistake.partition(".")
    cases: Sequence[object] = document.cases
    known = (each for each in KITS[document.problem.id].mistakes if each.id == id)
    # A wrong rule need not cope with input that the judge would never send.
    with suppress(StopIteration, LookupError):
        model = next(known).models[int(index)]
        if place := divergence(document.problem.model, model, cases):
            title = tr("With the mistake")
            return WrongRun(title, lambda case: model.trace_among(cases, case), mistake), place
    return None


def with_own_states(document: AnyDocument, states: str) -> WrongRun:
    return WrongRun(
        tr("Your program"), lambda case: own_trace(document, case, states), states=states
    )


def show_comparison(session: Session, link: Link) -> None:
    """The input may have changed while the checker's code was being fetched."""
    if (document := session.input.document) and session.input.text == link.text:
        found = with_mistake(document, link.mistake) if link.mistake else None
        if (
            wrong_run := found[0]
            if found
            else link.states and with_own_states(document, link.states)
        ):
            temporary_view = TemporaryView(
                tr("The right run and a wrong one"), document, wrong_run=wrong_run
            )
            session.player.show(temporary_view, link.case, link.step)
