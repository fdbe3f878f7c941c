"""The input in storage: its entry of Recent, and the record of what to show at the next start."""

from typing import cast, get_args

from rollwork.problems.catalogue import FIRST_PROBLEM, PROBLEMS
from rollwork.session.edit_run import EditRun
from rollwork.session.history import Cause, Origin, Snapshot
from rollwork.session.input import AUTO, SLOW_LENGTH, Input
from rollwork.session.last_view import LastView
from rollwork.session.problem_ids import is_from_files
from rollwork.session.recent import Entry, Recent
from rollwork.session.storage import Records


class KeptInput:
    def __init__(
        self, recent: Recent, shared: Records, last_view: LastView, migrated: dict[str, str]
    ) -> None:
        """`migrated` is what an older release showed last, if anything."""
        self._recent, self._shared, self._last_view = recent, shared, last_view
        self._migrated = migrated
        self._run = EditRun(recent, "input")
        self._text = ""
        self._is_undoing = False

    @property
    def entry(self) -> Entry | None:
        """The entry of Recent that is in view."""
        entry = self._run.entry
        return entry if entry and self._recent.get(entry.id) else None

    def last_shown(self) -> Snapshot:
        """What this tab or else any tab showed last, or the first example."""
        shown = self._migrated or self._last_view.read("shown") or self._shared.read("shown")
        text, origin = self._last_view.text_of(shown), shown.get("origin", "user")
        if text is None or origin not in get_args(Origin):
            return Snapshot(FIRST_PROBLEM.examples[0].text, AUTO, "example")
        choice = shown.get("choice", AUTO)
        is_known = choice in PROBLEMS or is_from_files(choice)
        return Snapshot(text, choice if is_known else AUTO, cast(Origin, origin))

    def keep_as_it_is(self) -> None:
        """The input stays in Recent, whatever the next edit does to it."""
        self._run.end()

    def keep(self, now: Input, cause: Cause) -> None:
        """After each change, once the text has been read."""
        text, labels, run = now.text, (now.problem_id, now.choice), self._run
        was_undoing, self._is_undoing = self._is_undoing, False
        twin = self._recent.twin_of(self._recent.new_entry("input", text, *labels))
        if now.origin != "user":
            run.show(None)
        elif cause == "typed":
            run.type(self._text, text, *labels)
        elif cause == "played":
            run.edit(text, *labels)
        elif twin and cause != "replaced":
            run.show(twin)
            if (now.document or now.files_id) and twin.problem != now.problem_id:
                run.begin(text, *labels)
        elif cause == "undone":
            # Steps back through one's own edits share an entry, as the edits did.
            if not was_undoing:
                run.end()
            run.edit(text, *labels)
            self._is_undoing = True
        else:
            run.begin(text, *labels)
        self._text = text
        self.remember(now)

    def remember(self, now: Input) -> None:
        """A link is not remembered: it is in the address bar for as long as it is in view."""
        entry = self._run.entry
        if now.origin == "link" or (entry is None and len(now.text) >= SLOW_LENGTH):
            return
        shown = {"entry": entry.id} if entry else {"text": now.text, "origin": now.origin}
        shown["choice"] = now.choice
        if self._last_view.write("shown", shown, entry):
            self._migrated = {}
            self._shared.write("shown", shown)
