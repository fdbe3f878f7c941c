"""The session, and every way in which its input is changed."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from rollwork.machines.board import Finish
from rollwork.problems.catalogue import FIRST_PROBLEM, PROBLEMS
from rollwork.problems.problem import AnyProblem
from rollwork.reading.source import with_line_feeds
from rollwork.sentences import Sentence, tr, trn
from rollwork.session.history import Cause, History, Origin, Snapshot
from rollwork.session.input import AUTO, SLOW_LENGTH, Input
from rollwork.session.kept_input import KeptInput
from rollwork.session.last_view import LastView
from rollwork.session.migration import migrate
from rollwork.session.notices import Notices
from rollwork.session.player import Player
from rollwork.session.problem_ids import is_from_files
from rollwork.session.progress import Progress
from rollwork.session.recent import VERSION, Entry, Recent
from rollwork.session.storage import Records, Store

if TYPE_CHECKING:
    from rollwork.session.any_problem.problem import ProblemFromFiles

Mode = Literal["answer", "check", "class"]
Panel = Literal["steps", "odds", "rules"]
MODES: dict[str, Mode] = {name: name for name in get_args(Mode)}
PANELS: dict[str, Panel] = {name: name for name in get_args(Panel)}


class Change(NamedTuple):
    cause: Cause
    to: Snapshot
    caret: int = 0
    then: Callable[[], object] | None = None
    """Called once the text has been read."""


_NONE = Change("shown", Snapshot("", AUTO))


class Session:
    def __init__(
        self, store: Store, tab_store: Store, path: str, clock: Callable[[], float] = time.time
    ) -> None:
        """`store` is shared by all tabs, and `tab_store` lasts as long as this one."""
        self.input = Input()
        self.player = Player()
        self.history = History()
        self.notices = Notices()
        self.guest: Sentence | None = None
        """What the code in the editor is called, if it is not the user's: the demonstration, a
        link's or a student's. Picking a problem puts an end to it."""
        self.demonstrated: AnyProblem | None = None
        """The problem of the demonstration, while that is the guest."""
        self.linked_code: str | None = None
        """The code that the address holds, until the editor no longer does."""
        self.from_files: ProblemFromFiles | None = None
        """The last that was open. `check.tasks.page_problem` keeps it in step with the input."""
        self.finish: Finish | None = None
        """The rule chosen for the odds, in place of the problem's own."""
        self.complaint: Sentence | None = None
        """An error about something other than the text. It goes with the next change."""
        self.change = _NONE
        """The last that was made."""
        self.changes = 0
        self.is_reading = False
        """Whether a large text is waiting for `finish_reading`."""
        self.settings = Records(store, path, VERSION)
        self.recent = Recent(self.settings, self.notices, clock)
        self.progress = Progress(self.settings)
        self.last_view = LastView(Records(tab_store, path, VERSION), self.recent)
        view = self.last_view.read("view")
        self.mode: Mode = MODES.get(view.get("mode", ""), "answer")
        self.panel: Panel = PANELS.get(view.get("panel", ""), "steps")
        self.is_other_language = view.get("form") == "other"
        """Whether the form for any other language stands in place of the editor."""
        self.input.problem = PROBLEMS.get(view.get("problem", ""), FIRST_PROBLEM)
        migrated = migrate(Records(store, path, 1), self.recent)
        self.kept = KeptInput(self.recent, self.settings, self.last_view, migrated)

    @property
    def snapshot(self) -> Snapshot:
        player = self.player
        place = (
            (0, 0, False) if player.temporary_view else (player.case, player.step, player.is_placed)
        )
        return Snapshot(self.input.text, self.input.choice, self.input.origin, *place)

    @property
    def is_stage_current(self) -> bool:
        """Whether it shows what it claims to, and not what the text said before an error."""
        return bool(self.player.temporary_view) or not (self.input.error or self.is_reading)

    @property
    def problem_in_view(self) -> AnyProblem:
        return (
            self.player.temporary_view.document.problem
            if self.player.temporary_view
            else self.input.problem
        )

    @property
    def has_board(self) -> bool:
        return bool(self.player.document and self.player.document.problem.game)

    @property
    def open_panel(self) -> Panel:
        return "steps" if self.panel == "odds" and not self.has_board else self.panel

    def choose_finish(self, finish: Finish) -> None:
        """A game on the stage that was played by another rule ends."""
        self.finish = finish
        if self.player.temporary_view and self.player.temporary_view.finish not in (None, finish):
            self.player.close_temporary_view()

    def remember_view(self) -> None:
        """Which tabs are open. The problem is there for an input that does not tell it."""
        form = "other" if self.is_other_language else "editor"
        tabs = {"mode": self.mode, "panel": self.panel, "form": form}
        self.last_view.write("view", {**tabs, "problem": self.input.problem.id})

    # Changing the input

    def type(self, text: str, caret: int, *, over_all: bool = False) -> None:
        if over_all:
            self.kept.keep_as_it_is()
            self.input.is_being_typed = False
        self.apply(Change("typed", Snapshot(text, self.input.choice), caret))

    def replace(self, text: str) -> None:
        """By pasting over all of it, opening a file or clearing it."""
        self.apply(Change("replaced", Snapshot(text, self.input.choice)))

    def supply(self, text: str, problem: "AnyProblem | ProblemFromFiles", origin: Origin) -> None:
        built_in = PROBLEMS.get(problem.id)
        choice = self.input.choice_for(text, built_in) if built_in else problem.id
        self.show(Snapshot(text, choice, origin))

    def fill_in(self, sample: str) -> None:
        """For the blank that stood while a problem's files were fetched. It is no step to undo."""
        self.apply(Change("undone", Snapshot(sample, self.input.choice, "example")))

    def show(self, snapshot: Snapshot) -> None:
        self.apply(Change("shown", snapshot))

    def pick(self, choice: str) -> None:
        """The text stays, with that problem's error if need be, unless it is plainly not for it."""
        self.finish_reading()
        problem, self.guest = PROBLEMS.get(choice), None
        if is_from_files(choice):
            self._leave_for_files(choice)
        elif problem and not self.input.may_be_for(problem):
            self._leave_for(problem)
        else:
            self.show(self.snapshot._replace(choice=choice, case=0, step=0, is_placed=False))

    def open_problem(self, choice: str) -> None:
        """By its address, which says nothing about the text that happens to be in view."""
        self.finish_reading()
        problem, now = PROBLEMS.get(choice), self.input
        if problem and now.problem_id != choice and not now.fits(problem):
            self.guest = None
            self._leave_for(problem)
        else:
            self.pick(choice)

    def read_as(self, problem: AnyProblem) -> None:
        """Take up an offer that stands beside an error."""
        if self.input.is_a_name:
            self.pick(problem.id)
        else:
            choice = self.input.choice_for(self.input.text, problem)
            self.show(self.snapshot._replace(choice=choice))

    def _leave_for(self, problem: AnyProblem) -> None:
        left = None if self.input.is_a_name else self.kept.entry
        entries = (each for each in self.recent.newest_first("input") if each.problem == problem.id)
        if newest := next(entries, None):
            self.show(Snapshot(newest.text, problem.id))
        else:
            self.show(Snapshot(problem.examples[0].text, problem.id, "example"))
        if left and left.text != self.input.text:
            self.notices.say(tr("Your text does not fit this problem. It is kept under Recent."))

    def _leave_for_files(self, id: str) -> None:
        """Text that no problem could read stays, as it was probably meant for this one, unless
        it is only its number or address."""
        now = self.input
        is_sound = now.document and now.document.fits and now.document.is_within_limits
        is_brought = now.origin in ("user", "link") and not (now.is_blank or now.is_a_name)
        is_brought &= not ("://" in now.text[:20] or id.endswith(f"-{now.text[:20].strip()}"))
        entries = (each for each in self.recent.newest_first("input") if each.problem == id)
        if now.choice == id or (is_brought and not (is_sound or now.files_id)):
            self.show(Snapshot(now.text, id, now.origin))
        elif newest := next(entries, None):
            self.show(Snapshot(newest.text, id))
        else:  # Its first sample takes this place when its files arrive.
            self.show(Snapshot("", id, "example"))

    def open_entry(self, id: str) -> None:
        if entry := self.recent.get(id):
            is_known = entry.detail in PROBLEMS or is_from_files(entry.detail)
            choice = entry.detail if is_known else AUTO
            self.show(Snapshot(entry.text, choice))

    def delete_entries(
        self, entries: list[Entry], undo_too: Callable[[], None] = lambda: None
    ) -> None:
        def put_back() -> None:
            undo_too()
            for entry in entries:
                self.recent.keep(entry)

        self.recent.delete(*entries)
        self.last_view.forget({entry.text for entry in entries})
        deleted = trn("Deleted {count} entry.", "Deleted {count} entries.", len(entries))
        self.notices.say(deleted, tr("Undo"), put_back)

    def delete_everything(self) -> None:
        self.delete_entries(self.recent.everything(), self.progress.delete())

    def undo(self, *, redo: bool = False) -> None:
        self.finish_reading()
        if snapshot := self.history.undo(self.snapshot, redo=redo):
            self.apply(Change("undone", snapshot))

    def leave(self) -> None:
        """The tab is being closed or reloaded."""
        self.finish_reading()
        self.kept.keep_as_it_is()
        self.kept.remember(self.input)
        self.remember_view()

    def apply(self, change: Change) -> None:
        self.finish_reading()
        text, choice, origin, *_ = change.to
        text = with_line_feeds(text)
        now, is_typed = self.input, change.cause == "typed"
        is_new_step = change.cause != "undone" and not (is_typed and now.is_being_typed)
        if is_new_step and (text, choice) != (now.text, now.choice) and self.change is not _NONE:
            self.history.record(self.snapshot)
        if change.cause not in ("typed", "played"):
            self.notices.dismiss()
        now.text, now.choice, now.origin, now.is_being_typed = text, choice, origin, is_typed
        now.document = now.error = now.answer = self.complaint = None
        self.change, self.is_reading = change, True
        self.changes += 1
        if len(text) < SLOW_LENGTH:
            self.finish_reading()

    def finish_reading(self) -> None:
        if not self.is_reading:
            return
        self.is_reading = False
        self.input.read()
        self.kept.keep(self.input, self.change.cause)
        self._place_player()
        if self.change.then:
            self.change.then()

    def _place_player(self) -> None:
        player, document, (cause, to, caret, _) = self.player, self.input.document, self.change
        if self.input.error:
            player.close_temporary_view()
            player.go_to(player.step)
            return
        player.show_own(document or self.input.blank_document(), to.case, to.step)
        if cause == "typed":
            player.go_to_caret(max(0, caret - 1))
        player.is_placed = to.is_placed
