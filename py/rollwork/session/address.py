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
        self._for_checker: Link | None = None
        self._has_code = False

    @property
    def before_link(self) -> Snapshot | None:
        """Whatever a link's input has taken the place of."""
        return self._own if self._session.input.origin == "link" else None

    @property
    def way_back(self) -> Snapshot | None:
        """The user's own input, while a link's is in its place."""
        own, now = self._own, self._session.input
        is_hidden = own and own.origin == "user" and own.text.strip() and own.text != now.text
        return own if is_hidden and now.origin == "link" else None

    def take_for_checker(self) -> Link | None:
        """A link just opened that has code or a second run, which only the checker can show."""
        link, self._for_checker = self._for_checker, None
        return link

    def current(self) -> tuple[int, str]:
        """The visit and the fragment to show. Leaving a link is a new visit, so Back returns."""
        now = self._session.input
        is_closed = (
            self._shared is not None and self._shared is not self._session.player.temporary_view
        )
        is_closed |= self._has_code and self._session.linked_code is None
        if self._fragment and (is_closed or self._shown != (now.text, now.choice)):
            self._visit = new_visit() if self._is_opened else self._visit
            self._fragment, self._shared, self._has_code = "", None, False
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
        if self._has_code:
            session.guest = None
        self._shared, self._has_code = None, False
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

        if link.code:
            session.mode, session.linked_code, self._has_code = "check", link.code, True

        def hand_over() -> None:
            self._for_checker = link if link.mistake or link.states or link.code else None

        snapshot = Snapshot(link.text, choice, "link", link.case, link.step, link.step > 0)
        session.apply(Change("shown", snapshot, then=hand_over))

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
        return self._show(link, temporary_view)

    def share_code(self, link: Link) -> str:
        """Likewise. It stays in the address for as long as that code is in the editor."""
        fragment = self._show(link, None)
        self._session.linked_code = link.code
        return fragment

    def _show(self, link: Link, temporary_view: TemporaryView | None) -> str:
        now = self._session.input
        self.current()
        self._fragment, self._shown = links.encode(link), (now.text, now.choice)
        self._shared, self._has_code = temporary_view, bool(link.code)
        self._is_opened = self._is_opened and now.origin == "link"
        return self._fragment


def new_visit() -> int:
    return getrandbits(30) + 1
