"""The address bar: opening links, making them, and the browser's Back and Forward."""

from contextlib import suppress
from random import getrandbits

from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import tr
from rollwork.session import links
from rollwork.session.history import Snapshot
from rollwork.session.input import AUTO
from rollwork.session.links import Link, LinkError
from rollwork.session.player import TemporaryView
from rollwork.session.problem_ids import OWN, is_from_files
from rollwork.session.session import Change, Session

_UNKNOWN = tr("This link is for a problem that this page does not have.")


class Address:
    """A *visit* names one entry of the browser's history."""

    def __init__(self, session: Session, *, has_collection: bool = False) -> None:
        self._session, self._has_collection = session, has_collection
        self._visit = 0
        self._fragment = ""
        self._shown: tuple[str, str] | None = None
        """The text and the choice that the fragment stands for."""
        self._is_opened = False
        """Whether the fragment was arrived at, and not made by sharing."""
        self._shared: TemporaryView | None = None
        """What was on the stage in place of the input when the fragment was made."""
        self._left: dict[int, Snapshot] = {}
        self._own: Snapshot | None = None
        self._comparison: Link | None = None

    @property
    def way_back(self) -> Snapshot | None:
        """The user's own input, while a link's is in its place."""
        own, now = self._own, self._session.input
        is_hidden = own and own.origin == "user" and own.text.strip() and own.text != now.text
        return own if is_hidden and now.origin == "link" else None

    def take_comparison(self) -> Link | None:
        """A link just opened that has a second run, which only the checker's code can make."""
        link, self._comparison = self._comparison, None
        return link

    def current(self) -> tuple[int, str]:
        """The visit and the fragment to show. Leaving a link is a new visit, so Back returns."""
        now = self._session.input
        is_closed = (
            self._shared is not None and self._shared is not self._session.player.temporary_view
        )
        if self._fragment and (is_closed or self._shown != (now.text, now.choice)):
            self._visit = new_visit() if self._is_opened else self._visit
            self._fragment, self._shared = "", None
        if now.origin == "link" and not self._fragment:
            # Nothing else holds a link's text for a reload, as after Undo or another pick.
            self._shown, self._is_opened = (now.text, now.choice), True
            with suppress(LinkError):
                self._fragment = links.encode(Link(now.choice, now.text))
        return self._visit, self._fragment

    def arrive(self, visit: int, fragment: str) -> None:
        """At the page's start, or by a link, Back or Forward."""
        session = self._session
        before = session.snapshot if self._visit else session.kept.last_shown()
        self._left[self._visit] = before
        is_start, self._visit, self._fragment = not self._visit, visit, fragment
        self._shared = None
        self._own = self._own if before.origin == "link" else before
        try:
            link = links.decode(fragment)
            problem = link.problem if link else links.named_problem(fragment)
            if problem is not None and not self._can_open(problem):
                raise LinkError(_UNKNOWN)
        except LinkError as error:
            if is_start:
                session.show(before)
            session.complaint = error.args[0]
        else:
            if link:
                self._open(link)
            elif is_start or problem is None:
                session.show(self._left.get(visit) or self._own or before)
            if problem and not link:
                session.open_problem(problem)
        self._shown, self._is_opened = (session.input.text, session.input.choice), True

    def _can_open(self, id: str) -> bool:
        """With no collection, the user may still have brought its files, or be about to."""
        may_have_files = self._has_collection or id.startswith((OWN, "boj-"))
        return id in (AUTO, *PROBLEMS) or (may_have_files and is_from_files(id))

    def _open(self, link: Link) -> None:
        session, problem = self._session, PROBLEMS.get(link.problem)
        choice = session.input.choice_for(link.text, problem) if problem else link.problem
        session.player.view = "search" if link.view else "route"

        def compare() -> None:
            self._comparison = link if link.mistake or link.states else None

        snapshot = Snapshot(link.text, choice, "link", link.case, link.step, link.step > 0)
        session.apply(Change("shown", snapshot, then=compare))

    def share(self) -> str:
        """The fragment of a link to what is on the stage. It may raise `LinkError`."""
        now, player = self._session.input, self._session.player
        temporary_view, document = player.temporary_view, player.document
        link = Link(now.choice, now.text)
        if document and (temporary_view or now.document):
            is_its_run = not (temporary_view and temporary_view.trace)
            view = "search" if player.is_searching and is_its_run else ""
            place = player.case, player.step if is_its_run else 0
            link = Link(document.problem.id, document.source.text, *place, view)
        if temporary_view and temporary_view.wrong_run:
            link = link._replace(
                mistake=temporary_view.wrong_run.mistake, states=temporary_view.wrong_run.states
            )
        self.current()
        self._fragment, self._shown = links.encode(link), (now.text, now.choice)
        self._shared = temporary_view
        self._is_opened = self._is_opened and now.origin == "link"
        return self._fragment


def new_visit() -> int:
    return getrandbits(30) + 1
